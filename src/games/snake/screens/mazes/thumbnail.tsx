import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Picture } from "../../../../ui/components/picture.tsx";
import { mazePicture } from "../../view/illustrations.ts";
import { watchView } from "../watch-view.ts";
import "./thumbnail.css";

/** It is drawn once it comes near the screen, since a list may have hundreds. */
export function Thumbnail({ maze }: { maze: string }): VNode {
  const ref = useRef<HTMLSpanElement>(null);
  const [near, setNear] = useState(false);
  const picture = useMemo(() => near && mazePicture(maze), [maze, near]);
  useLayoutEffect(
    () => (ref.current ? watchView(ref.current, "100%", (isNear) => isNear && setNear(true)) : undefined),
    [],
  );
  return (
    <span class="thumbnail" ref={ref}>
      {picture && <Picture picture={picture} look={{ pictures: {} }} />}
    </span>
  );
}
