import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { modeOf, setupLine } from "../../../app/format.ts";
import { useTranslator } from "../../../app/hooks.ts";
import { seatCount } from "../../../game/seats.ts";
import { type ActiveRun, shortcutsOf } from "../../../session/active-run.ts";
import { KeyList } from "../../components/key-list.tsx";
import { RuleNotes } from "./run-summary.tsx";
import "./side-panel.css";

/** What a large screen has room to show beside the field. */
export function SidePanel({ active, list }: { active: ActiveRun; list: string }): VNode {
  const { game, run } = active;
  const { config } = run;
  // Slowing down moves a run to another list.
  const category = useMemo(() => game.category(run.state), [list]);
  const translator = useTranslator();
  const { t } = translator;
  const summary = modeOf(game, config)?.summary ?? game.levels?.idea(config);
  return (
    <div class="chip side" dir={translator.direction}>
      <p>
        <b>{setupLine(translator, game, { ...config, ...category })}</b>
        <br />
        {summary && t(summary)}
      </p>
      <RuleNotes active={active} />
      <KeyList shortcuts={shortcutsOf(active)} seats={seatCount(game, config)} />
    </div>
  );
}
