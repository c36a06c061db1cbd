/** Gives `undefined` if the browser cannot decode it. The caller revokes the image's `src`. */
export function loadImage(blob: Blob): Promise<HTMLImageElement | undefined> {
  return new Promise((resolve) => {
    const image = new Image();
    // `decode()` refuses large photos that load and draw well.
    image.onload = () => resolve(image);
    image.onerror = () => {
      URL.revokeObjectURL(image.src);
      resolve(undefined);
    };
    image.src = URL.createObjectURL(blob);
  });
}
