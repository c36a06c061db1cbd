import type { Frame, View } from "../../../game/view.ts";
import { drawHighlight, TURN } from "../../../render/paint.ts";
import { createParticles } from "../../../render/particles.ts";
import type { Surface } from "../../../render/surface.ts";
import { chosenSkin } from "../art/seat-skins.ts";
import { wallsOf } from "../rules/board.ts";
import { playersOf } from "../rules/choices.ts";
import { endOfSlide } from "../rules/entry.ts";
import { boardOf } from "../rules/layout.ts";
import { isResting } from "../rules/rounds.ts";
import { cellsOf, headOf } from "../rules/snake.ts";
import type { SnakeEvent, SnakeState } from "../rules/state.ts";
import { partnerOf } from "../rules/twists/portals.ts";
import { createActionEffects } from "./action-effects.ts";
import { createArenaLayers, isMoving } from "./arena/index.ts";
import { lastToFall } from "./arena/round-end.ts";
import { drawCrashSite, drawDaze, recoil } from "./crash.ts";
import { createEffects, type Item, inTenths } from "./effects.ts";
import type { Figure } from "./figure.ts";
import { FLAT_PAINTER } from "./flat/index.ts";
import { GARDEN_PAINTER } from "./garden/index.ts";
import { ahead, centreOf, placeOf } from "./links.ts";
import { marksOf } from "./marks/index.ts";
import type { Painter } from "./painter.ts";
import { drawPiece, isGround, PICTURES } from "./pieces/index.ts";
import type { Places } from "./places.ts";
import { drawChevron } from "./signs.ts";
import { createSnakeTracker } from "./snake-tracker.ts";
import { createWarmUp } from "./warm-up.ts";

const BREATH = { depth: 0.04, ms: 1200 } as const;
/** A fruit in a portal is this much smaller, so that the portal shows. */
const IN_PORTAL = 0.68;

export function painterOf({ look }: Surface): Painter {
  return look.theme.world ? GARDEN_PAINTER : FLAT_PAINTER;
}

/** Points float up from under the head, except in fog, which would cut them to pieces. */
function isFoggy({ mode }: SnakeState): boolean {
  return mode.twists.includes("fog");
}

/** Points out the players' snakes before a run or a round begins. */
function drawHighlights(surface: Surface, { state, figures }: Places, frame: Frame): void {
  if (state.arena) return;
  if (!frame.highlight && (!isResting(state) || state.snakes.some(({ crash }) => crash))) return;
  for (const { seat, head } of figures)
    if (seat < playersOf(state.config)) drawHighlight(surface, ...head, 0.92);
}

function drawFloor(surface: Surface, places: Places): void {
  const { pieces } = places.state;
  for (const piece of pieces)
    if (PICTURES[piece.kind].isFloor) drawPiece(surface, piece, places, places.sizeOf(piece));
  for (const piece of pieces) PICTURES[piece.kind].under?.(surface, piece, places);
}

function drawStanding(surface: Surface, places: Places): void {
  for (const piece of places.state.pieces) {
    if (!PICTURES[piece.kind].isFloor) drawPiece(surface, piece, places, places.sizeOf(piece));
  }
}

/** An arrow on the cell where a slide ends, for the turn that waits to be made there. */
function drawWaitingTurns(surface: Surface, { state }: Places): void {
  for (const snake of state.snakes) {
    const [turn] = snake.turns;
    const end = turn && snake.forced ? endOfSlide(state, headOf(snake), snake.forced) : null;
    if (turn && end !== null) drawChevron(surface, ahead(centreOf(state, end), turn, 0.2), turn);
  }
}

