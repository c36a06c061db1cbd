import { createPortal, type VNode } from "preact";
import { useState } from "preact/hooks";
import { useApp } from "../../app/app.ts";
import { useLoaded, useStored, useTranslator } from "../../app/hooks.ts";
import { storedRecording, useTimeline } from "../../app/recordings.ts";
import type { Recording } from "../../app/router.ts";
import { startPlaying } from "../../app/runs.ts";
import { useWaitingRun } from "../../app/slots.ts";
import { asBadInput, BadInput } from "../../engine/bad-input.ts";
import type { Message } from "../../engine/message.ts";
import { writeReplayFile } from "../../engine/replay-file.ts";
import { newRace } from "../../session/active-run.ts";
import { RACE_SLOT } from "../../storage/records.ts";
import { ConfirmButton } from "./confirm.tsx";
import type { SharedRun } from "./share/shared-run.ts";
import type { ShareDialog } from "./share-dialog.tsx";
import "./share-button.css";

/** The dialog, its card and the scenery for it are no part of a first run's code. */
async function loadShareDialog(): Promise<typeof ShareDialog | null> {
  return import("./share-dialog.tsx").then(
    (loaded) => loaded.ShareDialog,
    () => null,
  );
}

export function ShareRunButton({ run, class: name = "" }: { run: SharedRun; class?: string }): VNode {
  const { t } = useTranslator();
  const Dialog = useLoaded(loadShareDialog, []);
  /** The dialog goes straight into the screen, where the styles of a result or a row do not reach it. */
  const [screen, setScreen] = useState<Element | null>(null);
  return (
    <>
      <button
        type="button"
        class={`button ${name}`}
        onClick={(event) => setScreen(event.currentTarget.closest("main"))}
      >
        {t(run.race ? "share.answer" : "share.share")}
      </button>
      {screen && Dialog && createPortal(<Dialog run={run} onClose={() => setScreen(null)} />, screen)}
      {screen && Dialog === null && (
        <p class="report" role="alert">
          {t("error.notLoaded")}
        </p>
      )}
    </>
  );
}

interface RaceProps extends Recording {
  readonly score: number;
  readonly class?: string;
  readonly label?: Message;
}

/** Nothing, for a match, which has no score to race for. */
export function RaceButton({
  game,
  replay,
  score,
  sender,
  class: name = "",
  label = "challenge.race",
}: RaceProps): VNode | null {
  const { router } = useApp();
  const { t } = useTranslator();
  const unfinished = useWaitingRun(RACE_SLOT);
  if (game.isMatch?.(replay.config)) return null;
  const race = (): void =>
    startPlaying(
      newRace(game, { replay, score, sender, file: writeReplayFile(replay, score, sender) }),
      router.replace,
    );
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
function useBestOf(list: string): Recording | undefined {
  const app = useApp();
  return useStored(async () => {
    const [top] = await app.runs.topTen(list);
    const recording = top && (await storedRecording(app, top.id).catch(asBadInput));
    if (!recording || recording instanceof BadInput) return undefined;
    // A level has no best until it has been finished.
    return recording.game.levels?.has(top.category) && top.outcome !== "won" ? undefined : recording;
  }, [list]);
}

export function RaceBestButton({ list, class: name }: { list: string; class?: string }): VNode | null {
  const best = useBestOf(list);
  if (!best) return null;
  return <RaceButton {...best} score={best.claimedScore ?? 0} class={name} label="challenge.raceBest" />;
}

function ShareRecordingButton({ recording }: { recording: Recording }): VNode | null {
  // Each change in storage reads the recording anew, and a name that is typed in the dialog is such a change.
  const [{ replay }] = useState(recording);
  const [timeline] = useTimeline(replay);
  return timeline ? <ShareRunButton run={{ ...recording, state: timeline.end.state }} /> : null;
}

export function ShareBestButton({ list }: { list: string }): VNode | null {
  const best = useBestOf(list);
  return best ? (
    <ShareRecordingButton key={`${best.replay.seed} ${best.claimedScore}`} recording={best} />
  ) : null;
}
