/** Whether this is a browser tab on an iPhone or iPad. An iPad calls itself a Mac, but no Mac has a touch screen. */
export function isIosBrowserTab(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  const isIos = /iPhone|iPad|iPod/.test(userAgent) || (userAgent.includes("Macintosh") && maxTouchPoints > 1);
  return isIos && !matchMedia("(display-mode: standalone)").matches;
}