export function createView(): View<SnakeState, SnakeEvent> {
  const particles = createParticles();
  const tracker = createSnakeTracker();
  const arena = createArenaLayers();
  const effects = createEffects(particles, arena.fruitDelayMs);
  const warmUp = createWarmUp();
  const actions = createActionEffects(particles);

  function drawItems(surface: Surface, { state, painter, figures, at, sizeOf, time, glide }: Places): void {
    const isToy = surface.look.theme.world !== undefined;
    const breath = isToy ? 1 + (BREATH.depth * (1 - Math.cos((time * TURN) / BREATH.ms))) / 2 : 1;
    for (const cell of state.poison)
      painter.drawPiece(surface, "poison", centreOf(state, cell), sizeOf(cell));
    const underFallen = figures.flatMap(({ snake }) => (snake.isOut ? cellsOf(snake) : []));
    for (const fruit of state.fruit) {
      if (underFallen.includes(fruit.cell)) continue;
      const piece = state.pieceAt[fruit.cell];
      const loose = isToy && partnerOf(state, fruit) ? IN_PORTAL : 1;
      const [[dx, dy], size] = (piece && PICTURES[piece.kind].holds?.(piece)) ?? [[0, 0], loose];
      const [x, y] = at(fruit);
      const grown = sizeOf(fruit);
      if (grown > 0)
        painter.drawPiece(surface, "fruit", [x + dx, y + dy], (grown === 1 ? breath : grown) * size);
    }
    if (glide === 1) return;
    for (const morsel of effects.morsels(state))
      painter.drawPiece(surface, morsel.name, morsel.at, inTenths(1 - glide ** 2));
  }

  function drawSnakes(
    surface: Surface,
    { state, painter, figures }: Places,
    frame: Frame,
    crashAge: number,
  ): void {
    const crashed = figures.filter(({ snake }) => snake.crash);
    for (const figure of figures) painter.drawBody(surface, state, figure);
    for (const figure of crashed) drawCrashSite(surface, painter, state, figure);
    if (!isFoggy(state)) effects.drawPoints(surface, state, frame);
    for (const figure of figures) painter.drawHead(surface, state, figure);
    for (const figure of crashed) drawDaze(surface, figure, crashAge);
  }

  return {
    overhang: 0.5,
    warmUp: warmUp.paint,

    drawGround(surface, given) {
      // An arena's ground outlasts the round, and so the rings that have closed in it.
      const state = given.arena ? { ...given, ...boardOf(given.mode) } : given;
      const painter = painterOf(surface);
      painter.drawGround(surface, state, wallsOf(state));
      for (const { cell } of state.pieces.filter(isGround))
        painter.drawPiece(surface, "ice", centreOf(state, cell), 1);
      for (const mark of marksOf(state)) mark.ground?.(surface, state);
    },

    draw(surface, state, given) {
      const frame = isResting(state) ? { ...given, glide: 1 } : given;
      const moves = isMoving(surface, frame);
      const crashAge = moves ? effects.crashAge(frame.time) : Infinity;
      effects.noteItems(state, frame.time);
      const knockedBack = (figure: Figure): Figure =>
        figure.snake.crash && figure.snake.crash !== "blast"
          ? { ...figure, head: ahead(figure.head, figure.facing, recoil(crashAge)) }
          : figure;
      const [everyone, whole] = [
        tracker.figures(state, frame, chosenSkin(state, surface.look.outfit)).map(knockedBack),
        lastToFall(state),
      ];
      const isGone = ({ snake, seat }: Figure): boolean => snake.isOut === true && !whole.includes(seat);
      const places: Places = {
        state,
        painter: painterOf(surface),
        figures: everyone.filter((figure) => !isGone(figure)),
        fallen: everyone.filter(isGone),
        time: moves ? frame.time : 0,
        glide: frame.glide,
        at: (thing) => placeOf(state, thing, frame.glide),
        sizeOf: (item: Item) => (moves ? effects.sizeOf(item, frame.time) : 1),
      };
      const marks = marksOf(state);

      for (const mark of marks) mark.veil?.(surface, places);
      arena.drawWall(surface, places, frame);
      surface.context.save();
      for (const mark of marks) mark.under?.(surface, places);
      actions.drawUnder(surface, state);
      drawFloor(surface, places);
      arena.drawUnderPieces(surface, places);
      drawItems(surface, places);
      drawStanding(surface, places);
      for (const [piece, size] of moves ? effects.leaving(frame.time) : [])
        drawPiece(surface, piece, places, size);
      drawWaitingTurns(surface, places);
      arena.drawUnderSnakes(surface, places, frame);
      if (moves) particles.draw(surface, frame.time);
      drawSnakes(surface, places, frame, crashAge);
      for (const piece of state.pieces) PICTURES[piece.kind].over?.(surface, piece, places);
      for (const mark of marks) mark.over?.(surface, places);
      surface.context.restore();
      (moves ? actions.drawOver : actions.drawStill)(surface, places);
      if (isFoggy(state)) effects.drawPoints(surface, state, frame);
      drawHighlights(surface, places, frame);
      arena.drawOver(surface, places, frame);
      warmUp.note(surface, places, frame);
    },

    drawGhost(surface, state, glide) {
      painterOf(surface).drawGhost(surface, state, tracker.ghost(state, glide));
    },

    onEvent(event, state, time) {
      effects.onEvent(event, state, time);
      actions.onEvent(event, state, time);
      arena.onEvent(event, state, time);
      tracker.onEvent(event, state, time);
    },
  };
}
