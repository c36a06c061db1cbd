import type { VNode } from "preact";
import { useTranslator } from "../../../app/hooks.ts";
import type { PlaySession } from "../../../session/play-session.ts";
import { ICONS, Icon } from "../../components/icon.tsx";
import "./undo-button.css";

export function UndoButton({ session }: { session: PlaySession }): VNode {
  const { t } = useTranslator();
  return (
    <button
      type="button"
      class="button undo"
      aria-disabled={session.state().tick === 0}
      onClick={() => session.take({ kind: "press", control: "undo" })}
    >
      <Icon path={ICONS.undo} />
      {t("levels.undo")}
    </button>
  );
}
