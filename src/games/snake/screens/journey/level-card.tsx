import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { useApp } from "../../../../app/app.ts";
import { useTranslator } from "../../../../app/hooks.ts";
import { newRun, startPlaying } from "../../../../app/runs.ts";
import { continueRun, useWaitingRun } from "../../../../app/slots.ts";
import { useLookOfRun } from "../../../../app/world.ts";
import type { Game } from "../../../../game/game.ts";
import { ICONS, Icon } from "../../../../ui/components/icon.tsx";
import { Picture } from "../../../../ui/components/picture.tsx";
import { useEnterKey } from "../../../../ui/components/use-enter-key.ts";
import type { JourneyProgress } from "../../definition/journey-progress.ts";
import { levelWords } from "../../definition/level-words.ts";
import { JOURNEY_PATH } from "../../definition/paths.ts";
import type { JourneyConfig } from "../../rules/choices.ts";
import { levelPicture } from "../../view/illustrations.ts";
import { GoalStar } from "./goal-star.tsx";
import { starGoals } from "./star-goals.ts";
import "./level-card.css";

interface Props {
  readonly game: Game;
  readonly config: JourneyConfig;
  readonly journey: JourneyProgress;
  /** Its button is then Start, which never continues a waiting run. */
  readonly isFromLink?: boolean;
  readonly seed?: number | undefined;
}

/** A level's board, idea, stars and best score, with the button that plays it. */
export function LevelCard({ game, config, journey, isFromLink, seed }: Props): VNode {
  const { router } = useApp();
  const { t } = useTranslator();
  const card = useEnterKey();
  const { level } = config;
  const words = levelWords(level);
  const picture = useMemo(() => levelPicture(level), [level]);
  const { theme } = useLookOfRun(game, config);
  const waiting = useWaitingRun(JOURNEY_PATH);
  const begun = waiting && waiting.ticks > 0 ? Number(waiting.config.level) : undefined;
  const continues = begun === level && !isFromLink;
  const [stars, best] = [journey.starsOf(level), journey.bestOf(level)];
  return (
    <section class="card level-card" ref={card}>
      <Picture picture={picture} look={{ theme, pictures: {} }} />
      <div>
        <small>
          {t(words.label)}
          {best > 0 && <span>{t("journey.best", { best })}</span>}
        </small>
        <h2>{t(words.name)}</h2>
        <p>{t(words.idea)}</p>
      </div>
      <ul>
        {starGoals(level).map((goal, index) => (
          <li key={t(goal)}>
            <GoalStar isEarned={stars[index]} />
            {t(goal)}
          </li>
        ))}
      </ul>
      {begun && !continues && <p class="muted ends">{t("journey.endsLevel", { level: begun })}</p>}
      <button
        type="button"
        class="button primary"
        onClick={() =>
          continues
            ? continueRun(JOURNEY_PATH, router.replace)
            : startPlaying(newRun(game, config, seed), router.replace)
        }
      >
        <Icon path={ICONS.play} filled />
        {t(continues ? "app.continue" : isFromLink ? "app.start" : "app.play")}
      </button>
    </section>
  );
}
