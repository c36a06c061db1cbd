import type { ComponentChildren, VNode } from "preact";
import { useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import { useApp } from "../app/app.ts";
import { useLoaded, useTranslator } from "../app/hooks.ts";
import { HOME } from "../app/router.ts";
import { listen, together } from "../platform/listen.ts";
import { isPlaySession } from "../session/inspect.ts";
import { validRecords, waitingSchema } from "../storage/records.ts";
import { Problem } from "./components/problem.tsx";

/** It says that a run was saved only once it has found that run in storage. */
function CrashScreen({
  runId,
  onLeave,
}: {
  runId: string | undefined;
  onLeave: (hash: string) => void;
}): VNode {
  const { connection } = useApp();
  const { t } = useTranslator();
  const saved = useLoaded(async () => {
    const record =
      runId && (await connection.read((transaction) => transaction.objectStore("waiting").get(runId)));
    return connection.problem.value ? undefined : validRecords(waitingSchema, [record])[0];
  }, []);
  return (
    <Problem
      title="app.crashed"
      cause={saved ? "app.runSaved" : "app.ourFault"}
      onLeave={() => onLeave(HOME)}
    >
      <div class="row">
        <button type="button" class="button primary" onClick={() => onLeave(HOME)}>
          {t("app.home")}
        </button>
        {saved && (
          <button type="button" class="button" onClick={() => onLeave(`#/${saved.slot}/play`)}>
            {t("app.continue")}
          </button>
        )}
      </div>
    </Problem>
  );
}

/** Whatever goes wrong in our own code, the player gets a message and a way home. */
export function CrashGuard({ children }: { children: ComponentChildren }): VNode {
  const { router, session, connection, crashed } = useApp();
  const [renderError, resetRenderError] = useErrorBoundary();
  /** The run that this screen last played. A crash takes it off the screen. */
  const runId = useRef<string>(undefined);
  useLayoutEffect(() => {
    // A session reports its own faults. Any other error during a run may be the browser's or an extension's.
    function crashMenu(): void {
      if (!session.peek()) crashed.value = true;
    }
    return together(
      router.route.subscribe(() => {
        runId.current = undefined;
      }),
      session.subscribe((shown) => {
        if (shown && isPlaySession(shown)) runId.current = shown.active.id;
      }),
      connection.faults.subscribe((count) => {
        if (count > 0) crashed.value = true;
      }),
      // The browser's own notices, and other origins' scripts, come without an error.
      listen(window, { error: ({ error }) => error && crashMenu(), unhandledrejection: crashMenu }),
    );
  }, []);
  if (!crashed.value && !renderError) return <>{children}</>;
  const leave = (hash: string): void => {
    router.replace(hash);
    crashed.value = false;
    resetRenderError();
  };
  return <CrashScreen runId={runId.current} onLeave={leave} />;
}
