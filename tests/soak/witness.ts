// Watches a run from inside its page, so that what was stored can be held against what had been played.

/** Runs in the page. It notes each change of the run, and presses each of `keys` at its tick. */
function watch(keys) {
  window.changes = [];
  function look() {
    const { phase, tick, elapsedMs, upgrades = {} } = window.arcade.snapshot();
    const [last, picks] = [window.changes.at(-1), Object.keys(upgrades).length];
    if (tick !== last?.tick || picks !== last.picks)
      window.changes.push({ tick, picks, elapsedMs, at: Date.now() });
    while (phase === "running" && keys[0]?.[0] === tick) {
      const [, key] = keys.shift();
      for (const type of ["keydown", "keyup"])
        window.dispatchEvent(new KeyboardEvent(type, { key, code: key }));
    }
    requestAnimationFrame(look);
  }
  look();
}

export const watchRun = (page, keys = []) => page.evaluate(watch, keys);

/** What the page has shown up to now. */
export function testimony(page) {
  return page.evaluate(() => ({
    changes: window.changes,
    run: window.arcade?.snapshot(),
    showsResult: document.querySelector("dialog.result") !== null,
    at: Date.now(),
  }));
}

/**
 * The play that a resumed run lacks. It is the play time that is missing or, if that is longer, the real time from
 * the first missing change to the interruption, since a pick takes no play time.
 */
export function playLostMs({ changes, at, interruptedAt }, { tick, elapsedMs, upgrades = {} }) {
  const missing = changes.find((change) => change.tick > tick || change.picks > Object.keys(upgrades).length);
  return Math.round(Math.max(interruptedAt - (missing?.at ?? at), changes.at(-1).elapsedMs - elapsedMs));
}
