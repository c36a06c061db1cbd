/** Undoes whatever the call that returned it had set up. */
export type Teardown = () => void;

/** A value that says when it changes. */
export interface Signal<Value> {
  get(): Value;
  subscribe(listener: () => void): Teardown;
}

export interface WritableSignal<Value> extends Signal<Value> {
  set(value: Value): void;
}

export function signal<Value>(initial: Value): WritableSignal<Value> {
  const listeners = new Set<() => void>();
  let current = initial;
  return {
    get: () => current,
    set(value) {
      if (value === current) return;
      current = value;
      for (const listener of [...listeners]) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
