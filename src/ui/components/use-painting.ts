import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Work } from "../../engine/work.ts";
import { inSlices, UNATTENDED } from "../../platform/job.ts";
import { listen } from "../../platform/listen.ts";

/** In CSS pixels. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

// A menu may have dozens of pictures. One observer measures them all in one layout, and they are painted in slices.

const painters = new WeakMap<Element, (size: Size) => void>();
const due = new Map<Element, Size>();
let shared: ResizeObserver | undefined;

function* paintingDue(): Work<void> {
  for (const [canvas, size] of due) {
    due.delete(canvas);
    painters.get(canvas)?.(size);
    yield 0;
  }
}

function measure(entries: readonly ResizeObserverEntry[]): void {
  for (const { target } of entries)
    due.set(target, { width: target.clientWidth, height: target.clientHeight });
  void inSlices(paintingDue(), UNATTENDED);
}

/** The ref for a canvas that the style sheet sizes. It is painted whenever its size, the pixel ratio or an input changes. */
export function usePainting(
  paint: (canvas: HTMLCanvasElement, size: Size) => void,
  inputs: readonly unknown[],
): RefObject<HTMLCanvasElement | null> {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = ref.current;
    if (!canvas) return undefined;
    shared ??= new ResizeObserver(measure);
    const observer = shared;
    let ratio = devicePixelRatio;
    painters.set(canvas, (size) => paint(canvas, size));
    observer.observe(canvas);
    const unlisten = listen(window, {
      resize() {
        if (ratio === devicePixelRatio) return;
        ratio = devicePixelRatio;
        observer.unobserve(canvas);
        observer.observe(canvas);
      },
    });
    return () => {
      unlisten();
      observer.unobserve(canvas);
      painters.delete(canvas);
    };
  }, [...inputs]);
  return ref;
}
