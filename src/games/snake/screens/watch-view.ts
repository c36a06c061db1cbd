import type { Teardown } from "../../../platform/listen.ts";

/** Says when an element comes into, or leaves, the screen grown by a margin. */
export function watchView(
  element: Element,
  rootMargin: string,
  callback: (isInside: boolean) => void,
): Teardown {
  const observer = new IntersectionObserver((entries) => callback(entries.at(-1)?.isIntersecting ?? false), {
    rootMargin,
  });
  observer.observe(element);
  return () => observer.disconnect();
}
