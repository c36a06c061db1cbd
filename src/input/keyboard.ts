import { isDirection } from "../engine/direction.ts";
import type { Shortcut } from "../game/game.ts";
import type { Emit } from "../game/intent.ts";
import { listen, type Teardown, together } from "../platform/listen.ts";
import { hasModifier, type KeyMap, latinKey, readKey } from "./keys.ts";

/** Enter belongs to the focused button, and in a dialog so does Space. */
function pressesButton({ key, target }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  return key === "Enter" ? target.matches("button, a") : key === " " && target.matches("dialog button");
}

/** `sets` has each seat's set of steering keys. Any other set does nothing. */
export function watchKeyboard(
  keys: KeyMap,
  sets: readonly number[],
  shortcuts: readonly Shortcut[],
  emit: Emit,
): Teardown {
  /** The direction that each key is holding, since two keys may hold the same one. */
  const held = new Map<string, { readonly control: string; readonly seat: number }>();

  function release(code: string): void {
    const gone = held.get(code);
    held.delete(code);
    if (
      gone &&
      ![...held.values()].some(({ control, seat }) => control === gone.control && seat === gone.seat)
    )
      emit({ kind: "release", ...gone });
  }

  function releaseAll(): void {
    for (const code of [...held.keys()]) release(code);
  }

  const stop = listen(window, {
    keydown(event) {
      if (hasModifier(event) || document.querySelector("dialog:modal")) return;
      const { set, controls } = readKey(keys, event);
      const seat = sets.indexOf(set);
      const own = controls.filter((control) => seat >= 0 || !isDirection(control));
      const shortcut = shortcuts.find((candidate) => candidate.keys.includes(latinKey(event)));
      const direction = own.find(isDirection);
      if (event.repeat && direction && !held.has(event.code)) {
        held.set(event.code, { control: direction, seat });
        emit({ kind: "held", control: direction, seat });
      }
      // A key that was already down when a dialog opened must not press its button by repeating.
      if (event.repeat && (own.length > 0 || event.key === "Enter")) return event.preventDefault();
      if (pressesButton(event)) return;
      if (shortcut || own.length > 0) event.preventDefault();
      if (shortcut && own.length === 0)
        emit({ kind: "press", control: shortcut.control, seat: shortcut.seat ?? 0 });
      for (const control of own) {
        if (isDirection(control)) held.set(event.code, { control, seat });
        emit({ kind: "press", control, seat });
      }
    },
    keyup: ({ code }) => release(code),
    blur: releaseAll,
  });
  return together(stop, releaseAll);
}
