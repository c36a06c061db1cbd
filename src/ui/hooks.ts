import { createContext } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { isWhole } from "../engine/schemas.ts";
import type { Language, Text } from "../engine/text.ts";
import type { Setting } from "../kit/setting.ts";
import type { Signal } from "../kit/signal.ts";
import type { App, LaterParts } from "./app.ts";
import { LANGUAGE } from "./preferences.ts";

export const AppContext = createContext<App | null>(null);

export function useApp(): App {
  const app = useContext(AppContext);
  if (!app) throw new Error("A screen was rendered outside the shell");
  return app;
}

/** Renders again whenever the value changes. */
export function useSignal<Value>({ get, subscribe }: Signal<Value>): Value {
  const value = get();
  const [, renderAgain] = useState({});
  useLayoutEffect(() => {
    const check = (): unknown => get() !== value && renderAgain({});
    check();
    return subscribe(check);
  });
  return value;
}

export function useSetting<Value>(setting: Setting<Value>): [Value, (value: Value) => void] {
  const { settings } = useApp();
  const value = useSignal({ get: () => settings.get(setting), subscribe: settings.subscribe });
  return [value, (next) => settings.set(setting, next)];
}

export interface Words {
  readonly language: Language;
  t(text: Text): string;
  number(value: number): string;
}

const numberFormats: Partial<Record<Language, Intl.NumberFormat>> = {};

function formatNumber(language: Language, value: number): string {
  // Setting up `Intl` takes a tenth of the app's start, and both languages write a small whole number plainly.
  if (isWhole(value, 0, 999)) return String(value);
  numberFormats[language] ??= new Intl.NumberFormat(language);
  return numberFormats[language].format(value);
}

export function useWords(): Words {
  const [language] = useSetting(LANGUAGE);
  return { language, t: (text) => text[language], number: (value) => formatNumber(language, value) };
}

/** The result of `load`, once there is one. The last result stays while a newer one loads. */
export function useLoaded<Value>(load: () => Promise<Value>, inputs: readonly unknown[]): Value | undefined {
  const [loaded, setLoaded] = useState<{ value: Value }>();
  useLayoutEffect(() => {
    let wanted = true;
    void load().then((value) => wanted && setLoaded({ value }));
    return () => {
      wanted = false;
    };
  }, [...inputs]);
  return loaded?.value;
}

/** As `useLoaded`, and loads again when what is stored may have changed. */
export function useStored<Value>(load: () => Promise<Value>, inputs: readonly unknown[]): Value | undefined {
  return useLoaded(load, [useSignal(useApp().connection.changes), ...inputs]);
}

/** For the parts of a first screen that it can do without. */
export function useLater(): LaterParts | undefined {
  const { firstScreen, loadLater } = useApp();
  return useLoaded(() => firstScreen.shown.then(loadLater).catch(() => undefined), []);
}
