import type { VNode } from "preact";
import { asBadInput, BadInput } from "../../engine/bad-input.ts";
import { MOST_COMMANDS, writeChallenge } from "../../engine/challenge.ts";
import type { Replay } from "../../engine/playback.ts";
import type { Text } from "../../engine/text.ts";
import type { Game } from "../../kit/game.ts";
import { pack } from "../../kit/packing.ts";
import { LONGEST_LINK, linkTo, type Shareable } from "../../platform/share.ts";
import { ConfirmButton } from "../components/confirm.tsx";
import { ShareButton } from "../components/share-button.tsx";
import { useApp, useStored, useWords } from "../hooks.ts";
import { launch, RACE_SLOT } from "../play/launch.ts";
import { useWaitingRun } from "../play/waiting-run.ts";
import { replayFile } from "../replay/replay-file.ts";
import { storedShowing } from "../replay/showing.ts";
import { messages } from "./messages.ts";
import { newRace } from "./race.ts";

interface Props {
  readonly replay: Replay;
  readonly score: number;
  readonly class?: string;
}

async function challengeOf(replay: Replay, score: number): Promise<Shareable> {
  const link =
    replay.commands.length <= MOST_COMMANDS && linkTo(`#/challenge?${await pack(writeChallenge(replay))}`);
  return link && link.href.length <= LONGEST_LINK ? link : replayFile(replay, score);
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
  label = messages.race,
}: Props & { game: Game; label?: Text }): VNode | null {
  const { router } = useApp();
  const { t } = useWords();
  const unfinished = useWaitingRun(RACE_SLOT);
  if (game.isMatch?.(replay.config)) return null;
  const race = (): void => launch(newRace(game, replay, score), router.replace);
  if (unfinished)
    return (
      <ConfirmButton
        class={name}
        label={t(label)}
        question={t(unfinished.score > 0 ? messages.endsScoredRace : messages.endsRace)}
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
    return top && storedShowing(app, top.id).catch(asBadInput);
  }, [list]);
  if (!best || best instanceof BadInput) return null;
  return <RaceButton {...best} score={best.claimedScore ?? 0} class={name} label={messages.raceBest} />;
}
