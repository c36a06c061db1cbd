/** Filled in by vite.config.ts. */
declare const APP_VERSION: string;
declare const RULES_DIGEST: string;

/** The languages of locales/, by tag. scripts/locales.ts makes this module and the next. */
declare module "virtual:locales" {
  type Loaded = { default: import("./engine/message.ts").Catalogue };
  export const LANGUAGES: Readonly<Record<string, { name: string; load(): Promise<Loaded> }>>;
}

declare module "virtual:locales/en" {
  const catalogue: import("./engine/message.ts").Catalogue;
  export default catalogue;
}
