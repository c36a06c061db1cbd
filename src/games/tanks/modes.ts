import type { Mode } from "../../kit/game.ts";
import { stageOriginal, stageWaves } from "./scenes.ts";

export const modes: readonly Mode[] = [
  {
    id: "original",
    name: { en: "Original", zh: "原版" },
    summary: {
      en: "Keep rolling, line up your shots, and dodge what falls.",
      zh: "坦克不停前进，瞄准目标，躲开落下的敌人。",
    },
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
    name: { en: "Waves", zh: "闯关" },
    summary: {
      en: "Hold or drag to move. Twenty waves, four bosses, then endless.",
      zh: "按住或拖动来移动。二十波敌人、四个首领，之后永无止境。",
    },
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
