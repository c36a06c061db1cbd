import type { VNode } from "preact";
import { marked, playerOf } from "../../kit/messages.ts";
import { useApp, useSignal, useWords } from "../hooks.ts";

/** Marks one player's half of a phone that lies between two, in the colour of their piece. */
export function SeatLabel({ seat }: { seat: number }): VNode {
  const { t } = useWords();
  const { player, rival } = useSignal(useApp().look).theme.field;
  const { en, zh } = marked(playerOf(seat), seat);
  return (
    <p class="seat" data-seat={seat} style={{ borderColor: seat === 0 ? player : rival }}>
      {t({ en: `${en}: swipe on this half`, zh: `${zh}：在这一半滑动` })}
    </p>
  );
}

/** Tints each player's half of the screen in their colour. The halves meet at the middle of the field. */
export function Halves(): VNode {
  const { player, rival } = useSignal(useApp().look).theme.field;
  return <div class="halves" style={{ "--first": player, "--second": rival }} />;
}
