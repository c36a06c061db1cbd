import type { VNode } from "preact";
import { useApp } from "../../../app/app.ts";
import { useTranslator } from "../../../app/hooks.ts";
import { message } from "../../../engine/message.ts";
import { marked } from "../../../game/game.ts";
import "./seats.css";

/** Marks one player's half of a phone that lies between two, in the colour of their piece. */
export function SeatLabel({ seat }: { seat: number }): VNode {
  const { t } = useTranslator();
  const { player, rival } = useApp().look.value.theme.field;
  const name = t(marked(message("app.player", { number: seat + 1 }), seat));
  return (
    <p class="seat" data-seat={seat} style={{ borderColor: seat === 0 ? player : rival }}>
      {t("app.swipeThisHalf", { player: name })}
    </p>
  );
}

/** Tints each player's half of the screen in their colour. The halves meet at the middle of the field. */
export function Halves(): VNode {
  const { player, rival } = useApp().look.value.theme.field;
  return <div class="halves" style={{ "--first": player, "--second": rival }} />;
}
