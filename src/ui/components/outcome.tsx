import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { asBadInput } from "../../engine/bad-input.ts";
import type { Text } from "../../engine/text.ts";
import { useWords } from "../hooks.ts";

type Task = () => Promise<Text | undefined>;

function reveal(line: HTMLElement | null): void {
  line?.scrollIntoView({ block: "nearest" });
}

/**
 * Runs what a player asked for, and shows how it went: the task's own words or, if it threw a
 * `BadInput`, `failure` and the cause.
 */
export function useOutcome(
  failure: Text,
): [attempt: (task: Task) => void, shown: VNode | undefined, working: boolean] {
  const { t } = useWords();
  const [outcome, setOutcome] = useState<{ text: Text; failed: boolean }>();
  const [working, setWorking] = useState(false);
  function attempt(task: Task): void {
    setOutcome(undefined);
    setWorking(true);
    void task()
      .finally(() => setWorking(false))
      .then(
        (text) => setOutcome(text && { text, failed: false }),
        (error: unknown) => setOutcome({ text: asBadInput(error).text, failed: true }),
      );
  }
  const shown = outcome && (
    <p class="notice" role={outcome.failed ? "alert" : "status"} ref={reveal}>
      {outcome.failed
        ? t({ en: `${failure.en}: ${outcome.text.en}.`, zh: `${failure.zh}：${outcome.text.zh}。` })
        : t(outcome.text)}
    </p>
  );
  return [attempt, shown, working];
}
