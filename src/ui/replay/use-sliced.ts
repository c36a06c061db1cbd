import { useLayoutEffect, useState } from "preact/hooks";

/** Short enough that Back still answers while the work goes on. */
const SLICE_MS = 40;

/** Does long work in slices, between which the page stays alive. It begins again if its subject changes. */
export function useSliced<Result>(
  begin: () => Generator<void, Result>,
  subject: unknown,
): Result | undefined {
  const [result, setResult] = useState<Result>();
  useLayoutEffect(() => {
    const work = begin();
    // A message, unlike a timer, is not held back when it is asked for again and again.
    const { port1, port2 } = new MessageChannel();
    function slice(): void {
      const until = performance.now() + SLICE_MS;
      let step = work.next();
      while (!step.done && performance.now() < until) step = work.next();
      if (step.done) setResult(step.value);
      else port2.postMessage(null);
    }
    port1.onmessage = slice;
    slice();
    return () => port1.close();
  }, [subject]);
  return result;
}
