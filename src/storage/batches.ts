import type { Reading } from "./database.ts";

// Each answer from the database is a task of its own, so long work that asks a batch at a time never freezes the page.

const BATCH_SIZE = 250;

export function* batchesOf<Item>(items: readonly Item[], size: number = BATCH_SIZE): Generator<Item[]> {
  for (let first = 0; first < items.length; first += size) yield items.slice(first, first + size);
}

/** Lets the page run. Waiting for anything but the database would end the transaction. */
export async function yieldToPage(transaction: Reading): Promise<void> {
  await transaction.objectStore("totals").count();
}

/** Every record of the results store, a batch at a time. It reports the share that has been read. */
export async function* resultBatches(
  transaction: Reading,
  report: (done: number) => void,
): AsyncGenerator<unknown[]> {
  const results = transaction.objectStore("results");
  report(0);
  const count = await results.count();
  let range: IDBKeyRange | null = null;
  for (let read = 0; read < count; read += BATCH_SIZE) {
    const batch: unknown[] = await results.getAll(range, BATCH_SIZE);
    // The store's key is the record's id, so even a damaged record has one.
    range = IDBKeyRange.lowerBound(Object(batch.at(-1)).id, true);
    report(read / count);
    yield batch;
  }
}
