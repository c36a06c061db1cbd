// The words for a setting's values, in its own section and in an import's report.

export const DPAD_LABELS = {
  auto: "settings.auto",
  left: "app.left",
  centre: "settings.centre",
  right: "app.right",
  hidden: "settings.hidden",
} as const;

export const REACH_LABELS = { 32: "settings.low", 20: "settings.normal", 12: "settings.high" } as const;
