import { useLayoutEffect, useState } from "preact/hooks";
import type { Work } from "../engine/work.ts";
import { inSlices } from "../kit/job.ts";

/**
 * Does long work in slices, and says how much is `done` until there is a result. It begins again if its
 * subject changes, and stops when the screen is left.
 */
export function useSliced<Result>(
  begin: () => Work<Result>,
  subject: unknown,
): [result: Result | undefined, done: number] {
  const [result, setResult] = useState<Result>();
  const [done, report] = useState(0);
  useLayoutEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    inSlices(begin(), { signal, report }).then(
      setResult,
      (error: unknown) => signal.aborted || reportError(error),
    );
    return () => leaving.abort();
  }, [subject]);
  return [result, done];
}
