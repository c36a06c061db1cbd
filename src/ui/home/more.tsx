import type { VNode } from "preact";
import type { Text } from "../../engine/text.ts";
import { isIosApp, isIosBrowserTab } from "../../platform/ios.ts";
import type { WaitingRecord } from "../../storage/records.ts";
import { isSpare } from "../../storage/slots.ts";
import { messages } from "../challenge/messages.ts";
import { loadScreens } from "../game-screens.ts";
import { useApp, useLoaded, useWords } from "../hooks.ts";
import { RACE_SLOT } from "../play/launch.ts";
import { dailyOf } from "../scores/messages.ts";
import { IosSteps } from "./ios-steps.tsx";
import { PasteLink } from "./paste-link.tsx";
import { WaitingStrip } from "./waiting-strip.tsx";

const ANOTHER_RUN: Text = { en: "Another waiting run", zh: "另一局未完成的对局" };

/** What Home has besides its cards: the games' own additions, an unfinished race, and runs in spare slots. */
export function HomeMore({ waiting }: { waiting: readonly WaitingRecord[] }): VNode {
  const { games } = useApp();
  const { t } = useWords();
  const screens = useLoaded(() => loadScreens(games), []);
  const race = waiting.find(({ slot }) => slot === RACE_SLOT);
  return (
    <div class="games">
      {race && <WaitingStrip name={t(messages.ghostRace)} run={race} />}
      {waiting.map(
        (run) =>
          isSpare(run.slot) && (
            <WaitingStrip
              key={run.id}
              name={t(run.category.day ? dailyOf(String(run.category.day)) : ANOTHER_RUN)}
              run={run}
            />
          ),
      )}
      {screens?.map(({ Home }) => Home && <Home key={Home} />)}
      {isIosBrowserTab() && <IosSteps />}
      {isIosApp() && <PasteLink />}
    </div>
  );
}
