import type { VNode } from "preact";
import { useCallback, useMemo } from "preact/hooks";
import { useApp } from "../../../app/app.ts";
import { type LabelledValue, resultFigures } from "../../../app/format.ts";
import { useLoaded, useStored, useTranslator } from "../../../app/hooks.ts";
import { watch } from "../../../app/recordings.ts";
import type { Recording } from "../../../app/router.ts";
import { colorsOf, useLookOfRun } from "../../../app/world.ts";
import { type Message, message } from "../../../engine/message.ts";
import type { State } from "../../../engine/rules.ts";
import { nameInSentence, type Sender } from "../../../engine/sender.ts";
import { recentDayOf } from "../../../game/daily.ts";
import type { Artwork } from "../../../render/artwork.ts";
import { at } from "../../../render/brush.ts";
import type { Look } from "../../../render/surface.ts";
import { RACE_SLOT } from "../../../storage/records.ts";
import { Art } from "../../components/art.tsx";
import { Figures } from "../../components/figures.tsx";
import { Picture } from "../../components/picture.tsx";
import { RaceButton } from "../../components/run-buttons.tsx";
import { drawBoard, drawHero, drawHonours, loadStage, type Stage } from "../../components/share/stage.ts";
import { captionOf } from "../../components/share/words.ts";
import { useEnterKey } from "../../components/use-enter-key.ts";
import "./invitation.css";

export interface SentRun extends Recording {
  readonly sender: Sender;
}

/** The hero stands in the corner at the left, and the board has the rest. */
function artworkOf(stage: Stage, look: Look): Artwork {
  return (c, width, height, ownWorld) => {
    const { world = ownWorld } = look.theme;
    const size = Math.min(width * 0.42, height * 0.76);
    const hero = new DOMRect(4, height - size * 0.88, size, size * 0.85);
    const margin = Math.max(16, width * 0.045);
    const board = new DOMRect(size * 0.86, margin, width - size * 0.86 - margin, height - margin * 2.4);
    drawBoard(c, stage, { whole: new DOMRect(0, 0, width, height), board, labels: [hero] }, look, world);
    drawHero(c, stage, hero, look, world);
    at(c, size * 0.46, hero.y - size * 0.12, size / 270, 0, () => drawHonours(c, stage));
  };
}

function Scene({ stage, look }: { stage: Stage; look: Look }): VNode {
  const load = useCallback(async () => artworkOf(stage, { ...look, pictures: {} }), [stage, look]);
  return look.theme.world ? <Art load={load} /> : <Picture picture={stage.board} look={look} />;
}

function headingOf({ name, answers }: Sender, isMatch: boolean): Message {
  const values = { name: nameInSentence(name) };
  if (isMatch) return name ? message("challenge.namedMatch", values) : "challenge.match";
  if (answers) return name ? message("challenge.namedAnswer", values) : "challenge.answer";
  return name ? message("challenge.named", values) : "challenge.unnamed";
}

export function Invitation({ sent, state }: { sent: SentRun; state: State }): VNode {
  const { router, runs } = useApp();
  const translator = useTranslator();
  const { t, number } = translator;
  const { game, replay, sender } = sent;
  const { answers } = sender;
  const day = useMemo(() => recentDayOf(game.daily, replay), [sent]);
  const look = useLookOfRun(game, replay.config, day, sender.outfit);
  const stage = useLoaded(() => loadStage(game, state, day).catch(() => undefined), []);
  const hasOwnRun = useStored(async () => (await runs.waiting()).some(({ slot }) => slot !== RACE_SLOT), []);
  const buttons = useEnterKey<HTMLDivElement>();
  const isMatch = game.isMatch?.(replay.config) ?? false;
  const stars: LabelledValue[] = stage?.stars
    ? [[t("levels.stars"), number(stage.stars.filter(Boolean).length)]]
    : [];
  return (
    <section class="card invitation" style={colorsOf(look.theme.world, stage?.terrain)}>
      <div class="scene">{stage && <Scene stage={stage} look={look} />}</div>
      <div class="stack">
        <h2>{t(headingOf(sender, isMatch))}</h2>
        <Figures
          class={isMatch ? "" : "to-beat"}
          figures={[...resultFigures(translator, game, replay.config, state, true), ...stars]}
        />
        <p class="muted">{captionOf(translator, { game, day, replay })}</p>
        {answers && (
          <p>
            {answers.name
              ? t("challenge.answersNamed", { name: nameInSentence(answers.name), score: answers.score })
              : t("challenge.answers", { score: answers.score })}
          </p>
        )}
        <div class="row" ref={buttons}>
          <RaceButton {...sent} score={state.score} class="primary large" />
          <button type="button" class="button" onClick={() => watch({ ...sent, day }, router.open)}>
            {t("challenge.watch")}
          </button>
        </div>
        {!isMatch && (
          <small>
            {t("challenge.invitation")}
            {hasOwnRun && t("app.sentenceSeparator") + t("challenge.ownRunWaits")}
          </small>
        )}
      </div>
    </section>
  );
}
