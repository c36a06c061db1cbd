import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useApp } from "../../../app/app.ts";
import { useTranslator } from "../../../app/hooks.ts";
import { INSTALL_REMINDER } from "../../../app/install-reminder.ts";
import { isIosBrowserTab } from "../../../platform/device.ts";
import { ICONS, Icon } from "../../components/icon.tsx";
import { Sheet } from "../../components/sheet.tsx";
import { IosSteps } from "./ios.tsx";
import "./install-reminder.css";

/** It lies over the garden, so that nothing moves under a thumb. It counts as given once it has been shown. */
export function InstallReminder({ onClose }: { onClose: () => void }): VNode {
  const { installOffer, settings } = useApp();
  const { t } = useTranslator();
  const [showsSteps, setShowsSteps] = useState(false);
  useLayoutEffect(() => settings.set(INSTALL_REMINDER, "given"), []);
  function install(): void {
    const ask = installOffer.peek();
    if (ask) {
      ask();
      onClose();
    } else setShowsSteps(true);
  }
  if (showsSteps) {
    return (
      <Sheet title={t("install.keepSafe")} onClose={onClose}>
        {isIosBrowserTab() ? <IosSteps /> : <p>{t("install.byMenu")}</p>}
      </Sheet>
    );
  }
  return (
    <section class="card install-reminder">
      <p role="status">
        <b>{t("install.keepSafe")}</b> {t("install.keepSafeWhy")}
      </p>
      <div class="row">
        <button type="button" class="button" onClick={install}>
          <Icon path={ICONS.install} />
          {t("app.install")}
        </button>
        <button type="button" class="button quiet" onClick={onClose}>
          {t("install.close")}
        </button>
      </div>
    </section>
  );
}
