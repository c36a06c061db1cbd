import type { VNode } from "preact";
import { useTranslator } from "../../../app/hooks.ts";
import { nested } from "../../../engine/message.ts";
import { medalDesign } from "../art/designs.ts";
import type { Difficulty, RegionName } from "../rules/waves/choices.ts";
import { Toy } from "./toy.tsx";
import "./medal.css";

/** One that is not won is an empty socket. `--medal` is its height. */
export function Medal({ difficulty, isWon = true }: { difficulty: Difficulty; isWon?: boolean }): VNode {
  return isWon ? (
    <Toy design={medalDesign(difficulty)} name={difficulty} class="medal" />
  ) : (
    <i class="medal" />
  );
}

/** One that a run has won, with its name for a screen reader. */
export function RegionMedal({ region, difficulty }: { region: RegionName; difficulty: Difficulty }): VNode {
  const { t } = useTranslator();
  return (
    <span
      role="img"
      aria-label={t("tanks.result.medal", { region: nested(`tanks.region.${region}`), difficulty })}
    >
      <Medal difficulty={difficulty} />
    </span>
  );
}
