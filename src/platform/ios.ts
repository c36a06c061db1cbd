declare global {
  interface Navigator {
    readonly standalone?: boolean;
  }
}

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
function isIos(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  return /iPhone|iPad|iPod/.test(userAgent) || (userAgent.includes("Macintosh") && maxTouchPoints > 1);
}

/** Whether this is the app on an iPhone's or iPad's home screen, where the media query alone can be false. */
export function isIosApp(): boolean {
  return isIos() && (navigator.standalone === true || matchMedia("(display-mode: standalone)").matches);
}

export function isIosBrowserTab(): boolean {
  return isIos() && !isIosApp();
}
