import type { ComponentChildren, VNode } from "preact";
import { useApp } from "../../app/app.ts";
import { loadAllGames } from "../../app/games.ts";
import { useLoaded, useTranslator } from "../../app/hooks.ts";
import type { Game } from "../../game/game.ts";
import { Problem } from "./problem.tsx";

interface Props<Part> {
  readonly children: (part: Part) => ComponentChildren;
}

/** Shows a screen once the code for it has arrived, or says that it has not. */
export function WithCode<Part>({ load, children }: Props<Part> & { load: () => Promise<Part> }): VNode {
  const { t } = useTranslator();
  const part = useLoaded(() => load().catch(() => null), []);
  if (part !== null) return <>{part && children(part)}</>;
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
