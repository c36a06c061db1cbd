import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { useTranslator } from "../../../app/hooks.ts";
import type { Action, Figure } from "../../../game/game.ts";
import { actionsOf } from "../../../session/active-run.ts";
import type { PlaySession } from "../../../session/play-session.ts";
import { Confirm } from "../../components/confirm.tsx";
import { ICONS, Icon } from "../../components/icon.tsx";
import { MapButton } from "./level-buttons.tsx";
import { AgainButton, ExitButton, PlayDialog } from "./play-dialog.tsx";
import { RunSummary } from "./run-summary.tsx";
import { MissingPads } from "./seats.tsx";

/** A figure, with the buttons that change it. */
function Adjuster({
  session,
  figure,
  actions,
}: {
  session: PlaySession;
  figure: Figure;
  actions: readonly Action[];
}): VNode {
  const { t, number } = useTranslator();
  const value = figure.live(session.state());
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

export function PauseDialog({ session }: { session: PlaySession }): VNode {
  const { t } = useTranslator();
  const { game, config, active } = session;
  const [missing, description] = [useId(), useId()];
  const idea = game.levels?.idea(config);
  const levels = active.kind.type === "level" && game.levels;
  const doubt = session.doubt.value;
  const isLow = game.placeOfPlayer(session.state()).y > session.state().height * 0.55;
  return (
    <PlayDialog
      title={t("app.paused")}
      mascot={game.mascot?.asleep}
      describedBy={`${missing} ${description}`}
      class={isLow ? "paused at-top" : "paused"}
    >
      <p id={description} hidden>
        {t(game.narrate(session.state()))}
      </p>
      <MissingPads id={missing} active={active} />
      <RunSummary active={active} />
      {idea && <p class="muted">{t(idea)}</p>}
      {game.figures(config).map((figure) => {
        const actions = actionsOf(active).filter((action) => action.figure === figure.key);
        return (
          actions.length > 0 && (
            <Adjuster key={figure.key} session={session} figure={figure} actions={actions} />
          )
        );
      })}
      <button type="button" class="button primary large" onClick={session.resume}>
        <Icon path={ICONS.play} filled />
        {t("app.continue")}
      </button>
      <div class="row">
        <AgainButton session={session} over={false} />
        {levels ? <MapButton levels={levels} /> : <ExitButton session={session} />}
      </div>
      <div class="row ways-out">
        {levels && <ExitButton session={session} class="quiet" />}
        <button type="button" class="button quiet" onClick={() => session.giveUp("end")}>
          {t("app.endRun")}
        </button>
      </div>
      {doubt && (
        <Confirm
          label={t(doubt === "end" ? "app.endRun" : "app.restart")}
          question={t(`app.${doubt}Question`)}
          onConfirm={() => session.giveUp(doubt, true)}
          onClose={() => {
            session.doubt.value = null;
          }}
        />
      )}
    </PlayDialog>
  );
}
