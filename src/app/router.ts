import { type ReadonlySignal, signal } from "@preact/signals";
import { withoutPunctuation } from "../engine/link.ts";
import type { Replay } from "../engine/playback.ts";
import type { Sender } from "../engine/sender.ts";
import type { Game } from "../game/game.ts";
import { listen } from "../platform/listen.ts";
import type { ActiveRun } from "../session/active-run.ts";
import type { Result } from "../session/run-saver.ts";

export const HOME = "#/";

/** What one screen hands to the next, where a link cannot hold it. */
export type Payload =
  /** The play screen counts this run down, or the slot's waiting one. Without either it shows that one paused. */
  | { readonly type: "start"; readonly active: ActiveRun }
  | { readonly type: "continue" }
  /** The next level or a new run of the set-up that was chosen last, for the game whose slot it is. */
  | { readonly type: "play" }
  | { readonly type: "replay"; readonly recording: Recording }
  | { readonly type: "result"; readonly result: Result };

export interface Route {
  /** The path's parts, in lower case. */
  readonly path: readonly string[];
  readonly query: string;
  readonly payload?: Payload | undefined;
}

export type Navigate = (hash: string, payload?: Payload) => void;

export interface Router {
  /** `visit` counts up with each screen that is opened. */
  readonly route: ReadonlySignal<Route & { readonly visit: number }>;
  /** Opens a screen on top of this one. */
  readonly open: Navigate;
  /** Opens a screen in place of this one. */
  readonly replace: Navigate;
  /** Rewrites this screen's link, without opening it again. The payload is kept for when Back returns to it. */
  readonly amend: Navigate;
  /** What the browser's back button does, but never out of the app. */
  back(): void;
  /** Goes back if that screen lies under this one, and else opens it in this one's place. */
  returnTo(hash: string): void;
  home(): void;
}

/** A replay to be watched. */
export interface Recording {
  readonly game: Game;
  readonly replay: Replay;
  readonly claimedScore?: number | undefined;
  /** The player's own run has none. */
  readonly sender?: Sender | undefined;
  /** The day whose challenge it was played as. */
  readonly day?: string | undefined;
}

/** What sites and apps add to a link, to count its clicks. */
const TRACKING = /[?&](utm_\w+|fbclid|gclid|msclkid|igshid|igsh|mc_[ce]id|si|from|isappinstalled)=[^&?]*/gi;

/** Chinese runs on after a link without a space, and some apps end one with an unseen character. */
const SENTENCE_GOES_ON = /[\s\p{Cf}\u3000-\u303f\uff00-\uffef].*/su;

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** Reads a link as a chat app may have left it: escaped once more, tracked, or with the end of a sentence on it. */
export function routeOf(hash: string): Route {
  const bare = hash.replaceAll("&amp;", "&").replace(TRACKING, "");
  const unescaped = /[?=]/.test(bare) ? bare : decoded(bare);
  const [, path = "", query = ""] = /^#?(.*?)(?:(?:[?&]|%3f)(.*))?$/is.exec(unescaped) ?? [];
  const parts = withoutPunctuation(decoded(path).replace(SENTENCE_GOES_ON, "")).toLowerCase().split("/");
  return { path: parts.filter(Boolean), query };
}

/** Packed text begins with zlib's header. The last such link counts, since a name before it may look like one. */
const PACKED_LINK = /^.*(#\/[\w-]+(?:\?|%3[fF])[\s>]*e[\s>]*[AFJN].*)/s;

/** The screen that a link in a message leads to. Only a packed one can have been wrapped over several lines. */
export function hashIn(message: string): string | undefined {
  const [, hash] = PACKED_LINK.exec(message) ?? /(#\/\S*)/.exec(message) ?? [];
  return hash?.replace(/\s+/g, "%20");
}

/** A history entry's state. One that a link has just made has none. */
interface Entry {
  /** The hash of the screen under it. The one where the visit began has none. */
  readonly under?: string;
  readonly depth?: number;
}

const currentEntry = (): Entry => history.state ?? {};

export function createRouter(): Router {
  let hash = location.hash || HOME;
  let { depth = 0 } = currentEntry();
  const route = signal({ ...routeOf(hash), visit: 0 });
  /** The last payload that was kept under each path. */
  const kept = new Map<string, Payload | undefined>();
  /** Going back takes a moment, in which a second tap must not go back again. */
  let goingBack = false;
  /** Whether the browser has left this screen's entry, and has been sent back to it. */
  let staying = false;

  const pathOf = (link: string): string => routeOf(link).path.join("/");
  const nextEntry = (): Entry => ({ under: hash, depth: depth + 1 });

  function show(next: string, payload: Payload | undefined): void {
    hash = next;
    depth = currentEntry().depth ?? depth;
    route.value = { ...routeOf(next), payload, visit: route.peek().visit + 1 };
  }

  function replace(next: string, payload?: Payload): void {
    history.replaceState(history.state, "", next);
    show(next, payload);
  }

  function goBack(): void {
    if (!goingBack) history.back();
    goingBack = true;
  }

  function returnTo(link: string): void {
    if (currentEntry().under === link) goBack();
    else replace(link);
  }

  /** Android's Back closes a modal dialog by itself. Any other browser's moves in history, which is undone here. */
  function onTraversal(): void {
    const modal = document.querySelector<HTMLDialogElement>("dialog:modal");
    const stepsBack = depth - (currentEntry().depth ?? depth);
    staying = modal !== null && stepsBack > 0 && !goingBack;
    goingBack = false;
    if (staying) {
      modal?.close();
      history.go(stepsBack);
    } else depth -= stepsBack;
  }

  if (currentEntry().depth === undefined) history.replaceState({ depth }, "");
  listen(window, {
    popstate: onTraversal,
    pageshow() {
      goingBack = false;
    },
    hashchange() {
      if (currentEntry().depth === undefined) history.replaceState(nextEntry(), "");
      const next = location.hash || HOME;
      if (next !== hash && !staying) show(next, kept.get(pathOf(next)));
    },
  });
  return {
    route,
    replace,
    returnTo,
    open(next, payload) {
      history.pushState(nextEntry(), "", next);
      show(next, payload);
    },
    amend(next, payload) {
      history.replaceState(history.state, "", next);
      hash = next;
      kept.set(pathOf(next), payload);
    },
    back: () => (currentEntry().under ? goBack() : replace(HOME)),
    home: () => returnTo(HOME),
  };
}
