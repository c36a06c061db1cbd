import { saveFile } from "./files.ts";

/** How it went. `failed` leaves it to the player to copy the text. */
export type Shared = "shared" | "cancelled" | "copied" | "saved" | "failed";

/** Gives `undefined` where there is no share sheet, or it will not take this. */
async function openSheet(data: ShareData): Promise<Shared | undefined> {
  if (!navigator.share || navigator.canShare?.(data) === false) return undefined;
  try {
    await navigator.share(data);
    return "shared";
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError" ? "cancelled" : undefined;
  }
}

async function copy(text: string): Promise<Shared> {
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    // Plain HTTP has no clipboard, and a browser may refuse it.
    return "failed";
  }
}

/** A link to a screen of this copy of the app. */
export function linkTo(hash: string): URL {
  return new URL(location.pathname + hash, location.origin);
}

/** A link, a few lines of text, or a file. */
export type Shareable = URL | string | File;

/** Uses the share sheet where there is one, and else the clipboard or a download. */
export async function share(what: Shareable): Promise<Shared> {
  if (!(what instanceof File)) {
    return (await openSheet(what instanceof URL ? { url: what.href } : { text: what })) ?? copy(String(what));
  }
  const shared = await openSheet({ files: [what] });
  if (!shared) saveFile(what);
  return shared ?? "saved";
}
