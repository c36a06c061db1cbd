import type { ComponentChildren, VNode } from "preact";
import type { Game } from "../../kit/game.ts";
import { useApp } from "../hooks.ts";
import { WithCode } from "./loading.tsx";

export function WithGames({ children }: { children: (games: readonly Game[]) => ComponentChildren }): VNode {
  const { games } = useApp();
  return <WithCode load={() => Promise.all(games.map((entry) => entry.load()))}>{children}</WithCode>;
}
