import type { VNode } from "preact";
import { playerOf } from "../../kit/messages.ts";
import { useApp, useSignal, useWords } from "../hooks.ts";

/** Marks one player's half of a phone that lies between two, in the colour of their piece. */
export function SeatLabel({ seat }: { seat: number }): VNode {
  const { t } = useWords();
  const { player, rival } = useSignal(useApp().look).theme.field;
  const { en, zh } = playerOf(seat);
  return (
    <p class="seat" data-seat={seat} style={{ borderColor: seat === 0 ? player : rival }}>
      {t({ en: `${en}: swipe on this half`, zh: `${zh}：在这一半滑动` })}
    </p>
  );
}
