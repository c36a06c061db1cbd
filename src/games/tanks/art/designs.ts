import type { SpriteDesign } from "../../../render/sprite-cache.ts";
import type { Difficulty, PickupKind, UpgradeName } from "../rules/waves/choices.ts";
import type { KindName } from "../rules/waves/enemies/kind.ts";
import type { CoverKind } from "../rules/waves/regions/region.ts";
import { coverPiece } from "./cover.ts";
import { posedEnemy } from "./enemies/poses.ts";
import { medalPiece, THREE_SHELLS, upgradeTile } from "./icons.ts";
import { plainDesign, toyDesign } from "./kit/piece.ts";
import { pickupPiece } from "./pickups.ts";
import type { UpgradeLevels } from "./tank/build.ts";
import { PAINTS, type Paint, paintOf } from "./tank/paints.ts";
import { tankPiece } from "./tank/tank.ts";

// The toys as the menus show them.

export function enemyDesign(kind: KindName, elite = false): SpriteDesign {
  return posedEnemy(kind, { elite });
}

export function coverDesign(kind: CoverKind): SpriteDesign {
  return toyDesign(coverPiece(kind, false));
}

export function pickupDesign(kind: PickupKind): SpriteDesign {
  return toyDesign(pickupPiece(kind));
}

export function upgradeDesign(name: UpgradeName): SpriteDesign {
  return plainDesign(upgradeTile(name));
}

export function paintedTankDesign(paint: Paint, upgrades: UpgradeLevels = {}): SpriteDesign {
  return toyDesign(tankPiece({ upgrades, paint }));
}

/** In the paint that its seat wears. */
export function tankDesign(upgrades: UpgradeLevels, seat: number): SpriteDesign {
  return {
    reach: paintedTankDesign(PAINTS.clover, upgrades).reach,
    paint: (surface) => paintedTankDesign(paintOf(seat, surface.look), upgrades).paint(surface),
  };
}

export function medalDesign(difficulty: Difficulty): SpriteDesign {
  return plainDesign(medalPiece(difficulty));
}

export function specialDesign(): SpriteDesign {
  return plainDesign(THREE_SHELLS);
}
