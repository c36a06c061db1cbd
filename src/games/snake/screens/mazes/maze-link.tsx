import type { VNode } from "preact";
import { asBadInput } from "../../../../engine/bad-input.ts";
import { pack, unpack } from "../../../../kit/packing.ts";
import { linkTo } from "../../../../platform/share.ts";
import { Problem } from "../../../../ui/components/problem.tsx";
import { useApp, useLoaded } from "../../../../ui/hooks.ts";
import { messages } from "../../../../ui/messages.ts";

export async function mazeLink(maze: string): Promise<URL> {
  return linkTo(`#/maze?${await pack(maze)}`);
}

/** Unpacks a shared maze, and hands it to the set-up screen. */
export function MazeLinkScreen({ query }: { query: string }): VNode | null {
  const { router } = useApp();
  const fault = useLoaded(
    () =>
      unpack(query).then((maze) => router.replace(`#/snake?${new URLSearchParams({ maze })}`), asBadInput),
    [],
  );
  return fault ? <Problem title={messages.badLink} cause={fault.text} /> : null;
}
