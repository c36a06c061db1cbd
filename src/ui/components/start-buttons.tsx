import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { useApp } from "../../app/app.ts";
import { useTranslator } from "../../app/hooks.ts";
import { endsWaitingRun, LONG_RUN_MS } from "../../app/runs.ts";
import { continueRun } from "../../app/slots.ts";
import type { WaitingRecord } from "../../storage/records.ts";
import { ConfirmButton } from "./confirm.tsx";
import { ICONS, Icon } from "./icon.tsx";
import { useEnterKey } from "./use-enter-key.ts";
import "./start-buttons.css";

interface Props {
  /** The run that Start would end, and what it is in a few words. Start waits until that is known. */
  readonly waiting: { readonly run: WaitingRecord; readonly line: string } | null | undefined;
  /** Whether the player has come for a new run, so that Start stays the primary button. */
  readonly wantsNew: boolean;
  readonly onStart: () => void;
}

/** Start and, if a run is waiting, Continue. */
export function StartButtons({ waiting, wantsNew, onStart }: Props): VNode {
  const { router } = useApp();
  const { t } = useTranslator();
  const row = useEnterKey<HTMLDivElement>();
  const line = useId();
  const startLeads = !waiting || wantsNew;
  const startClass = startLeads ? "primary large" : "";
  const icon = <Icon path={ICONS.play} filled />;
  return (
    <div class="start-buttons">
      {waiting && <p class="muted">{t("app.endsRun")}</p>}
      <div class="row" ref={row}>
        {waiting && waiting.run.elapsedMs > LONG_RUN_MS ? (
          <ConfirmButton
            label={t("app.start")}
            icon={startLeads && icon}
            class={startClass}
            question={t(endsWaitingRun(waiting.run))}
            onConfirm={onStart}
          />
        ) : (
          <button
            type="button"
            class={`button ${startClass}`}
            disabled={waiting === undefined}
            onClick={onStart}
          >
            {startLeads && icon}
            {t("app.start")}
          </button>
        )}
        {waiting && (
          <button
            type="button"
            class={`button continue ${startLeads ? "" : "primary large"}`}
            aria-describedby={line}
            onClick={() => continueRun(waiting.run.slot, router.replace)}
          >
            {t("app.continue")}
            <small id={line} aria-hidden="true">
              {waiting.line}
            </small>
          </button>
        )}
      </div>
    </div>
  );
}
