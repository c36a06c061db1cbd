import { once } from "node:events";
import { createServer } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { renderANSI } from "uqr";

const APP_FOLDER = fileURLToPath(new URL("../dist", import.meta.url));

function networkAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
}

function printAddresses({ address, port }: AddressInfo, withCode: boolean): void {
  const url = (host: string): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
  const everywhere = address === "0.0.0.0" || address === "::";
  const own = everywhere ? "127.0.0.1" : address;
  const others = everywhere ? networkAddresses() : [];
  console.log(`Pocket Arcade is at ${url(own)}`);
  for (const other of others) console.log(`On your network: ${url(other)}`);
  if (!withCode) return;
  const forPhone = others[0] ?? own;
  console.log(`\n${renderANSI(url(forPhone))}\n`);
  console.log(
    forPhone.startsWith("127.") || forPhone === "::1"
      ? "Only this computer can open this address. For a phone, join its Wi-Fi and use --host 0.0.0.0."
      : "Scan this with a phone on the same Wi-Fi. Installing and offline play need an HTTPS host.",
  );
}

/** Serves the built app until the process is stopped. */
export async function serve(port: number, host: string | undefined): Promise<void> {
  // In `dev` mode sirv reads the folder for each request, so a new build is served without a restart.
  const files = sirv(APP_FOLDER, { dev: true, etag: true });
  const server = createServer((request, response) => {
    // A server may ignore a range. The app asks for none, and sirv throws on one that runs backwards.
    delete request.headers.range;
    try {
      files(request, response);
    } catch {
      if (response.headersSent) response.destroy();
      else response.writeHead(400).end();
    }
  });
  await once(server.listen(port, host ?? "127.0.0.1"), "listening");
  printAddresses(server.address() as AddressInfo, host !== undefined);
}
