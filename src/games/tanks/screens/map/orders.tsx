import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { useApp } from "../../../../app/app.ts";
import { useStored, useTranslator } from "../../../../app/hooks.ts";
import { listOfRun, newRun, scoresLink } from "../../../../app/runs.ts";
import type { ConfigChange, Game } from "../../../../game/game.ts";
import { hasTouchScreen } from "../../../../platform/device.ts";
import { Choices } from "../../../../ui/components/choices.tsx";
import { Icon } from "../../../../ui/components/icon.tsx";
import { Notices } from "../../../../ui/components/notices.tsx";
import { type Medals, medalsAt } from "../../definition/progress.ts";
import { DIFFICULTIES, type Difficulty, REGION_NAMES, type WavesConfig } from "../../rules/waves/choices.ts";
import { wavesInRegion } from "../../rules/waves/progress.ts";
import "./orders.css";

const STRIPES: Readonly<Record<Difficulty, string>> = {
  cadet: "M4 14.5l8-5 8 5",
  captain: "M4 11.5l8-5 8 5M4 17.5l8-5 8 5",
  general: "M4 8.5l8-5 8 5M4 14.5l8-5 8 5M4 20.5l8-5 8 5",
};

interface Props {
  readonly game: Game;
  readonly config: WavesConfig;
  readonly stage: number;
  readonly medals: Medals | undefined;
  readonly onChange: (change: ConfigChange) => void;
  readonly children: ComponentChildren;
}

/** The card under the map, or beside it: how hard, how many players, what is at stake, and the way to start. */
export function Orders({ game, config, stage, medals, onChange, children }: Props): VNode {
  const { runs } = useApp();
  const { t } = useTranslator();
  const { difficulty = "captain", players = 1 } = config;
  const list = useMemo(() => listOfRun(newRun(game, config, 0)), [config]);
  const top = useStored(async () => ({ list, score: (await runs.topTen(list))[0]?.score }), [list]);
  const best = top?.list === list ? top.score : undefined;
  const region = REGION_NAMES[stage - 1];
  const waves = wavesInRegion({ revision: game.rules.revision(config) });
  const first = (stage - 1) * waves + 1;
  const hasMedalToWin = region && medals && !medalsAt(medals, stage).includes(difficulty);
  const difficulties = DIFFICULTIES.map((value) => ({
    value,
    label: (
      <>
        <Icon path={STRIPES[value]} />
        {t(`tanks.difficulty.${value}`)}
      </>
    ),
  }));
  return (
    <div class="orders">
      <Notices />
      <div class="card">
        <Choices
          legend={t("tanks.map.difficulty")}
          hidesLegend
          note={t(`tanks.map.${difficulty}`)}
          class="tiles"
          choices={difficulties}
          value={difficulty}
          onChange={(value) => onChange({ difficulty: value })}
        />
        <div class="stake">
          <h2>{t(region ? `tanks.region.${region}` : "tanks.map.endless")}</h2>
          <small>
            {region
              ? t("tanks.map.waves", { first, last: stage * waves })
              : t("tanks.map.wavesOn", { first })}
          </small>
          {hasMedalToWin && <small>{t("tanks.map.winFor", { difficulty })}</small>}
          {best !== undefined && <small>{t("app.figure", { label: t("app.best"), value: best })}</small>}
        </div>
        {children}
        <div class="row others">
          <label class="button quiet">
            <input
              type="checkbox"
              checked={players === 2}
              onChange={({ currentTarget }) => onChange({ players: currentTarget.checked ? 2 : 1 })}
            />
            {t("tanks.map.twoPlayers")}
          </label>
          <button type="button" class="button quiet" onClick={() => onChange({ mode: "original" })}>
            {t("tanks.mode.original.name")}
          </button>
          <a class="button quiet" href={best === undefined ? "#/scores" : scoresLink(list)}>
            {t("app.scores")}
          </a>
          <a class="button quiet" href={`#/help?${game.rules.game}`}>
            {t("app.help")}
          </a>
        </div>
        {players === 2 && (
          <small class="steering">
            {t("tanks.map.steering", { input: hasTouchScreen() ? "touch" : "other" })}
          </small>
        )}
      </div>
    </div>
  );
}
