import english from "virtual:locales/en";
import { BadInput } from "../../../src/engine/bad-input.ts";
import { translate } from "../../../src/engine/message.ts";

// Tests read a `BadInput`'s message as a player would, in English.
Object.defineProperty(BadInput.prototype, "message", {
  get() {
    return translate(english("en"), this.reason);
  },
});

// A game's code includes its screens, whose settings have defaults that depend on the browser.
globalThis.navigator ??= { languages: ["en"], maxTouchPoints: 0 };
