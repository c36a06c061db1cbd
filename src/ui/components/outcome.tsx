import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { asBadInput } from "../../engine/bad-input.ts";
import type { Text } from "../../engine/text.ts";
import type { Job } from "../../kit/job.ts";
import { useApp, useWords } from "../hooks.ts";
import { messages } from "../messages.ts";
import { ProgressBar } from "./progress.tsx";

type Task = (job: Job) => Promise<Text | undefined>;

export const CANCELLED: Text = { en: "it was cancelled", zh: "已取消" };

export function reveal(line: HTMLElement | null): void {
  line?.scrollIntoView({ block: "nearest" });
}

/**
 * Runs what a player asked for, and shows how it went: the task's own words or, if it threw a
 * `BadInput`, `failure` and the cause. Long work has words for while it is `underWay`, and shows its
 * progress. Cancel stops it, and so does leaving the screen.
 */
export function useOutcome(
  failure: Text,
  underWay?: Text,
): [attempt: (task: Task) => void, shown: VNode | undefined, working: boolean] {
  const { toast } = useApp();
  const { t } = useWords();
  const [outcome, setOutcome] = useState<{ text: Text; role: "status" | "alert" }>();
  const [done, setDone] = useState<number>();
  const running = useRef<AbortController>(undefined);
  const left = useRef(false);
  const because = ({ en, zh }: Text): Text => ({ en: `${failure.en}: ${en}.`, zh: `${failure.zh}：${zh}。` });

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
    const tell = (text: Text | undefined, role: "status" | "alert"): void =>
      left.current && text ? toast.set(text) : setOutcome(text && { text, role });
    setOutcome(undefined);
    setDone(0);
    try {
      tell(await task({ signal, report }), "status");
    } catch (error) {
      if (signal.aborted) tell(because(CANCELLED), "status");
      else tell(because(asBadInput(error).text), "alert");
    } finally {
      setDone(undefined);
    }
  }

  const progress = underWay && done !== undefined && (
    <div ref={reveal}>
      <ProgressBar label={t(underWay)} done={done}>
        <button type="button" class="button" onClick={() => running.current?.abort()}>
          {t(messages.cancel)}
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
