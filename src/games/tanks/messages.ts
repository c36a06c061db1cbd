import type { Text } from "../../engine/text.ts";
import type { Gift } from "./rules/waves/formations.ts";
import type { BossName } from "./rules/waves/kinds.ts";

export const messages = {
  name: { en: "Tank Battle", zh: "坦克大战" },
  lives: { en: "Lives", zh: "生命" },
  wave: { en: "Wave", zh: "波次" },
  enraged: { en: "The boss is enraged", zh: "首领狂暴了" },
  endless: { en: "20 waves cleared! Now endless", zh: "20 波全部通过！进入无尽战斗" },
} satisfies Record<string, Text>;

export const GIFT_NAMES: Readonly<Record<Gift, Text>> = {
  spread: { en: "Spread shot", zh: "散射" },
  rapid: { en: "Rapid fire", zh: "速射" },
  shield: { en: "Shield", zh: "护盾" },
  bomb: { en: "Bomb", zh: "炸弹" },
  life: { en: "Extra life", zh: "额外生命" },
};

const BOSS_NAMES: Readonly<Record<BossName, Text>> = {
  fortress: { en: "Fortress", zh: "堡垒" },
  arrowhead: { en: "Arrowhead", zh: "箭镞" },
  hive: { en: "Hive", zh: "蜂巢" },
  eclipse: { en: "Eclipse", zh: "日蚀" },
};

export function livesLeft(lives: number): Text {
  if (lives === 0) return { en: "No lives left", zh: "生命耗尽" };
  return { en: `${lives} ${lives === 1 ? "life" : "lives"} left`, zh: `还剩 ${lives} 条命` };
}

export function waveTitle(wave: number, boss: BossName | undefined): Text {
  if (!boss) return { en: `Wave ${wave}`, zh: `第 ${wave} 波` };
  return { en: `Wave ${wave}: ${BOSS_NAMES[boss].en}`, zh: `第 ${wave} 波：${BOSS_NAMES[boss].zh}` };
}

/** `across` and `down` are in hundredths of the field. */
export function whereabouts(across: number, down: number, enemies: number): Text {
  return {
    en: `Tank ${across}% across and ${down}% down. Enemies on the field: ${enemies}.`,
    zh: `坦克位于横向 ${across}%、纵向 ${down}% 处。场上有 ${enemies} 个敌人。`,
  };
}
