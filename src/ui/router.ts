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

export function routeOf(hash: string): Route {
  const [, path = "", query = ""] = /^#?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  return { path: path.toLowerCase().split("/").filter(Boolean), query };
}

/** Each history entry's state is the hash of the screen under it, or "" if it is where the visit began. */
export function createRouter(): Router {
  const hash = signal(location.hash || HOME);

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
  listen(window, { hashchange: () => follow(hash.get()) });
  return {
    hash,
    replace,
    amend,
    open(next) {
      history.pushState(hash.get(), "", next);
      hash.set(next);
    },
    back: () => (history.state ? history.back() : replace(HOME)),
    home: () => (history.state === HOME ? history.back() : replace(HOME)),
  };
}
