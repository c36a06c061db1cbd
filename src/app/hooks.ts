import { computed } from "@preact/signals";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Work } from "../engine/work.ts";
import type { Contest } from "../game/contest.ts";
import { today } from "../game/daily.ts";
import type { Setting } from "../game/settings.ts";
import { inSlices } from "../platform/job.ts";
import type { Session } from "../session/session.ts";
import { useApp } from "./app.ts";
import type { Translator } from "./language.ts";

export function useSetting<Value>(wanted: Setting<Value>): [Value, (value: Value) => void] {
  const { settings } = useApp();
  return [settings.get(wanted), (next) => settings.set(wanted, next)];
}

export function useTranslator(): Translator {
  return useApp().translator.value;
}

/** The result of `load`, once there is one. The last result stays while a newer one loads. */
export function useLoaded<Value>(load: () => Promise<Value>, inputs: readonly unknown[]): Value | undefined {
  const { firstFrame } = useApp();
  const [loaded, setLoaded] = useState<{ value: Value }>();
  useLayoutEffect(() => {
    let wanted = true;
    void firstFrame.then(load).then((value) => wanted && setLoaded({ value }));
    return () => {
      wanted = false;
    };
  }, [...inputs]);
  return loaded?.value;
}

/** As `useLoaded`, and loads again when what is stored may have changed. */
export function useStored<Value>(load: () => Promise<Value>, inputs: readonly unknown[]): Value | undefined {
  return useLoaded(load, [useApp().connection.changes.value, ...inputs]);
}

/** The device's date. It is read again at midnight, and whenever the app comes back into view. */
export function useToday(): string {
  const { connection } = useApp();
  const changes = connection.changes.value;
  useLayoutEffect(() => {
    const timer = setTimeout(connection.refresh, new Date().setHours(24, 0, 0, 0) - Date.now());
    return () => clearTimeout(timer);
  }, [changes]);
  return today();
}

/** An address for a blob, which is given up with the component. */
export function useObjectUrl(blob: Blob): string {
  const url = useMemo(() => URL.createObjectURL(blob), [blob]);
  useLayoutEffect(() => () => URL.revokeObjectURL(url), [url]);
  return url;
}

/** What `read` gives, as plain data. The component renders again only when that changes, and not on every step. */
export function useReading<Reading>(read: () => Reading, subject: unknown): Reading {
  const text = useMemo(() => computed(() => JSON.stringify(read())), [subject]);
  return JSON.parse(text.value);
}

/**
 * Does long work in slices, and says how much is `done` until there is a result. It begins again if its
 * subject changes, and stops when the screen is left.
 */
export function useSliced<Result>(
  begin: () => Work<Result>,
  subject: unknown,
): [result: Result | undefined, done: number] {
  const [result, setResult] = useState<Result>();
  const [done, report] = useState(0);
  useLayoutEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    inSlices(begin(), { signal, report }).then(
      setResult,
      (error: unknown) => signal.aborted || reportError(error),
    );
    return () => leaving.abort();
  }, [subject]);
  return [result, done];
}

/** A game's parts for a run's set-up, once their code has come. Without them the run plays as well. */
export function useContest({ game, config }: Pick<Session, "game" | "config">): Contest | undefined {
  return useLoaded(async () => game.contest?.(config)?.catch(() => undefined), [game, config]);
}
