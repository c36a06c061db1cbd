import type { ComponentChildren, VNode } from "preact";
import type { Config, State } from "../../engine/rules.ts";
import type { Game } from "../../kit/game.ts";
import type { Signal } from "../../kit/signal.ts";
import { Figures, type Shown } from "../components/figures.tsx";
import { ICONS, Icon } from "../components/icon.tsx";
import { clock } from "../format.ts";
import { useSetting, useSignal, useWords } from "../hooks.ts";
import { messages } from "../messages.ts";
import { SOUND } from "../preferences.ts";
import type { Session } from "./session.ts";

interface LiveProps {
  readonly game: Game;
  readonly config: Config;
  readonly state: () => State;
  readonly changes: Signal<unknown>;
  /** The score to beat. */
  readonly target?: Shown | undefined;
  readonly watched?: boolean;
}

/** A run's figures. It renders only when one of them reads differently, not on every step. */
export function LiveFigures({ game, config, state, changes, target, watched }: LiveProps): VNode {
  const { t, number } = useWords();
  const own = game.figures(config, watched);
  useSignal({
    get() {
      const now = state();
      return `${now.score} ${Math.floor(now.elapsedMs / 1000)} ${own.map(({ live }) => live(now))}`;
    },
    subscribe: changes.subscribe,
  });
  const { score, elapsedMs } = state();
  const scores: Shown[] = [[t(messages.score), number(score)], ...(target ? [target] : [])];
  const figures: Shown[] = [
    ...(game.isMatch?.(config) ? [] : scores),
    ...own.map(({ label, live }): Shown => [t(label), number(live(state()))]),
    [t(messages.time), clock(elapsedMs)],
  ];
  return <Figures figures={figures} />;
}

export function Hud({ session, children }: { session: Session; children: ComponentChildren }): VNode {
  const { t, number } = useWords();
  const [sound, setSound] = useSetting(SOUND);
  const record = useSignal(session.best);
  const best = useSignal({
    get: () => Math.max(record, session.kept.run.state.score),
    subscribe: session.changes.subscribe,
  });
  const { game, run, ghost, countsAs } = session.kept;
  const target: Shown = ghost ? [t(messages.ghost), number(ghost.score)] : [t(messages.best), number(best)];
  return (
    <div class="hud">
      <LiveFigures
        game={game}
        config={run.config}
        state={() => run.state}
        changes={session.changes}
        target={countsAs === "nothing" ? undefined : target}
      />
      <div class="tools">
        <button
          type="button"
          class="button round"
          aria-label={t(messages.sound)}
          aria-pressed={sound}
          onClick={() => setSound(!sound)}
        >
          <Icon path={sound ? ICONS.sound : ICONS.muted} />
        </button>
        <button
          type="button"
          class="button round"
          aria-label={t(messages.pause)}
          onClick={() => session.steering() && session.play.pause()}
        >
          <Icon path={ICONS.pause} />
        </button>
      </div>
      {children}
    </div>
  );
}
