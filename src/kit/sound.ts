/** Games ask for sounds by name. The platform knows how each is made, and whether it buzzes too. */
export type Sound =
  "count" | "go" | "eat" | "crash" | "win" | "record" | "tick" | "pop" | "boom" | "warn" | "alarm" | "power";
