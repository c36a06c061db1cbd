import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Picture } from "../../../../ui/components/picture.tsx";
import { mazePicture } from "../../view/illustrations.ts";
import "./thumbnail.css";

/** It is drawn once it comes near the screen, since a list may have hundreds. */
export function Thumbnail({ maze }: { maze: string }): VNode {
  const ref = useRef<HTMLSpanElement>(null);
  const [near, setNear] = useState(false);
  const picture = useMemo(() => near && mazePicture(maze), [maze, near]);
  useLayoutEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && setNear(true),
      { rootMargin: "100%" },
    );
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return (
    <span class="thumbnail" ref={ref}>
      {picture && <Picture picture={picture} look={{ pictures: {} }} />}
    </span>
  );
}
