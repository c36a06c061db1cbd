import type { Mode } from "../../../game/game.ts";
import { stageOriginal, stageWaves } from "./illustrations.ts";

export const modes: readonly Mode[] = [
  {
    id: "original",
    name: "tanks.mode.original.name",
    summary: "tanks.mode.original.summary",
    picture: stageOriginal({
      size: [300, 200],
      tank: [125, 152],
      enemies: [
        ["circle", 50, 125, 36],
        ["triangle", 56, 232, 96],
        ["rectangle", 29, 42, 108],
      ],
      bullets: [[125, 92]],
    }),
  },
  {
    id: "waves",
    name: "tanks.mode.waves.name",
    summary: "tanks.mode.waves.summary",
    picture: stageWaves({
      size: [240, 160],
      tank: [120, 128],
      enemies: [
        ["gunner", 120, 30],
        ["dart", 42, 52],
        ["mine", 198, 56],
      ],
      bullets: [[120, 82]],
    }),
  },
];
