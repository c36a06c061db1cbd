/** Resolves once the browser has drawn its next frame, which is when an observer first reports. */
export function afterFrame(): Promise<void> {
  return new Promise((resolve) => {
    new IntersectionObserver((_, observer) => resolve(observer.disconnect())).observe(document.body);
  });
}
