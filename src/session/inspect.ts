import { type Snapshot, snapshot } from "../engine/run.ts";
import type { PlaySession } from "./play-session.ts";
import type { Phase, Session } from "./session.ts";

// What the shell asks of whatever session is on screen, played or watched.

export function isPlaySession(session: Session): session is PlaySession {
  return "active" in session;
}

export function snapshotOf(session: Session): Snapshot & { readonly phase: Phase } {
  return { ...snapshot(session.game.rules, session.state()), phase: session.phase.peek() };
}
