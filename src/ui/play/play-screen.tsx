import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { asBadInput, BadInput } from "../../engine/bad-input.ts";
import { Problem } from "../components/problem.tsx";
import { ProgressBar } from "../components/progress.tsx";
import { useApp, useWords } from "../hooks.ts";
import { messages } from "../messages.ts";
import { Cabinet } from "./cabinet.tsx";
import { type KeptRun, rerun, screenOfSlot, takeOrder } from "./launch.ts";
import { openSession, type Session } from "./session.ts";

/** Shows the run that was just launched, or else the slot's waiting run, or else the slot's own screen. */
export function PlayScreen({ slot }: { slot: string }): VNode | null {
  const app = useApp();
  const { t } = useWords();
  /** A number is how much of a long run has been brought back. */
  const [shown, setShown] = useState<Session | BadInput | number>();
  const leave = (): void => app.router.replace(screenOfSlot(slot));

  useLayoutEffect(() => {
    let session: Session | undefined;
    const leaving = new AbortController();
    const { signal } = leaving;

    function open(kept: KeptRun, countDown: boolean): void {
      session?.close();
      session = openSession(app, kept, {
        restart() {
          const next = rerun(kept);
          if (next) open(next, true);
          else leave();
        },
        taken() {
          session?.close();
          void restore(false).then((reopened) => {
            if (reopened) session?.notice.set({ text: messages.takenElsewhere });
            else app.toast.set(messages.takenElsewhere);
          });
        },
      });
      app.stage.set(session);
      setShown(session);
      if (countDown) session.play.resume();
    }

    async function restore(countDown: boolean): Promise<boolean> {
      const kept = await app.loadLater().then(
        ({ restoreRun }) =>
          restoreRun(app, slot, { signal, report: setShown }).catch((error: unknown) =>
            signal.aborted ? undefined : asBadInput(error),
          ),
        () => new BadInput(messages.notLoaded),
      );
      if (signal.aborted) return false;
      if (kept instanceof BadInput) setShown(kept);
      else if (kept) open(kept, countDown);
      else leave();
      return kept !== undefined;
    }

    const order = takeOrder();
    if (typeof order === "object") open(order, true);
    else void restore(order === "continue");
    return () => {
      leaving.abort();
      session?.close();
      app.stage.set(null);
    };
  }, []);

  if (typeof shown === "number") {
    return (
      <main class="screen busy">
        <ProgressBar label={t(messages.resuming)} done={shown}>
          <button type="button" class="button" onClick={app.router.back}>
            {t(messages.cancel)}
          </button>
        </ProgressBar>
      </main>
    );
  }
  if (!(shown instanceof BadInput)) return shown ? <Cabinet session={shown} /> : null;
  return (
    <Problem title={messages.damagedRun} cause={shown.text}>
      <button type="button" class="button primary" onClick={leave}>
        {t(messages.modes)}
      </button>
    </Problem>
  );
}
