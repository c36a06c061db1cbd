import type { Outfit } from "../../../render/surface.ts";
import type { Character } from "../rules/arena/cast.ts";
import { playersOf } from "../rules/choices.ts";
import { levelOf } from "../rules/journey/layout.ts";
import type { BossName } from "../rules/journey/level.ts";
import type { SnakeState } from "../rules/state.ts";
import { HATS } from "./hats.ts";
import { MOTIFS } from "./motifs.ts";
import { type Hue, mirrored, SKINS, type Skin, type SkinId, wornSkin } from "./skins.ts";

/** Each one's motif is its seat's mark. */
const PEOPLE: readonly Skin[] = [
  SKINS.sprout,
  SKINS.coral,
  { id: "third", hue: "yellow", body: "#ffcb29", mark: "#7a3fc4", motif: MOTIFS.triangles },
  SKINS.bluebell,
];

const RIVALS: Readonly<Record<Character["id"], Skin>> = {
  munch: SKINS.tango,
  pudding: SKINS.sweetheart,
  fang: SKINS.dragon,
  dart: SKINS.bumble,
  jitter: SKINS.robo,
  wisp: SKINS.rainbow,
  ivy: SKINS.fern,
  moss: {
    id: "moss",
    hue: "brown",
    body: "#a8703f",
    mark: "#b5e05a",
    motif: MOTIFS.patches,
    hat: HATS.toadstool,
  },
};

export const BOSS_SKINS: Readonly<Record<BossName, Skin>> = {
  ...SKINS,
  bluebell: { ...SKINS.bluebell, id: "bluebell with a bow", hat: HATS.pinkBow },
};

export function rivalSkin({ id, habit }: Character): Skin {
  return { ...RIVALS[id], id: `rival ${id}`, habit };
}

/** The hues that pass for a hue at a glance, in a crowd. */
const LOOKALIKES: Readonly<Partial<Record<Hue, readonly Hue[]>>> = {
  yellow: ["orange"],
  orange: ["yellow", "red"],
  red: ["orange", "pink"],
  pink: ["red"],
  purple: ["indigo"],
  indigo: ["purple", "blue"],
  blue: ["indigo", "teal"],
};

/**
 * A skin whose hue an earlier one has, or a rival's that would pass for the first, keeps its motif, hat and face, in
 * colours that nobody has.
 */
function setApart(wanted: readonly Skin[]): Skin[] {
  const worn: Skin[] = [];
  for (const skin of wanted) {
    const barred = (skin.habit && worn[0] && LOOKALIKES[worn[0].hue]) || [];
    const isTaken = ({ hue }: Skin): boolean =>
      barred.includes(hue) || [...wanted, ...worn].some((other) => other.hue === hue);
    const spare =
      (barred.includes(skin.hue) || worn.some(({ hue }) => hue === skin.hue)) &&
      [SKINS.starry, ...Object.values(SKINS)].find((one) => !isTaken(one));
    if (!spare) worn.push(skin);
    else
      worn.push({
        ...skin,
        id: `${skin.id} as ${spare.id}`,
        hue: spare.hue,
        body: spare.body,
        mark: spare.mark,
        laterMarks: [],
      });
  }
  return worn;
}

/** What people wear, by seat, when the first has chosen this skin. */
export function peopleSkins(chosen: SkinId = "sprout"): Skin[] {
  return setApart(PEOPLE.with(0, SKINS[chosen]));
}

/** Where several people play, each has the skin of their seat, which its labels and its side of the screen match. */
export function chosenSkin({ config }: SnakeState, outfit: Outfit): SkinId | undefined {
  return playersOf(config) === 1 ? wornSkin(outfit) : undefined;
}

/** What each snake wears, by seat, when the first player has chosen this skin. No two are alike. */
export function skinsOf({ snakes, arena, level, mode }: SnakeState, chosen: SkinId = "sprout"): Skin[] {
  const own = SKINS[chosen];
  if (mode.mirrored) return [own, mirrored(own)];
  const [people, boss] = [peopleSkins(chosen), level && levelOf(level.number).boss];
  return setApart(
    snakes.map(({ isBoss }, seat) => {
      const character = arena?.contestants[seat]?.character;
      if (character) return rivalSkin(character);
      return isBoss && boss ? BOSS_SKINS[boss] : (people[seat] ?? own);
    }),
  );
}
