import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { asBadInput, BadInput } from "../../engine/bad-input.ts";
import { Problem } from "../components/problem.tsx";
import { useApp, useWords } from "../hooks.ts";
import { messages } from "../messages.ts";
import { HOME } from "../router.ts";
import { Cabinet } from "./cabinet.tsx";
import { type KeptRun, RACE_SLOT, rerun, takeOrder } from "./launch.ts";
import { openSession, type Session } from "./session.ts";

/** Shows the run that was just launched, or else the slot's waiting run, or else the slot's own screen. */
export function PlayScreen({ slot }: { slot: string }): VNode | null {
  const app = useApp();
  const { t } = useWords();
  const [shown, setShown] = useState<Session | BadInput>();
  const leave = (): void => app.router.replace(slot === RACE_SLOT ? HOME : `#/${slot}`);

  useLayoutEffect(() => {
    let session: Session | undefined;
    let left = false;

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
        ({ restoreRun }) => restoreRun(app, slot).catch(asBadInput),
        () => new BadInput(messages.notLoaded),
      );
      if (left) return false;
      if (kept instanceof BadInput) setShown(kept);
      else if (kept) open(kept, countDown);
      else leave();
      return kept !== undefined;
    }

    const order = takeOrder();
    if (typeof order === "object") open(order, true);
    else void restore(order === "continue");
    return () => {
      left = true;
      session?.close();
      app.stage.set(null);
    };
  }, []);

  if (!(shown instanceof BadInput)) return shown ? <Cabinet session={shown} /> : null;
  return (
    <Problem title={messages.damagedRun} cause={shown.text}>
      <button type="button" class="button primary" onClick={leave}>
        {t(messages.modes)}
      </button>
    </Problem>
  );
}
