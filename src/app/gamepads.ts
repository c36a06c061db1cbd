import { type Direction, isDirection } from "../engine/direction.ts";
import type { Shortcut } from "../game/game.ts";
import type { Intent, Steering } from "../game/intent.ts";
import { watchGamepads } from "../input/gamepad.ts";
import { shortcutsOf } from "../session/active-run.ts";
import { isPlaySession } from "../session/inspect.ts";
import type { Session } from "../session/session.ts";
import { type App, steer } from "./app.ts";
import { seatGamepads } from "./seating.ts";

const FOCUSABLE = "a[href], button, input, select, summary, [tabindex='0']";
/** A long list, such as a map's trail, which the focus enters at what is chosen and not at an end. */
const ENTERED_AT_CHOICE = "[data-entered-at-choice]";

function focusables(): HTMLElement[] {
  const scope = document.querySelector("dialog:modal") ?? document.querySelector("dialog[open]") ?? document;
  return [...scope.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (element) => !element.matches(":disabled") && element.getClientRects().length > 0,
  );
}

/** Moves a slider or a list by one, as its arrow keys would. Returns false for any other element. */
function adjust(element: Element | null, by: number): boolean {
  if (element instanceof HTMLInputElement && element.type === "range") {
    element.valueAsNumber += by * Math.ceil(Number(element.max) / 50);
  } else if (element instanceof HTMLSelectElement) {
    element.selectedIndex = (element.selectedIndex + by + element.length) % element.length;
  } else {
    return false;
  }
  for (const type of ["input", "change"]) element.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

function moveFocus(direction: Direction): void {
  const focused = document.activeElement;
  const onward = focused?.closest<HTMLElement>("[dir=ltr], [dir=rtl]")?.dir === "rtl" ? "left" : "right";
  const by = direction === "down" || direction === onward ? 1 : -1;
  const sideways = direction === "left" || direction === "right";
  if (sideways && adjust(focused, by)) return;
  const all = focusables();
  const index = focused instanceof HTMLElement ? all.indexOf(focused) : -1;
  const first = all.find((element) => element.matches(".primary")) ?? all[0];
  const next = index < 0 ? first : all.at((index + by) % all.length);
  const list = next?.closest(ENTERED_AT_CHOICE);
  const chosen = list?.contains(focused) ? null : list?.querySelector<HTMLElement>("[aria-pressed=true]");
  (chosen ?? next)?.focus({ focusVisible: true });
}

function confirm(): void {
  const focused = document.activeElement;
  if (focused instanceof HTMLElement && focused.matches(FOCUSABLE)) focused.click();
  // A dialog that keeps the focus on itself has a choice to make, which a button that is being hammered must not begin.
  else if (!(focused instanceof HTMLDialogElement)) moveFocus("down");
}

function shortcutOn(session: Session | null, button: string): Shortcut | undefined {
  const shortcuts = session && isPlaySession(session) ? shortcutsOf(session.active) : [];
  return shortcuts.find(({ gamepad }) => gamepad === button);
}

function workMenus({ router }: App, control: string): void {
  const modal = document.querySelector<HTMLDialogElement>("dialog:modal");
  if (isDirection(control)) moveFocus(control);
  else if (control === "confirm") confirm();
  else if (modal) modal.close();
  else if (router.route.peek().path.length > 0) router.back();
}

/** Gamepads steer the run while there is one to steer, and the menus otherwise. */
export function connectGamepads(app: App): void {
  const { session, pads, onPadPress } = app;
  const steering = (): Steering | null | undefined => session.peek()?.steering();
  /** What a gamepad holds is let go in the seat where it was pressed. */
  const pressedIn = new Map<string, number>();

  /** A lone player has every gamepad. Among several, one that has no seat gives -1. */
  function seatOf(index: number): number {
    return pads.peek().length > 1 ? pads.peek().findIndex((pad) => pad?.index === index) : 0;
  }

  function onIntent(intent: Intent, index: number): void {
    if (intent.kind === "drag") return;
    const { control, kind } = intent;
    if (kind === "press" && onPadPress.peek()?.(index, control)) return;
    // A lone player may use any gamepad, and the one that they used last is the one to miss.
    if (kind === "press" && pads.peek().length === 1 && pads.peek()[0]?.index !== index)
      pads.value = [{ index, isGone: false }];
    if (control === "pause") {
      steer(app, intent);
      return;
    }
    const key = `${index} ${control}`;
    if (kind === "press") pressedIn.set(key, seatOf(index));
    const seat = pressedIn.get(key) ?? -1;
    const isSteering = Boolean(steering());
    const meant = isDirection(control) ? control : isSteering && shortcutOn(session.peek(), control)?.control;
    // A run that stands still must know what is held when it goes on.
    if (meant && seat >= 0)
      steer(app, { kind: kind === "press" && !isSteering ? "held" : kind, control: meant, seat });
    if (kind === "press" && !isSteering) workMenus(app, control);
  }

  watchGamepads({ steering: () => steering() ?? "turns", onIntent, onConnected: seatGamepads(app) });
}
