import { BadInput } from "../engine/bad-input.ts";
import { checkLinkSize, LINK } from "../engine/link.ts";
import { fromBase64, toBase64 } from "./base64.ts";

/** Chat apps take a last `-` or `_` for punctuation, so packed text ends with a letter. */
const END = "z";

function cutShort(): BadInput {
  return new BadInput("error.linkCutShort");
}

/** Compresses text into characters that are safe in a link. Its checksum shows up any cut. */
export async function pack(text: string): Promise<string> {
  const deflated = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const base64 = toBase64(new Uint8Array(await new Response(deflated).arrayBuffer()));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "") + END;
}

/** Stops as soon as it is past the limit, however much a small link would unpack to. */
async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<Blob> {
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks: BlobPart[] = [];
  for (let size = 0; size <= LINK.maxBytes; ) {
    const { done, value } = await reader.read();
    if (done) break;
    chunks.push(value);
    size += value.length;
  }
  return new Blob(chunks);
}

/** How many of a wrapped link's possible ends are tried. */
const MOST_ENDS = 8;

/** A chat app may have wrapped the link, and taken along the punctuation or the words after it. Longest first. */
function readingsOf(link: string): string[] {
  const [joined = ""] = /^[\w -]*/.exec(link.replace(/%(20|3e|0[9ad]|c2%a0|e2%80%8b)|[\s+>]/gi, " ")) ?? [];
  const lines = joined.replace(/[_-]+$/, "").split(" ");
  const ends = lines.flatMap((line, index) => (line.endsWith(END) ? index + 1 : []));
  return ends
    .slice(-MOST_ENDS)
    .reverse()
    .map((end) => lines.slice(0, end).join(""));
}

export async function unpack(link: string): Promise<string> {
  // Base64 takes four characters for three bytes.
  checkLinkSize(link.length * 0.75);
  for (const packed of readingsOf(link)) {
    const base64 = packed.slice(0, -END.length).replaceAll("-", "+").replaceAll("_", "/");
    const unpacked = base64.length % 4 !== 1 && (await inflate(fromBase64(base64)).catch(() => undefined));
    if (!unpacked) continue;
    checkLinkSize(unpacked.size);
    return unpacked.text();
  }
  throw cutShort();
}
