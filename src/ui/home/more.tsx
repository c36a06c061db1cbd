import type { VNode } from "preact";
import { isIosBrowserTab } from "../../platform/ios.ts";
import type { WaitingRecord } from "../../storage/records.ts";
import { messages } from "../challenge/messages.ts";
import { loadScreens } from "../game-screens.ts";
import { useApp, useLoaded, useWords } from "../hooks.ts";
import { messages as shell } from "../messages.ts";
import { continueRun } from "../play/launch.ts";
import { IosSteps } from "./ios-steps.tsx";

function WaitingRun({ run: { slot, category, score } }: { run: WaitingRecord }): VNode {
  const app = useApp();
  const { t, number } = useWords();
  const name = t(category.day ? messages.daily : messages.ghostRace);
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

/** What Home has besides its cards: the games' own additions, and runs that wait in other slots. */
export function HomeMore({ waiting }: { waiting: readonly WaitingRecord[] }): VNode {
  const { games } = useApp();
  const screens = useLoaded(() => loadScreens(games), []);
  return (
    <div class="games">
      {waiting
        .filter(({ slot, game, countsAs }) => slot !== game && countsAs !== "nothing")
        .map((run) => (
          <WaitingRun key={run.id} run={run} />
        ))}
      {screens?.map(({ Home }) => Home && <Home key={Home} />)}
      {isIosBrowserTab() && <IosSteps />}
    </div>
  );
}
