import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { steer, useApp } from "../../../../app/app.ts";
import { useTranslator } from "../../../../app/hooks.ts";
import { controlsOfKey, pressesShortcut } from "../../../../app/preferences.ts";
import { type Message, message, nested } from "../../../../engine/message.ts";
import type { OverlayProps } from "../../../../game/overlay.ts";
import { ICONS, Icon } from "../../../../ui/components/icon.tsx";
import { tankDesign, upgradeDesign } from "../../art/designs.ts";
import { CHOICES, shortcuts } from "../../definition/controller.ts";
import { TOP_LEVEL, UPGRADE_NAMES, type UpgradeName } from "../../rules/waves/choices.ts";
import { nextLevel, picksLeft } from "../../rules/waves/offers.ts";
import { isEndless, regionOf } from "../../rules/waves/progress.ts";
import type { WavesState, WaveTank } from "../../rules/waves/state.ts";
import { Toy } from "../toy.tsx";
import { Hearts, heartsOf } from "./hearts.tsx";
import "./offer-dialog.css";

function Pips({ had, next = 0 }: { had: number; next?: number }): VNode {
  return (
    <span class="pips">
      {Array.from({ length: TOP_LEVEL }, (_, index) => (
        <i key={index} class={index < had ? "had" : index < next ? "next" : ""} />
      ))}
    </span>
  );
}

interface CardProps {
  readonly name: UpgradeName;
  readonly level: number;
  readonly isChosen: boolean;
  readonly onChoose: () => void;
  readonly onTake: () => void;
}

/** A tap, or the focus of a key or a gamepad, tries it on. Pressing it then takes it. */
function PartCard({ name, level, isChosen, onChoose, onTake }: CardProps): VNode {
  const { t } = useTranslator();
  return (
    <button
      type="button"
      class="button part-card"
      aria-pressed={isChosen}
      onFocus={({ currentTarget }) => currentTarget.matches(":focus-visible") && onChoose()}
      onClick={isChosen ? onTake : onChoose}
    >
      <span class="part-art">
        <Toy design={upgradeDesign(name)} name={name} />
      </span>
      <b>{t(`tanks.upgrade.${name}.name`)}</b>
      <small>{t(`tanks.upgrade.${name}.summary`)}</small>
      <span class="unseen">{t("tanks.offer.level", { level })}</span>
      <Pips had={level - 1} next={level} />
    </button>
  );
}

function FittedParts({ upgrades }: Pick<WaveTank, "upgrades">): VNode {
  const { t } = useTranslator();
  const names = UPGRADE_NAMES.filter((name) => upgrades[name]);
  return (
    <div class="fitted-parts">
      {names.length > 0 && <b>{t("tanks.offer.fitted")}</b>}
      {names.map((name) => (
        <span
          key={name}
          role="img"
          aria-label={`${t(`tanks.upgrade.${name}.name`)} ${t("tanks.offer.level", { level: upgrades[name] ?? 0 })}`}
        >
          <Toy design={upgradeDesign(name)} name={name} />
          <Pips had={upgrades[name] ?? 0} />
        </span>
      ))}
    </div>
  );
}

/** What has earned the pick. */
function occasionOf(state: WavesState, tank: WaveTank): Message {
  if (state.wave >= state.firstWave) return message("tanks.offer.cleared", { wave: state.wave });
  const place = isEndless(state) ? "tanks.offer.endless" : (`tanks.region.${regionOf(state)}` as const);
  return message("tanks.offer.picksLeft", { place: nested(place), picks: picksLeft(state, tank) });
}

/** The steering keys of either player move along the cards. */
function moveFocus(dialog: HTMLElement, by: number): void {
  const cards = [...dialog.querySelectorAll<HTMLElement>(".part-card")];
  const index = cards.findIndex((card) => card.matches('[aria-pressed="true"]'));
  cards.at(index < 0 ? (by > 0 ? 0 : -1) : (index + by) % cards.length)?.focus({ focusVisible: true });
}

function Offer({ state, tank }: { state: WavesState; tank: WaveTank }): VNode {
  const app = useApp();
  const { t } = useTranslator();
  const ref = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const [chosen, setChosen] = useState<UpgradeName>();
  const { seat, upgrades } = tank;
  const offer = tank.offer ?? [];
  const tried = chosen ? { ...upgrades, [chosen]: nextLevel(tank, chosen) } : upgrades;
  useLayoutEffect(() => ref.current?.focus({ preventScroll: true }), []);

  function take(name: UpgradeName | undefined): void {
    const control = name && CHOICES[offer.indexOf(name)];
    if (control) steer(app, { kind: "press", control, seat });
  }

  /** An offer is in a random order, so its first is as good as a draw. */
  function takeTheRest(): void {
    for (let left = picksLeft(state, tank); left > 0; left--)
      steer(app, { kind: "press", control: CHOICES[0], seat });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const [control] = controlsOfKey(app.settings, event);
    const by =
      control === "right" || control === "down" ? 1 : control === "left" || control === "up" ? -1 : 0;
    if (by !== 0 && !event.repeat && ref.current) moveFocus(ref.current, by);
    // Whoever has the letter keys has no Enter within reach.
    else if (!event.repeat && pressesShortcut(app.settings, event, shortcuts(state)[1])) take(chosen);
  }

  return (
    <dialog
      open
      ref={ref}
      class="offer"
      dir="ltr"
      data-seat={seat}
      tabIndex={-1}
      aria-labelledby={heading}
      onKeyDown={onKeyDown}
      onPointerDown={(event) => event.stopPropagation()}
    >
      <header>
        <p>{t(occasionOf(state, tank))}</p>
        <h2 id={heading} class="lettering">
          {state.tanks.length > 1 ? t("tanks.offer.titleFor", { number: seat + 1 }) : t("tanks.offer.title")}
        </h2>
        <Hearts {...heartsOf(tank)} />
      </header>
      <div class="pedestal">
        <Toy key={chosen} design={tankDesign(tried, seat)} name={JSON.stringify([tried, seat])} />
      </div>
      <div class="part-cards">
        {offer.map((name) => (
          <PartCard
            key={name}
            name={name}
            level={nextLevel(tank, name)}
            isChosen={name === chosen}
            onChoose={() => setChosen(name)}
            onTake={() => take(name)}
          />
        ))}
      </div>
      <FittedParts upgrades={upgrades} />
      <div class="offer-actions">
        {picksLeft(state, tank) > 1 && (
          <button type="button" class="button" onClick={takeTheRest}>
            {t("tanks.offer.pickForMe")}
          </button>
        )}
        <button type="button" class="button primary large" disabled={!chosen} onClick={() => take(chosen)}>
          {t("tanks.offer.boltOn")}
        </button>
        <button
          type="button"
          class="button round offer-pause"
          aria-label={t("app.pause")}
          onClick={() => steer(app, { kind: "press", control: "pause" })}
        >
          <Icon path={ICONS.pause} />
        </button>
      </div>
    </dialog>
  );
}

/** Two players pick in turn. Each offer is a dialog of its own, so that a double tap cannot take two. */
export function OfferDialog({ state }: OverlayProps<WavesState>): VNode | null {
  const tank = state().tanks.find(({ offer }) => offer);
  return tank ? <Offer key={`${tank.seat} ${picksLeft(state(), tank)}`} state={state()} tank={tank} /> : null;
}
