import { VECTORS } from "../../../../engine/direction.ts";
import { at, fill, line } from "../../../../render/brush.ts";
import { outlineOf, tint } from "../../../../render/color.ts";
import { fontOf } from "../../../../render/lettering.ts";
import { moved, roundRect, union } from "../../../../render/shapes.ts";
import { cachedSprite, drawSprite } from "../../../../render/sprite-cache.ts";
import type { Surface } from "../../../../render/surface.ts";
import { seatMark } from "../../art/seat-marks.ts";
import type { Arena } from "../../rules/arena/state.ts";
import type { SnakeState } from "../../rules/state.ts";
import type { Figure } from "../figure.ts";
import { angleOf } from "../links.ts";
import type { Places } from "../places.ts";
import { placeTags, type Tag, type TagPlace } from "./tag-places.ts";

// Whose snake is whose: a person's mark on the ground, and tags while the board stands still.

/** The width of the mark under a person's head, in cells. */
const PLATE = 3.3;
/** Tags are drawn in hundredths of their height. */
const TAG = { font: fontOf(66), padding: 34, pointer: 40, mark: 66 } as const;
/** A tag's height as a share of the board's size, so that it reads the same however small the cells are. */
const TAG_HEIGHT = { person: 1 / 13, rival: 1 / 19 } as const;
/** How far a tag's pointer stays from the middle of the head, in cells. */
const CLEARANCE = 0.85;

/** It lies under every piece, so it hides none. */
export function drawPlate(surface: Surface, { seat, skin, head }: Figure): void {
  const plate = cachedSprite(surface, `plate ${seat} ${skin.id}`, () => ({
    reach: { x: PLATE * 0.58, y: PLATE * 0.58 },
    paint({ context, look: { theme } }) {
      const { ink, paper, player } = theme.field;
      const mark = moved(seatMark(seat), 0, seat === 2 ? -9 : 0);
      context.scale(PLATE / 100, PLATE / 100);
      if (theme.world) {
        fill(context, mark, "#fff6a8a6");
        line(context, mark, outlineOf(skin.body), 10);
        line(context, mark, paper, 5);
      } else line(context, mark, theme.scheme === "dark" ? player : ink, 3);
    },
  }));
  drawSprite(surface, plate, ...head);
}

interface NameTag extends Tag {
  readonly text: string;
  /** A hundredth of its height, in cells. */
  readonly unit: number;
  /** Half its width, in that unit. */
  readonly half: number;
}

function measureTag({ context }: Surface, state: SnakeState, figure: Figure, text: string): NameTag {
  const { isPerson } = figure;
  const unit = (Math.sqrt(state.width * state.height) * TAG_HEIGHT[isPerson ? "person" : "rival"]) / 100;
  context.font = TAG.font;
  const half =
    (context.measureText(text).width + (isPerson ? TAG.mark : 0)) / 2 + TAG.padding - (text ? 0 : 14);
  const gap = CLEARANCE + TAG.pointer * unit;
  return { figure, text, unit, half, halfWidth: half * unit, halfHeight: 50 * unit, gap };
}

/** A lone person's is yellow. Among several people, each has their snake's colour. */
function drawTag(
  surface: Surface,
  { figure, text, unit, half, side, x, y }: NameTag & TagPlace,
  isAlone: boolean,
): void {
  const { seat, skin, isPerson } = figure;
  const [dx, dy] = VECTORS[side];
  const toTip = (dx ? half : 50) + TAG.pointer;
  // The width is in the key, so that the sprite is painted again when the typeface arrives.
  const tag = cachedSprite(surface, `tag ${skin.id} ${text} ${half} ${side}`, () => ({
    reach: { x: (half + TAG.pointer + 12) * unit, y: (62 + TAG.pointer) * unit },
    paint({ context: c, look: { theme } }) {
      const { ink, paper, treat } = theme.field;
      const dark = theme.world ? outlineOf(skin.body) : ink;
      const bright = isAlone ? treat : tint(skin.body, 0.6);
      const [ground, lettering] = isPerson ? [theme.world ? bright : paper, dark] : [dark, paper];
      const pointer = moved("M0 0L62-36V36Z", -dx * toTip, -dy * toTip, angleOf(side));
      const parts = [pointer, roundRect(-half, -50, 2 * half, 100, 40)];
      c.scale(unit, unit);
      line(c, union(...parts), lettering, 14);
      for (const part of parts) fill(c, part, ground);
      if (isPerson) at(c, -half + (text ? 54 : half), 0, 0.6, 0, () => fill(c, seatMark(seat), lettering));
      c.font = TAG.font;
      c.textAlign = "center";
      c.fillStyle = lettering;
      c.fillText(text, isPerson ? TAG.mark / 2 : 0, 23);
    },
  }));
  drawSprite(surface, tag, x, y);
}

/** A lone player is "You" only when about to play, since a run that is paused may be somebody else's replay. */
export function drawTags(
  surface: Surface,
  { state, figures }: Places,
  arena: Arena,
  isAboutToPlay: boolean,
): void {
  const { translate } = surface.look;
  if (!translate) return;
  const tags = figures.flatMap((figure) => {
    const character = arena.contestants[figure.seat]?.character;
    // Later on, their tags would hide what the player needs to see.
    if (character && state.tick > arena.startedAt) return [];
    const person = arena.players > 1 ? String(figure.seat + 1) : isAboutToPlay ? translate("snake.you") : "";
    return measureTag(
      surface,
      state,
      figure,
      character ? translate(`arena.rival.${character.id}.name`) : person,
    );
  });
  for (const tag of placeTags(state, tags).toReversed()) drawTag(surface, tag, arena.players === 1);
}
