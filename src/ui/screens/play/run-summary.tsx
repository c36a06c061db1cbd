import type { VNode } from "preact";
import { setupLine } from "../../../app/format.ts";
import { useTranslator } from "../../../app/hooks.ts";
import { message, nested } from "../../../engine/message.ts";
import { seatCount } from "../../../game/seats.ts";
import { type ActiveRun, actionsOf, levelsOf } from "../../../session/active-run.ts";
import { Disclosure } from "../../components/disclosure.tsx";
import "./run-summary.css";

/** Each of a run's special rules, by name. */
export function RuleNotes({ active: { game, run } }: { active: ActiveRun }): VNode {
  const { t } = useTranslator();
  return (
    <>
      {game.specialRules?.(run.config).map(({ name, summary }) => (
        <p key={t(name)} class="rule-note">
          <b>{t(name)}</b> {t(summary)}
        </p>
      ))}
    </>
  );
}

/** Which run is paused and how it stands, since the dialog may hide the HUD. */
export function RunSummary({ active }: { active: ActiveRun }): VNode {
  const translator = useTranslator();
  const { t } = translator;
  const { game, run } = active;
  const { config, state } = run;
  const setup = setupLine(translator, game, { ...config, ...game.category(state) });
  const isAlone = seatCount(game, config) === 1;
  // A figure that can be adjusted has a line of its own, and one that is not listed is the first player's.
  const figures = game
    .figures(config)
    .filter(
      ({ key, listed }) => (listed || isAlone) && !actionsOf(active).some(({ figure }) => figure === key),
    )
    .map(({ label, live }) => message("app.figure", { label: nested(label), value: live(state) }));
  const score = game.isMatch?.(config) ? [] : [message("app.scoreOf", { score: state.score })];
  return (
    <div class="run-summary">
      {!levelsOf(active) && (
        <p class="standing">
          {[...score, ...figures].map((figure) => (
            <b key={t(figure)}>{t(figure)} </b>
          ))}
        </p>
      )}
      {game.specialRules?.(config).length ? (
        <Disclosure title={setup}>
          <RuleNotes active={active} />
        </Disclosure>
      ) : (
        <p>{setup}</p>
      )}
    </div>
  );
}
