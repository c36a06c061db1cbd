/** A call can take only so many arguments. */
const BYTES_AT_A_TIME = 8192;

export function toBase64(bytes: Uint8Array): string {
  let text = "";
  for (let first = 0; first < bytes.length; first += BYTES_AT_A_TIME) {
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(first, first + BYTES_AT_A_TIME));
  }
  return btoa(text);
}

/** Throws if the text is not base64. */
export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const characters = atob(text);
  return new Uint8Array(characters.length).map((_, index) => characters.charCodeAt(index));
}
