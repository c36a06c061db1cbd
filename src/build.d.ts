/** Filled in by vite.config.ts. */
declare const APP_VERSION: string;
declare const RULES_DIGEST: string;

/** The languages of locales/, by tag. scripts/locales.ts makes this module and the next. */
declare module "virtual:locales" {
  type Loaded = { default: typeof import("virtual:locales/en").default };
  export const LANGUAGES: Readonly<Record<string, { name: string; load(): Promise<Loaded> }>>;
}

declare module "virtual:locales/en" {
  export default function catalogueIn(locale: string): import("./engine/message.ts").Catalogue;
}
