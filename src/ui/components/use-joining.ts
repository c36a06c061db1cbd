import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useApp } from "../../app/app.ts";
import { KEYS } from "../../app/preferences.ts";
import { CORNERS, type Corner } from "../../engine/corners.ts";
import { isDirection } from "../../engine/direction.ts";
import { hasModifier, readKey } from "../../input/keys.ts";
import { freeCorners, freeKeys, inSeatOrder, type Joined } from "../../input/seats.ts";
import { listen, together } from "../../platform/listen.ts";

/** For this long after somebody joins or leaves, another press there is the second half of a double tap. */
const SETTLE_MS = 600;

export interface Joining {
  /** By seat. */
  readonly people: readonly Joined[];
  /** The set of keys that an empty corner offers. */
  keysAt(corner: Corner): number | undefined;
  /** By touch. */
  join(corner: Corner): void;
  leave(corner: Corner): void;
}

/** Lets people join by their keys or a gamepad's A, and leave by Backspace or its B. Its Start is `onStart`. */
export function useJoining(onStart: (joined: readonly Joined[]) => void): Joining {
  const { settings, onPadPress, isSideways } = useApp();
  /** In the order in which they came. */
  const joined = useSignal<readonly Joined[]>([]);
  const changedAt = useRef(new Map<Corner, number>()).current;
  const isSettling = (corner: Corner): boolean =>
    performance.now() - (changedAt.get(corner) ?? -Infinity) < SETTLE_MS;
  const emptyCorners = (): Corner[] => freeCorners(joined.value);
  const start = useRef(() => {});
  start.current = () => onStart(inSeatOrder(joined.value, isSideways.value));

  function change(corner: Corner, next: readonly Joined[]): void {
    changedAt.set(corner, performance.now());
    joined.value = next;
  }

  function remove(corner: Corner): void {
    change(
      corner,
      joined.value.filter((one) => one.corner !== corner),
    );
  }

  function add(corner: Corner | undefined, device: Omit<Joined, "corner">): void {
    if (corner !== undefined && emptyCorners().includes(corner))
      change(corner, [...joined.value, { ...device, corner }]);
  }

  /** A corner keeps its own set while that is free, so that what it offers does not move about. */
  function keysAt(corner: Corner): number | undefined {
    const [own, free] = [CORNERS.indexOf(corner), freeKeys(joined.value)];
    return free.includes(own) ? own : free.find((set) => !emptyCorners().includes(CORNERS[set] ?? corner));
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (hasModifier(event) || event.repeat) return;
    const { set, controls } = readKey(settings.get(KEYS), event);
    const last = joined.value.at(-1);
    if (event.key === "Backspace" && last) remove(last.corner);
    if (!controls.some(isDirection) || !freeKeys(joined.value).includes(set)) return;
    const empty = emptyCorners();
    add(empty.find((corner) => keysAt(corner) === set) ?? empty[0], { keys: set });
  }

  function onPad(pad: number, control: string): boolean {
    const own = joined.value.find((one) => one.pad === pad);
    if (control === "pause" && own) start.current();
    else if (control === "back" && own) remove(own.corner);
    // B goes back only from an empty screen, and not as the second half of the press that emptied it.
    else if (control === "back") return joined.value.length > 0 || CORNERS.some(isSettling);
    else if (own) return isSettling(own.corner);
    else if (emptyCorners().length === 0) return false;
    else add(emptyCorners()[0], { pad });
    return true;
  }

  useLayoutEffect(() => {
    onPadPress.value = onPad;
    return together(listen(window, { keydown: onKeyDown }), () => {
      onPadPress.value = null;
    });
  }, []);

  return {
    people: inSeatOrder(joined.value, isSideways.value),
    keysAt,
    join: (corner) => isSettling(corner) || add(corner, {}),
    leave: (corner) => isSettling(corner) || remove(corner),
  };
}
