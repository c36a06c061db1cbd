import { useComputed } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import type { LabelledValue } from "../../../app/format.ts";
import { useSetting, useTranslator } from "../../../app/hooks.ts";
import { SOUND } from "../../../app/preferences.ts";
import { ghostOf } from "../../../session/active-run.ts";
import type { PlaySession } from "../../../session/play-session.ts";
import type { Bests } from "../../../session/run-saver.ts";
import { LiveFigures } from "../../components/figures.tsx";
import { ICONS, Icon } from "../../components/icon.tsx";

interface Props {
  readonly session: PlaySession;
  readonly bests: Bests;
  readonly children: ComponentChildren;
}

export function Hud({ session, bests, children }: Props): VNode {
  const { t, number } = useTranslator();
  const [sound, setSound] = useSetting(SOUND);
  const score = useComputed(() => session.state().score).value;
  const ghost = ghostOf(session.active);
  const target: LabelledValue = ghost
    ? [t("app.ghost"), number(ghost.score)]
    : [t("app.best"), number(Math.max(bests.score, score))];
  return (
    <div class="hud">
      <LiveFigures session={session} target={session.active.kind.type === "trial" ? undefined : target} />
      <div class="tools">
        <button
          type="button"
          class="button round"
          aria-label={t("app.sound")}
          aria-pressed={sound}
          onClick={() => setSound(!sound)}
        >
          <Icon path={sound ? ICONS.sound : ICONS.muted} />
        </button>
        <button type="button" class="button round" aria-label={t("app.pause")} onClick={session.pause}>
          <Icon path={ICONS.pause} />
        </button>
      </div>
      {children}
    </div>
  );
}
