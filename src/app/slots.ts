import { mainSlot, RACE_SLOT, type WaitingRecord } from "../storage/records.ts";
import { useApp } from "./app.ts";
import { useStored } from "./hooks.ts";
import { HOME, type Navigate } from "./router.ts";

export function continueRun(slot: string, navigate: Navigate): void {
  navigate(`#/${slot}/play`, { type: "continue" });
}

/** The screen that starts a slot's runs. */
export function screenOfSlot(slot: string): string {
  return mainSlot(slot) === RACE_SLOT ? HOME : `#/${mainSlot(slot)}`;
}

/** A slot's waiting run, or `null` if it has none. It is `undefined` until storage has answered. */
export function useWaitingRun(slot: string): WaitingRecord | null | undefined {
  const waiting = useStored(useApp().runs.waiting, []);
  return waiting && (waiting.find((run) => run.slot === slot) ?? null);
}
