import type { VNode } from "preact";
import type { Action, Figure } from "../../kit/game.ts";
import { useSignal, useWords } from "../hooks.ts";
import { messages } from "../messages.ts";
import { AgainOrExit } from "./again-or-exit.tsx";
import { actionsOf } from "./launch.ts";
import { PlayDialog } from "./play-dialog.tsx";
import type { Session } from "./session.ts";

/** A figure, with the buttons that change it. */
function Adjuster({
  session,
  figure,
  actions,
}: {
  session: Session;
  figure: Figure;
  actions: readonly Action[];
}): VNode {
  const { t, number } = useWords();
  const value = useSignal({
    get: () => figure.live(session.kept.run.state),
    subscribe: session.changes.subscribe,
  });
  return (
    <div class="adjuster">
      <p aria-live="polite">
        {t(figure.label)} <b>{number(value)}</b>
      </p>
      {actions.map(({ control, label, face }) => (
        <button
          key={control}
          type="button"
          class="button round"
          aria-label={t(label)}
          title={t(label)}
          onClick={() => session.take({ kind: "press", control })}
        >
          {face}
        </button>
      ))}
    </div>
  );
}

export function PauseDialog({ session }: { session: Session }): VNode {
  const { t } = useWords();
  const { game, run } = session.kept;
  return (
    <PlayDialog title={t(messages.paused)} description={t(game.narrate(run.state))}>
      {game.figures(run.config).map((figure) => {
        const actions = actionsOf(session.kept).filter((action) => action.figure === figure.key);
        return (
          actions.length > 0 && (
            <Adjuster key={figure.key} session={session} figure={figure} actions={actions} />
          )
        );
      })}
      <button type="button" class="button primary" onClick={session.play.resume}>
        {t(messages.continue)}
      </button>
      <AgainOrExit session={session} over={false} />
      <button type="button" class="button quiet end-run" onClick={session.play.end}>
        {t(messages.endRun)}
      </button>
    </PlayDialog>
  );
}
