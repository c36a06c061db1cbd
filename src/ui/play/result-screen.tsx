import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { useApp } from "../hooks.ts";
import type { Router } from "../router.ts";
import { Cabinet } from "./cabinet.tsx";
import { launch, rerun, screenOfSlot } from "./launch.ts";
import type { Session } from "./session.ts";

/** A run that has ended is in no slot, so its play link would not lead back to it. The last one waits here. */
let ended: Session | undefined;

/** Opens a screen on top of a run's result, so that Back returns to the result. */
export function openOverResult(router: Router, session: Session, hash: string): void {
  ended = session;
  router.amend(`#/result?${session.kept.id}`);
  router.open(hash);
}

/** The play screen has closed the session, so all that it can still do is begin another run. */
function reopened(router: Router, session: Session): Session {
  const { kept } = session;
  return {
    ...session,
    take(intent) {
      if (intent.kind !== "press" || intent.control !== "restart") return;
      const next = rerun(kept);
      if (next) launch(next, router.replace);
      else router.replace(screenOfSlot(kept.slot));
    },
  };
}

/** After a reload, or a later run, the result is gone and the player goes home. */
export function ResultScreen({ query }: { query: string }): VNode | null {
  const { router, stage } = useApp();
  const session = useMemo(() => (ended?.kept.id === query ? reopened(router, ended) : null), []);
  useLayoutEffect(() => {
    if (!session) return router.home();
    stage.set(session);
    return () => stage.set(null);
  }, []);
  return session && <Cabinet session={session} />;
}
