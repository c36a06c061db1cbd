import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Illustration } from "../../../../kit/view.ts";
import { Still } from "../../../../ui/components/still.tsx";
import { START_LENGTH, startingBody } from "../../rules/layout.ts";
import { readMaze } from "../../rules/maze-text.ts";
import { createSnake } from "../../rules/snake.ts";
import { drawBody } from "../../view/body.ts";
import { drawFace } from "../../view/face.ts";
import { drawChequers, drawWalls } from "../../view/ground.ts";
import { drawFruit } from "../../view/items.ts";
import { centreOf, spineOf, trackOf } from "../../view/spine.ts";

/** Just what the text says, so it can show a maze that is not yet fit to play. */
export function mazePicture(text: string): Illustration {
  const maze = readMaze(text);
  const { width, height, start } = maze;
  const snake = createSnake(startingBody(maze, start), start.heading, START_LENGTH);
  const spine = spineOf(snake, trackOf(maze, snake), 1);
  return {
    width,
    height,
    draw(surface) {
      drawChequers(surface, maze);
      drawWalls(surface, maze, maze.walls);
      for (const cell of maze.firstFruit) drawFruit(surface, centreOf(maze, cell), 1);
      drawBody(surface, { spine, bulges: [], isRival: false, isPale: false });
      drawFace(surface, spine.at(0), start.heading, "calm");
    },
  };
}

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
      {picture && <Still picture={picture} look={{ pictures: {} }} />}
    </span>
  );
}
