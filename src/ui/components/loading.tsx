import type { ComponentChildren, VNode } from "preact";
import { useApp } from "../../app/app.ts";
import { loadAllGames } from "../../app/games.ts";
import { useLoaded, useTranslator } from "../../app/hooks.ts";
import type { Game } from "../../game/game.ts";
import { Problem } from "./problem.tsx";

interface Props<Part> {
  readonly children: (part: Part) => ComponentChildren;
}

interface CodeProps<Part> extends Props<Part> {
  readonly load: () => Promise<Part>;
  readonly meanwhile?: ComponentChildren;
}

/** Shows a screen once the code for it has arrived, or says that it has not. */
export function WithCode<Part>({ load, meanwhile, children }: CodeProps<Part>): VNode {
  const part = useLoaded(() => load().catch(() => null), []);
  if (part === null) return <NotLoaded />;
  return <>{part ? children(part) : meanwhile}</>;
}

export function NotLoaded(): VNode {
  const { t } = useTranslator();
  return (
    <Problem title="app.crashed" cause="error.notLoaded">
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {t("app.reload")}
      </button>
    </Problem>
  );
}

export function WithGames({ children }: Props<readonly Game[]>): VNode {
  const app = useApp();
  return <WithCode load={() => loadAllGames(app)}>{children}</WithCode>;
}

/** Stands in for the play screen while its code is on its way, so that a swipe neither scrolls nor zooms. */
export function SwipeSurface(): VNode {
  return <div class="swipe-surface" onTouchMove={(event) => event.preventDefault()} />;
}
