import type { Text } from "../../engine/text.ts";

export const messages = {
  challenge: { en: "Challenge", zh: "挑战" },
  invitation: {
    en: "Race this run’s ghost from the same start, or watch it first. Your own run keeps waiting.",
    zh: "从相同的开局与这局的幽灵比一比，也可以先看回放。你自己未完成的那局不受影响。",
  },
  endsRace: { en: "This ends the race that you left unfinished.", zh: "这会结束你上一场未完成的比赛。" },
  endsScoredRace: {
    en: "This ends the race that you left unfinished. Its score still counts.",
    zh: "这会结束你上一场未完成的比赛，其得分仍然有效。",
  },
  race: { en: "Race", zh: "比赛" },
  raceBest: { en: "Race your best", zh: "挑战最佳" },
  watch: { en: "Watch", zh: "观看" },
  ghostRace: { en: "Race against a ghost", zh: "幽灵比赛" },
  daily: { en: "Daily challenge", zh: "每日挑战" },
} satisfies Record<string, Text>;
