import { isDirection } from "../engine/direction.ts";
import type { Shortcut } from "../game/game.ts";
import type { Emit } from "../game/intent.ts";
import type { Teardown } from "../platform/listen.ts";
import { listen, together } from "../platform/listen.ts";
import { controlsOf, FIXED_KEYS, type KeyMap } from "./keys.ts";

/** In a dialog, Space belongs to the focused button. */
function pressesButton({ key, target }: KeyboardEvent): boolean {
  return key === " " && target instanceof Element && target.matches("dialog button");
}

export function watchKeyboard(keys: KeyMap, shortcuts: readonly Shortcut[], emit: Emit): Teardown {
  /** The direction that each key is holding, since two keys may hold the same one. */
  const held = new Map<string, string>();
  function releaseAll(): void {
    for (const control of held.values()) emit({ kind: "release", control });
    held.clear();
  }
  const stop = listen(window, {
    keydown(event) {
      if (event.ctrlKey || event.altKey || event.metaKey || document.querySelector("dialog:modal")) return;
      const own = controlsOf(keys, event);
      const shortcut = shortcuts.find((candidate) => candidate.keys.includes(event.key));
      const controls = own.length === 0 && shortcut ? [shortcut.control] : own;
      const direction = own.find(isDirection);
      if (event.repeat && direction && !held.has(event.code)) {
        held.set(event.code, direction);
        emit({ kind: "held", control: direction });
      }
      // A key that was already down when a dialog opened must not press its button by repeating.
      if (event.repeat && (own.length > 0 || event.key === "Enter")) return event.preventDefault();
      if (pressesButton(event)) return;
      for (const control of controls) {
        event.preventDefault();
        if (isDirection(control)) held.set(event.code, control);
        // The arrows are the first player's, and the other keys the second's.
        emit({ kind: "press", control, seat: event.key in FIXED_KEYS ? 0 : 1 });
      }
    },
    keyup({ code }) {
      const control = held.get(code);
      held.delete(code);
      if (control && ![...held.values()].includes(control)) emit({ kind: "release", control });
    },
    blur: releaseAll,
  });
  return together(stop, releaseAll);
}
