import type { ComponentChildren, VNode } from "preact";
import { useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import { listen, together } from "../kit/listen.ts";
import { waitingSchema, whole } from "../storage/records.ts";
import { Problem } from "./components/problem.tsx";
import { useApp, useLoaded, useSignal, useWords } from "./hooks.ts";
import { messages } from "./messages.ts";
import { HOME } from "./router.ts";

/** It says that a run was saved only once it has found that run in storage. */
function CrashScreen({
  runId,
  onLeave,
}: {
  runId: string | undefined;
  onLeave: (hash: string) => void;
}): VNode {
  const { connection } = useApp();
  const { t } = useWords();
  const saved = useLoaded(async () => {
    const record =
      runId && (await connection.read((transaction) => transaction.objectStore("waiting").get(runId)));
    return connection.trouble.get() ? undefined : whole(waitingSchema, [record])[0];
  }, []);
  return (
    <Problem
      title={messages.crashed}
      cause={saved ? messages.runSaved : messages.ourFault}
      onLeave={() => onLeave(HOME)}
    >
      <div class="row">
        <button type="button" class="button primary" onClick={() => onLeave(HOME)}>
          {t(messages.home)}
        </button>
        {saved && (
          <button type="button" class="button" onClick={() => onLeave(`#/${saved.slot}/play`)}>
            {t(messages.continue)}
          </button>
        )}
      </div>
    </Problem>
  );
}

/** Whatever goes wrong in our own code, the player gets a message and a way home. */
export function CrashGuard({ children }: { children: ComponentChildren }): VNode {
  const { router, stage, connection, crashed } = useApp();
  const hasCrashed = useSignal(crashed);
  const [renderError, resetRenderError] = useErrorBoundary();
  /** The run that this screen last showed. A crash takes it off the stage. */
  const runId = useRef<string>(undefined);
  // A run is stopped only by a fault in playing or saving it. Any other error may be the browser's or an extension's.
  const crashMenu = (): unknown => stage.get()?.runId || crashed.set(true);
  useLayoutEffect(
    () =>
      together(
        stage.subscribe(() => {
          runId.current = stage.get()?.runId ?? runId.current;
        }),
        router.hash.subscribe(() => {
          runId.current = undefined;
        }),
        connection.faults.subscribe(() => crashed.set(true)),
        listen(window, {
          // The browser's own notices, and other origins' scripts, come without an error.
          error: ({ error }) => error && crashMenu(),
          unhandledrejection: crashMenu,
        }),
      ),
    [],
  );
  if (!hasCrashed && !renderError) return <>{children}</>;
  const leave = (hash: string): void => {
    router.replace(hash);
    crashed.set(false);
    resetRenderError();
  };
  return <CrashScreen runId={runId.current} onLeave={leave} />;
}
