import { withoutPunctuation } from "../engine/link.ts";
import { listen } from "../kit/listen.ts";
import { type Signal, signal } from "../kit/signal.ts";

export const HOME = "#/";

export interface Router {
  readonly hash: Signal<string>;
  /** Opens a screen on top of this one. */
  open(hash: string): void;
  /** Opens a screen in place of this one. */
  replace(hash: string): void;
  /** Rewrites this screen's link, without opening it again. */
  amend(hash: string): void;
  /** What the browser's back button does, but never out of the app. */
  back(): void;
  home(): void;
}

export interface Route {
  /** The path's parts, in lower case. */
  readonly path: readonly string[];
  readonly query: string;
}

/** What sites and apps add to a link, to count its clicks. */
const TRACKING = /[?&](utm_\w+|fbclid|gclid|msclkid|igshid|igsh|mc_[ce]id|si)=[^&?]*/gi;

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** Reads a link as a chat app may have left it: escaped once more, tracked, or with the end of a sentence on it. */
export function routeOf(hash: string): Route {
  const unescaped = /[?=]/.test(hash) ? hash : decoded(hash);
  const [, path = "", query = ""] =
    /^#?(.*?)(?:(?:[?&]|%3f)(.*))?$/is.exec(unescaped.replace(TRACKING, "")) ?? [];
  const parts = withoutPunctuation(decoded(path)).toLowerCase().split("/");
  return { path: parts.filter(Boolean), query };
}

/** Each history entry's state is the hash of the screen under it, or "" if it is where the visit began. */
export function createRouter(): Router {
  const hash = signal(location.hash || HOME);

  /** Going back takes a moment, in which a second tap must not go back again. */
  let goingBack = false;

  function goBack(): void {
    if (!goingBack) history.back();
    goingBack = true;
  }

  function settle(): void {
    goingBack = false;
  }

  function follow(under: string): void {
    if (history.state === null) history.replaceState(under, "");
    hash.set(location.hash || HOME);
  }

  function amend(next: string): void {
    history.replaceState(history.state, "", next);
  }

  function replace(next: string): void {
    amend(next);
    hash.set(next);
  }

  follow("");
  listen(window, { hashchange: () => follow(hash.get()), popstate: settle, pageshow: settle });
  return {
    hash,
    replace,
    amend,
    open(next) {
      history.pushState(hash.get(), "", next);
      hash.set(next);
    },
    back: () => (history.state ? goBack() : replace(HOME)),
    home: () => (history.state === HOME ? goBack() : replace(HOME)),
  };
}
