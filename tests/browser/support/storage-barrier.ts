/** Goes into each page before the app, and counts what IndexedDB has yet to answer. */
export function countStorageWork() {
  let pending = 0;
  let onAnswer = () => {};
  for (const [prototype, method, endings] of [
    [IDBFactory.prototype, "open", ["success", "error"]],
    [IDBDatabase.prototype, "transaction", ["complete", "abort"]],
  ]) {
    const begin = prototype[method];
    prototype[method] = function (...given) {
      const work = begin.apply(this, given);
      pending += 1;
      const answered = () => {
        pending -= 1;
        onAnswer();
      };
      for (const ending of endings) work.addEventListener(ending, answered, { once: true });
      return work;
    };
  }

  window.storageSettled = async () => {
    while (pending > 0 && !window.storageHeld) {
      // The app may begin more work on hearing an answer, so the count is read a task later. Timers are frozen.
      const { port1, port2 } = new MessageChannel();
      onAnswer = () => port2.postMessage(null);
      await new Promise((resolve) => Object.assign(port1, { onmessage: resolve }));
    }
  };
}

/** Waits until storage has answered every tab. A test that makes it hang sets `window.storageHeld`. */
export function storageSettled(context) {
  const settle = (page) =>
    page
      .evaluate(() => window.storageSettled?.())
      .catch((error) => {
        // A page that reloads or closes takes its work with it.
        if (!page.isClosed() && !error.message.includes("context was destroyed")) throw error;
      });
  return Promise.all(context.pages().map(settle));
}
