import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useApp } from "../../../app/app.ts";
import { useLoaded, useTranslator } from "../../../app/hooks.ts";
import { INSTALL_REMINDER } from "../../../app/install-reminder.ts";
import type { Cover } from "../../../game/game.ts";
import { isInstalled } from "../../../platform/device.ts";
import type { Artwork } from "../../../render/artwork.ts";
import { Art } from "../../components/art.tsx";
import { ICONS, Icon } from "../../components/icon.tsx";
import { Toast } from "../../components/notices.tsx";
import { Heading } from "../../components/screen.tsx";
import { Poster } from "../../components/tile.tsx";
import "./hero.css";

async function loadLandscape(): Promise<Artwork> {
  return (await import("../../../render/scenery/landscape.ts")).landscape;
}

/** An app on plain HTTP cannot be installed, and one that is not saving has nothing to keep. */
function DueReminder(): VNode | undefined {
  const { settings, connection } = useApp();
  const [isDue, setDue] = useState(
    () =>
      settings.get(INSTALL_REMINDER) === "due" &&
      isSecureContext &&
      !isInstalled() &&
      !connection.problem.peek(),
  );
  const loaded = useLoaded(
    async () => (isDue ? import("./install-reminder.tsx").catch(() => undefined) : undefined),
    [isDue],
  );
  return loaded && <loaded.InstallReminder onClose={() => setDue(false)} />;
}

/** The garden at the top of Home, with the logo and the snake. */
export function Hero({ cover }: { cover: Cover }): VNode {
  const { installOffer, look } = useApp();
  const { t } = useTranslator();
  const install = installOffer.value;
  const [first, ...rest] = t("app.appName").split(" ");
  return (
    <header class="hero">
      <Art load={loadLandscape} class="scenery" />
      <div class="hero-figure">
        {look.value.theme.world ? (
          cover.mascot && <Art load={cover.mascot.greeting} />
        ) : (
          <Poster picture={cover.tile.picture} />
        )}
      </div>
      <Heading>
        <span>{first}</span> <span>{rest.join(" ")}</span>
      </Heading>
      {cover.Sign && <cover.Sign />}
      {install && (
        <button type="button" class="button install" onClick={install}>
          <Icon path={ICONS.install} />
          {t("app.install")}
        </button>
      )}
      <DueReminder />
      <Toast />
    </header>
  );
}
