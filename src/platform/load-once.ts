/**
 * `import()` takes a task to answer even for code that is here, and the browser may paint a blank frame meanwhile.
 * This answers before the next frame. Only a load that failed is made again.
 */
export function loadOnce<Part>(load: () => Promise<Part>): () => Promise<Part> {
  let loading: Promise<Part> | undefined;
  return () => {
    loading ??= load().catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}
