import type { VNode } from "preact";
import { useApp } from "../../app/app.ts";
import { useStored, useTranslator } from "../../app/hooks.ts";
import { replayFile, storedRecording } from "../../app/recordings.ts";
import { startPlaying, useWaitingRun } from "../../app/runs.ts";
import { asBadInput, BadInput } from "../../engine/bad-input.ts";
import { writeChallenge } from "../../engine/challenge.ts";
import type { Message } from "../../engine/message.ts";
import type { Replay } from "../../engine/playback.ts";
import { writeReplayFile } from "../../engine/replay-file.ts";
import type { Game } from "../../game/game.ts";
import type { Shareable } from "../../platform/share.ts";
import { packedLink } from "../../platform/share.ts";
import { newRace, RACE_SLOT } from "../../session/active-run.ts";
import { ConfirmButton } from "./confirm.tsx";
import { ShareButton } from "./share-button.tsx";

interface Props {
  readonly replay: Replay;
  readonly score: number;
  readonly class?: string;
}

async function challengeOf(replay: Replay, score: number): Promise<Shareable> {
  const text = writeChallenge(replay);
  return (text && (await packedLink("challenge", text))) || replayFile(replay, score);
}

export function ShareRunButton({ replay, score, class: name }: Props): VNode {
  return <ShareButton class={name} subject={replay} prepare={() => challengeOf(replay, score)} />;
}

/** Nothing, for a match, which has no score to race for. */
export function RaceButton({
  game,
  replay,
  score,
  class: name = "",
  label = "challenge.race",
}: Props & { game: Game; label?: Message }): VNode | null {
  const { router } = useApp();
  const { t } = useTranslator();
  const unfinished = useWaitingRun(RACE_SLOT);
  if (game.isMatch?.(replay.config)) return null;
  const race = (): void =>
    startPlaying(newRace(game, { replay, score, file: writeReplayFile(replay, score) }), router.replace);
  if (unfinished)
    return (
      <ConfirmButton
        class={name}
        label={t(label)}
        question={t(unfinished.score > 0 ? "challenge.endsScoredRace" : "challenge.endsRace")}
        onConfirm={race}
      />
    );
  return (
    <button type="button" class={`button ${name}`} onClick={race}>
      {t(label)}
    </button>
  );
}

/** Nothing, until the list has a best run whose replay is whole. */
export function RaceBestButton({ list, class: name }: { list: string; class?: string }): VNode | null {
  const app = useApp();
  const best = useStored(async () => {
    const [top] = await app.runs.topTen(list);
    const recording = top && (await storedRecording(app, top.id).catch(asBadInput));
    if (!recording || recording instanceof BadInput) return undefined;
    // A level has no best until it has been finished.
    return recording.game.levels?.has(top.category) && top.outcome !== "won" ? undefined : recording;
  }, [list]);
  if (!best) return null;
  return <RaceButton {...best} score={best.claimedScore ?? 0} class={name} label="challenge.raceBest" />;
}
