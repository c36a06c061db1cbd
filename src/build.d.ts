/** Filled in by vite.config.ts. */
declare const APP_VERSION: string;
declare const RULES_DIGEST: string;
