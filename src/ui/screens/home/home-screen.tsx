import type { VNode } from "preact";
import { useApp } from "../../../app/app.ts";
import { loadAvailableGames } from "../../../app/games.ts";
import { useLoaded, useStored, useTranslator } from "../../../app/hooks.ts";
import type { Message } from "../../../engine/message.ts";
import { isIosApp, isIosBrowserTab } from "../../../platform/device.ts";
import { RACE_SLOT } from "../../../session/active-run.ts";
import type { WaitingRecord } from "../../../storage/records.ts";
import { isSpare } from "../../../storage/records.ts";
import { ICONS, Icon } from "../../components/icon.tsx";
import { Notices } from "../../components/notices.tsx";
import { Heading } from "../../components/screen.tsx";
import { WaitingStrip } from "../../components/waiting-strip.tsx";
import { GameCard } from "./game-card.tsx";
import { IosSteps, PasteLink } from "./ios.tsx";
import "./home-screen.css";

const MENUS = ["scores", "help", "settings"] as const;

/** What Home has besides its cards: an unfinished race, runs in spare slots, and the games' own additions. */
function Extras({ waiting }: { waiting: readonly WaitingRecord[] }): VNode {
  const app = useApp();
  const { t } = useTranslator();
  const games = useLoaded(() => loadAvailableGames(app), []) ?? [];
  const race = waiting.find(({ slot }) => slot === RACE_SLOT);
  function nameOf({ game: id, category: { day } }: WaitingRecord): Message {
    const daily = games.find(({ rules }) => rules.game === id)?.daily;
    return day && daily ? daily.nameOf(String(day)) : "app.anotherRun";
  }
  return (
    <div class="games">
      {race && <WaitingStrip name={t("challenge.ghostRace")} run={race} />}
      {waiting.map(
        (run) => isSpare(run.slot) && <WaitingStrip key={run.id} name={t(nameOf(run))} run={run} />,
      )}
      {games.map(({ rules, screens }) => screens?.Home && <screens.Home key={rules.game} />)}
      {isIosBrowserTab() && <IosSteps />}
      {isIosApp() && <PasteLink />}
    </div>
  );
}

export function HomeScreen(): VNode | null {
  const { games, runs, installOffer } = useApp();
  const { t } = useTranslator();
  const install = installOffer.value;
  const waiting = useStored(runs.waiting, []);
  // Until the waiting runs have been read, a tap on Play could end one.
  if (!waiting) return null;
  return (
    <main class="screen home">
      <header>
        <img src="icon.svg" alt="" loading="lazy" />
        <Heading>{t("app.appName")}</Heading>
        {install && (
          <button type="button" class="button" onClick={install}>
            <Icon path={ICONS.install} />
            {t("app.install")}
          </button>
        )}
      </header>
      <Notices />
      <div class="games">
        {games.map((entry) => (
          <GameCard key={entry.id} entry={entry} waiting={waiting.find(({ slot }) => slot === entry.id)} />
        ))}
      </div>
      <Extras waiting={waiting} />
      <nav>
        {MENUS.map((menu) => (
          <a key={menu} href={`#/${menu}`}>
            <Icon path={ICONS[menu]} />
            {t(`app.${menu}`)}
          </a>
        ))}
      </nav>
    </main>
  );
}
