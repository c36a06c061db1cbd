import type { Frame, View } from "../../../game/view.ts";
import { drawHighlight, TURN } from "../../../render/paint.ts";
import type { Surface } from "../../../render/surface.ts";
import { isTwoPlayer } from "../rules/choices.ts";
import type { Point } from "../rules/grid.ts";
import type { Fruit, SnakeEvent, SnakeState } from "../rules/state.ts";
import { partnerOf } from "../rules/twists/portals.ts";
import { drawCrashSite, drawDaze, recoil } from "./crash.ts";
import { createEffects, type Item } from "./effects.ts";
import type { Figure } from "./figure.ts";
import { FLAT_PAINTER } from "./flat/index.ts";
import { GARDEN_PAINTER } from "./garden/index.ts";
import { ahead, centreOf } from "./links.ts";
import { marksOf, type Places } from "./marks.ts";
import type { Painter } from "./painter.ts";
import { createSnakeTracker } from "./snake-tracker.ts";

const BREATH = { depth: 0.04, ms: 1200 } as const;
/** A fruit in a portal is this much smaller, so that the portal shows. */
const IN_PORTAL = 0.68;

export function painterOf({ look }: Surface): Painter {
  return look.theme.world ? GARDEN_PAINTER : FLAT_PAINTER;
}

function placeOf(state: SnakeState, { cell, drift, moved }: Fruit, glide: number): Point {
  const centre = centreOf(state, cell);
  return moved && drift ? ahead(centre, drift, glide - 1) : centre;
}

function isResting({ match }: SnakeState): boolean {
  return match !== null && match.rest > 0;
}

/** Points float up from under the head, except in fog, which would cut them to pieces. */
function isFoggy({ config }: SnakeState): boolean {
  return config.twists.includes("fog");
}

/** Points out the players' snakes before a run or a round begins. */
function drawHighlights(surface: Surface, { state, figures }: Places, frame: Frame): void {
  if (!frame.highlight && (!isResting(state) || state.snakes.some(({ crashed }) => crashed))) return;
  for (const { seat, head } of figures)
    if (seat === 0 || isTwoPlayer(state.config)) drawHighlight(surface, ...head, 0.92);
}

export function createView(): View<SnakeState, SnakeEvent> {
  const effects = createEffects();
  const tracker = createSnakeTracker();
  let notedTick: number | undefined;

  function drawItems(
    surface: Surface,
    { state, painter, fruit, sizeOf }: Places,
    frame: Frame,
    moves: boolean,
  ): void {
    const isToy = surface.look.theme.world !== undefined;
    const breath =
      moves && isToy ? 1 + (BREATH.depth * (1 - Math.cos((frame.time * TURN) / BREATH.ms))) / 2 : 1;
    for (const cell of state.poison)
      painter.drawPiece(surface, "poison", centreOf(state, cell), sizeOf(cell));
    for (const { fruit: one, at } of fruit) {
      const inPortal = isToy && state.config.twists.includes("portals") && partnerOf(state, one);
      painter.drawPiece(surface, "fruit", at, sizeOf(one) * breath * (inPortal ? IN_PORTAL : 1));
    }
    if (frame.glide === 1) return;
    for (const { name, at } of effects.morsels(state))
      painter.drawPiece(surface, name, at, 1 - frame.glide ** 2);
  }

  function drawSnakes(
    surface: Surface,
    { state, painter, figures }: Places,
    frame: Frame,
    crashAge: number,
  ): void {
    const crashed = figures.filter(({ snake }) => snake.crashed);
    for (const figure of figures) painter.drawBody(surface, state, figure);
    for (const figure of crashed) drawCrashSite(surface, painter, state, figure);
    if (!isFoggy(state)) effects.drawPoints(surface, state, frame);
    for (const figure of figures) painter.drawHead(surface, state, figure);
    for (const figure of crashed) drawDaze(surface, figure, crashAge);
  }

  return {
    overhang: 0.5,

    drawGround(surface, state) {
      painterOf(surface).drawGround(surface, state, state.mode.walls);
      for (const mark of marksOf(state)) mark.ground?.(surface, state);
    },

    draw(surface, state, given) {
      const frame = isResting(state) ? { ...given, glide: 1 } : given;
      const moves = frame.animated && !surface.look.reducedMotion;
      const crashAge = moves ? effects.crashAge(frame.time) : Infinity;
      if (notedTick !== state.tick) effects.noteItems(state, frame.time);
      notedTick = state.tick;
      const knockedBack = (figure: Figure): Figure =>
        figure.snake.crashed
          ? { ...figure, head: ahead(figure.head, figure.facing, recoil(crashAge)) }
          : figure;
      const places: Places = {
        state,
        painter: painterOf(surface),
        figures: tracker.figures(state, frame).map(knockedBack),
        fruit: state.fruit.map((fruit) => ({ fruit, at: placeOf(state, fruit, frame.glide) })),
        sizeOf: (item: Item) => (moves ? effects.sizeOf(item, frame.time) : 1),
      };
      const marks = marksOf(state);

      surface.context.save();
      for (const mark of marks) mark.under?.(surface, places);
      drawItems(surface, places, frame, moves);
      if (moves) effects.drawParticles(surface, frame.time);
      drawSnakes(surface, places, frame, crashAge);
      for (const mark of marks) mark.over?.(surface, places);
      surface.context.restore();
      if (isFoggy(state)) effects.drawPoints(surface, state, frame);
      drawHighlights(surface, places, frame);
    },

    drawGhost(surface, state, glide) {
      painterOf(surface).drawGhost(surface, state, tracker.ghost(state, glide));
    },

    onEvent(event, state, time) {
      effects.onEvent(event, state, time);
      tracker.onEvent(event, state, time);
    },
  };
}
