import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Message } from "../engine/message.ts";
import type { GameEntry } from "../game/game.ts";
import { type Held, type Intent, noteHeld } from "../game/intent.ts";
import type { SeatPads } from "../input/seats.ts";
import { afterFrame } from "../platform/after-frame.ts";
import { watchInstallOffer } from "../platform/install.ts";
import { loadOnce } from "../platform/load-once.ts";
import { watchMedia } from "../platform/media.ts";
import type { Look } from "../render/surface.ts";
import type { Session } from "../session/session.ts";
import type { Connection } from "../storage/connection.ts";
import { openStores, type Stores } from "../storage/stores.ts";
import { type Translator, watchLanguage } from "./language.ts";
import { watchLook } from "./look.ts";
import type { Prize } from "./prizes.ts";
import { createRouter, type Router } from "./router.ts";

/** All that the screens share. */
export interface App extends Stores {
  readonly games: readonly GameEntry[];
  /** Resolves once the first screen has been drawn. Nothing else is loaded or started until then. */
  readonly firstFrame: Promise<void>;
  readonly router: Router;
  readonly translator: ReadonlySignal<Translator>;
  readonly look: Signal<Look>;
  readonly isSideways: ReadonlySignal<boolean>;
  /** Every feat and thing of the Collection, once they have been read. */
  readonly prizes: Signal<readonly Prize[]>;
  /** The run on screen. */
  readonly session: Signal<Session | null>;
  /** The directions that are down, on any device. A key can be held from one run into the next. */
  readonly held: Held;
  /** The gamepads of the run on screen, by seat. */
  readonly pads: Signal<SeatPads>;
  /** A screen that hears a gamepad's presses before the menus do. It returns whether it has used one. */
  readonly onPadPress: Signal<((index: number, control: string) => boolean) | null>;
  /** A line that the menus show once, for a moment. */
  readonly toast: Signal<Message | null>;
  /** Whether a fault of ours has stopped the screen. */
  readonly crashed: Signal<boolean>;
  /** The way to switch to a new version, once one is stored. */
  readonly update: Signal<(() => void) | null>;
  /** The way to install the app, while the browser offers one. */
  readonly installOffer: ReadonlySignal<(() => void) | null>;
}

export async function createApp(entries: readonly GameEntry[], connection: Connection): Promise<App> {
  const games = entries.map((entry) => ({ ...entry, load: loadOnce(entry.load) }));
  const installOffer = watchInstallOffer();
  const toast = signal<Message | null>(null);
  const stores = await openStores(connection);
  const prizes = signal<readonly Prize[]>([]);
  const look = watchLook(stores.settings, prizes);
  const translator = await watchLanguage(stores.settings, () => {
    toast.value = "error.notLoaded";
  });
  return {
    ...stores,
    games,
    firstFrame: afterFrame(),
    router: createRouter(),
    translator,
    look,
    isSideways: watchMedia("(orientation: landscape)"),
    prizes,
    toast,
    installOffer,
    session: signal<Session | null>(null),
    held: new Map(),
    pads: signal<SeatPads>([]),
    onPadPress: signal<App["onPadPress"]["value"]>(null),
    crashed: signal(false),
    update: signal<(() => void) | null>(null),
  };
}

/** Hands what a key, a finger or a gamepad did to the run on screen. */
export function steer({ held, session }: App, intent: Intent): void {
  noteHeld(held, intent);
  session.peek()?.take(intent);
}

export const AppContext = createContext<App | null>(null);

export function useApp(): App {
  const app = useContext(AppContext);
  if (!app) throw new Error("A screen was rendered outside the shell");
  return app;
}
