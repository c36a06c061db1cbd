import type { VNode } from "preact";
import { useCallback } from "preact/hooks";
import { useApp } from "../../../../app/app.ts";
import { useTranslator } from "../../../../app/hooks.ts";
import type { Message } from "../../../../engine/message.ts";
import { SEAT_MARKS } from "../../../../game/seats.ts";
import type { Look } from "../../../../render/surface.ts";
import { Art } from "../../../../ui/components/art.tsx";
import { mascotsOf } from "../../art/mascot.ts";
import { facePortrait } from "../../art/portraits.ts";
import { chosenSkin, skinsOf } from "../../art/seat-skins.ts";
import type { Skin } from "../../art/skins.ts";
import { snakeName } from "../../definition/names.ts";
import { playersOf } from "../../rules/choices.ts";
import type { SnakeState } from "../../rules/state.ts";
import { colorOf as flatColorOf } from "../../view/flat/body.ts";
import "./portrait.css";

export interface Entrant {
  readonly seat: number;
  readonly skin: Skin;
  readonly isPerson: boolean;
  readonly name: Message;
}

export function entrantsOf(state: SnakeState, { outfit }: Look, watched = false): Entrant[] {
  return skinsOf(state, chosenSkin(state, outfit)).map((skin, seat) => ({
    seat,
    skin,
    isPerson: seat < playersOf(state.config),
    name: snakeName(state, seat, watched),
  }));
}

export function colorOf({ seat, skin, isPerson }: Entrant, look: Look): string {
  return look.theme.world
    ? skin.body
    : flatColorOf({ look }, { isRival: !isPerson, markedSeat: seat, isPale: false });
}

interface Props {
  readonly snake: Entrant;
  /** A face, or with `isWhole` the whole snake from the side. */
  readonly mood?: "watching" | "cheering" | "dizzy";
  readonly isWhole?: boolean;
}

/** A flat theme has no pictures, so there it is a person's mark or a rival's initial. */
export function Portrait({ snake, mood = "watching", isWhole = false }: Props): VNode {
  const look = useApp().look.value;
  const { t } = useTranslator();
  const { seat, skin, isPerson, name } = snake;
  const load = useCallback(
    async () => (isWhole ? mascotsOf(skin)[mood === "dizzy" ? mood : "cheering"] : facePortrait(skin, mood)),
    [skin.id, mood, isWhole],
  );
  return (
    <span class="portrait" aria-hidden="true" style={{ "--coat": colorOf(snake, look) }}>
      {look.theme.world ? (
        <Art load={load} />
      ) : (
        <i data-sign={isPerson ? SEAT_MARKS[seat] : [...t(name)][0]} />
      )}
    </span>
  );
}
