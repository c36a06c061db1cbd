import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ICONS, Icon } from "../components/icon.tsx";
import { Heading } from "../components/screen.tsx";
import { useApp, useLater, useSignal, useStored, useWords } from "../hooks.ts";
import { messages } from "../messages.ts";
import { GameCard } from "./game-card.tsx";

const MENUS = ["scores", "help", "settings"] as const;

export function HomeScreen(): VNode | null {
  const { games, runs, installOffer, firstScreen } = useApp();
  const { t } = useWords();
  const install = useSignal(installOffer);
  const later = useLater();
  const [atOpening] = useState(firstScreen.waiting);
  const waiting = useStored(runs.waiting, []) ?? atOpening;
  // Play would end a waiting run that had not been read yet, and half a screen is not worth a frame.
  if (!waiting) return null;
  return (
    <main class="screen home">
      <header>
        <img src="icon.svg" alt="" loading="lazy" />
        {/* A page that has just opened is read from its top anyway, and a focus would lay it out twice. */}
        {atOpening ? <h1>{t(messages.appName)}</h1> : <Heading>{t(messages.appName)}</Heading>}
        {install && (
          <button type="button" class="button" onClick={install}>
            <Icon path={ICONS.install} />
            {t(messages.install)}
          </button>
        )}
      </header>
      {later && <later.Notices />}
      <div class="games">
        {games.map((entry) => (
          <GameCard key={entry.id} entry={entry} waiting={waiting.find(({ slot }) => slot === entry.id)} />
        ))}
      </div>
      {later && <later.HomeMore waiting={waiting} />}
      <nav>
        {MENUS.map((menu) => (
          <a key={menu} href={`#/${menu}`}>
            <Icon path={ICONS[menu]} />
            {t(messages[menu])}
          </a>
        ))}
      </nav>
    </main>
  );
}
