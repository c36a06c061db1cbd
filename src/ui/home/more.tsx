import type { VNode } from "preact";
import { isIosBrowserTab } from "../../platform/ios.ts";
import type { WaitingRecord } from "../../storage/records.ts";
import { messages } from "../challenge/messages.ts";
import { loadScreens } from "../game-screens.ts";
import { useApp, useLoaded, useWords } from "../hooks.ts";
import { messages as shell } from "../messages.ts";
import { continueRun, RACE_SLOT } from "../play/launch.ts";
import { IosSteps } from "./ios-steps.tsx";

function WaitingRace({ run: { slot, score } }: { run: WaitingRecord }): VNode {
  const app = useApp();
  const { t, number } = useWords();
  const name = t(messages.ghostRace);
  return (
    <div class="card strip">
      <span>
        <b>{name}</b> <small>{`${t(shell.score)} ${number(score)}`}</small>
      </span>
      <button type="button" class="button" onClick={() => continueRun(slot, app.router.open)}>
        {t(shell.continue)} <span class="unseen">{name}</span>
      </button>
    </div>
  );
}

/** What Home has besides its cards: the games' own additions, and an unfinished race. */
export function HomeMore({ waiting }: { waiting: readonly WaitingRecord[] }): VNode {
  const { games } = useApp();
  const screens = useLoaded(() => loadScreens(games), []);
  const race = waiting.find(({ slot }) => slot === RACE_SLOT);
  return (
    <div class="games">
      {race && <WaitingRace run={race} />}
      {screens?.map(({ Home }) => Home && <Home key={Home} />)}
      {isIosBrowserTab() && <IosSteps />}
    </div>
  );
}
