import { BadInput, type InputKind, tooLarge } from "../engine/bad-input.ts";

/** Long enough for any browser to have begun the download. */
const DOWNLOAD_MS = 60_000;

export function download(file: File): void {
  const url = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href: url, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(url), DOWNLOAD_MS);
}

export interface FileLimit {
  readonly kind: InputKind;
  readonly maxBytes: number;
}

export function checkSize(file: Blob, { kind, maxBytes }: FileLimit): void {
  if (file.size > maxBytes) throw tooLarge(kind, `${maxBytes / 1e6} MB`);
}

export async function readTextFile(file: Blob, limit: FileLimit): Promise<string> {
  checkSize(file, limit);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new BadInput("error.unreadableFile");
  });
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new BadInput("error.notUtf8");
  }
}
