/** Undoes whatever the call that returned it had set up. */
export type Teardown = () => void;

type EventMap = WindowEventMap & DocumentEventMap;

/** Binds several events on one target, and returns the way to unbind them all. */
export function listen(
  target: EventTarget,
  handlers: { readonly [Type in keyof EventMap]?: (event: EventMap[Type]) => void },
  options?: EventListenerOptions,
): Teardown {
  const bound = new AbortController();
  for (const [type, handler] of Object.entries(handlers)) {
    target.addEventListener(type, handler as EventListener, { ...options, signal: bound.signal });
  }
  return () => bound.abort();
}

export function together(...teardowns: readonly Teardown[]): Teardown {
  return () => {
    for (const teardown of teardowns) teardown();
  };
}

/** Calls back whenever the player returns to the app from another tab, window or app. */
export function onReturn(callback: () => void): Teardown {
  return together(
    listen(window, { focus: callback }),
    listen(document, { visibilitychange: () => document.hidden || callback() }),
  );
}
