import { effect } from "@preact/signals";
import { playEffect } from "../audio/effects.ts";
import type { WithAudio } from "../audio/player.ts";
import { createSynth, type Synth, type WithSynth } from "../audio/synth.ts";
import { listen, type Teardown, together } from "../platform/listen.ts";
import type { App } from "./app.ts";
import { connectEffects } from "./sound-effects.ts";
import { connectMusic } from "./sound-music.ts";

/** The D-pad is tapped blind, and its turns have their own sound. */
const BUTTONS = ":is(button, a[href], summary):not([data-tapped-blind] *)";
const CHOICES = "select, [type=radio], [type=checkbox], [type=range]";

/** It hears an event after the control has acted on it, so muting is silent and unmuting is not. */
function onControlUsed(callback: () => void): Teardown {
  const within =
    (selector: string) =>
    ({ target }: Event): void => {
      if (target instanceof Element && target.closest(selector)) callback();
    };
  return listen(window, { click: within(BUTTONS), change: within(CHOICES) });
}

/** Gives the menus and every run their sounds. */
export function connectSound({ settings, session }: App, withAudio: WithAudio): void {
  let synth: Synth | undefined;
  const withSynth: WithSynth = (work) =>
    withAudio((context) => {
      synth ??= createSynth(context);
      work(synth);
    });

  onControlUsed(() => withSynth((ready) => playEffect(ready, "button")));
  effect(() => {
    const shown = session.value;
    if (!shown) return undefined;
    return together(connectEffects(shown, settings, withSynth), connectMusic(shown, settings, withSynth));
  });
}
