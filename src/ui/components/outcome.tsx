import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useApp } from "../../app/app.ts";
import { useTranslator } from "../../app/hooks.ts";
import { asBadInput } from "../../engine/bad-input.ts";
import { type KeyWith, type Message, message, nested } from "../../engine/message.ts";
import type { Job } from "../../platform/job.ts";
import { ProgressBar } from "./progress.tsx";

type Task = (job: Job) => Promise<Message | undefined>;

/** The messages that say what did not happen, and why. */
type Failure = KeyWith<"cause">;

export function reveal(line: HTMLElement | null): void {
  line?.scrollIntoView({ block: "nearest" });
}

/**
 * Runs what a player asked for, and shows how it went: the task's own words or, if it threw a
 * `BadInput`, `failure` with the cause. Long work has words for while it is `underWay`, and shows its
 * progress. Cancel stops it, and so does leaving the screen.
 */
export function useOutcome(
  failure: Failure,
  underWay?: Message,
): [attempt: (task: Task) => void, shown: VNode | undefined, working: boolean] {
  const { toast } = useApp();
  const { t } = useTranslator();
  const [outcome, setOutcome] = useState<{ text: Message; role: "status" | "alert" }>();
  const [done, setDone] = useState<number>();
  const running = useRef<AbortController>(undefined);
  const left = useRef(false);
  const because = (cause: Message): Message => message(failure, { cause: nested(cause) });

  useLayoutEffect(
    () => () => {
      left.current = true;
      if (underWay) running.current?.abort();
    },
    [],
  );

  async function run(task: Task): Promise<void> {
    running.current = new AbortController();
    const { signal } = running.current;
    const report = (share: number): void =>
      setDone((shown = 0) => Math.max(shown, Math.floor(share * 100) / 100));
    function tell(text: Message | undefined, role: "status" | "alert"): void {
      if (left.current && text) toast.value = text;
      else setOutcome(text && { text, role });
    }
    setOutcome(undefined);
    setDone(0);
    try {
      tell(await task({ signal, report }), "status");
    } catch (error) {
      if (signal.aborted) tell(because("error.cancelled"), "status");
      else tell(because(asBadInput(error).reason), "alert");
    } finally {
      setDone(undefined);
    }
  }

  const progress = underWay && done !== undefined && (
    <div ref={reveal}>
      <ProgressBar label={t(underWay)} done={done}>
        <button type="button" class="button" onClick={() => running.current?.abort()}>
          {t("app.cancel")}
        </button>
      </ProgressBar>
    </div>
  );
  const notice = outcome && (
    <p class="notice" role={outcome.role} ref={reveal}>
      {t(outcome.text)}
    </p>
  );
  return [(task) => void run(task), progress || notice, done !== undefined];
}
