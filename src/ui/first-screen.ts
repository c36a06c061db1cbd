import type { WaitingRecord } from "../storage/records.ts";

/** The screen that the app opens on. Whatever it can do without waits for it, so as not to hold it up. */
export interface FirstScreen {
  readonly shown: Promise<void>;
  /** The waiting runs, which were read along with the settings. Later screens must read them afresh. */
  waiting: readonly WaitingRecord[] | undefined;
  markShown(): void;
}

export function createFirstScreen(waiting: readonly WaitingRecord[]): FirstScreen {
  let resolve = (): void => {};
  const screen: FirstScreen = {
    shown: new Promise((settle) => {
      resolve = settle;
    }),
    waiting,
    markShown() {
      screen.waiting = undefined;
      resolve();
    },
  };
  return screen;
}
