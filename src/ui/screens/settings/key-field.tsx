import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useSetting, useTranslator } from "../../../app/hooks.ts";
import { KEYS } from "../../../app/preferences.ts";
import {
  CONTROLS,
  type Control,
  controlsOf,
  DEFAULT_KEYS,
  FIXED_KEYS,
  hasModifier,
} from "../../../input/keys.ts";
import { printedName } from "../../../input/layout.ts";

/** Keys that the browser or the menus need. */
const RESERVED = /^(Tab|Enter|Shift|Control|Alt|AltGraph|Meta|CapsLock|F\d+)$/;

export function KeyField(): VNode {
  const { t } = useTranslator();
  const [keys, setKeys] = useSetting(KEYS);
  const [listening, setListening] = useState<Control>();
  const [refused, setRefused] = useState(false);

  function bind(control: Control, event: KeyboardEvent): void {
    const reserved = RESERVED.test(event.key) || hasModifier(event);
    // Tab and Escape are ways out, and no choice of a key.
    setRefused((reserved || event.key in FIXED_KEYS) && !["Tab", "Escape"].includes(event.key));
    if (event.key === "Enter") event.preventDefault();
    if (reserved) return;
    event.preventDefault();
    setListening(undefined);
    if (event.key in FIXED_KEYS) return;
    // A control that had this key takes the one that is given up, so that none is left without.
    const swapped = controlsOf(keys, event).map((other) => [other, keys[control]]);
    const key = /^\p{L}$/u.test(event.key) ? event.key.toLowerCase() : event.code;
    setKeys({ ...keys, ...Object.fromEntries(swapped), [control]: key });
  }

  return (
    <fieldset>
      <legend>{t("settings.keys")}</legend>
      <div class="tiles">
        {CONTROLS.map((control) => (
          <button
            key={control}
            type="button"
            class="button key"
            onClick={({ currentTarget }) => {
              // Safari does not focus a button on a click.
              currentTarget.focus();
              setListening(control);
              setRefused(false);
            }}
            onBlur={() => setListening(undefined)}
            onKeyDown={(event) => listening === control && bind(control, event)}
          >
            {t(`app.${control}`)}{" "}
            <kbd aria-live="polite">
              {listening === control ? t("settings.pressKey") : printedName(keys[control])}
            </kbd>
          </button>
        ))}
      </div>
      {refused && (
        <p class="notice" role="alert">
          {t("settings.keyRefused")}
        </p>
      )}
      <p class="line">
        <small>{t("settings.fixedKeys")}</small>
        <button type="button" class="button quiet" onClick={() => setKeys(DEFAULT_KEYS)}>
          {t("settings.resetKeys")}
        </button>
      </p>
    </fieldset>
  );
}
