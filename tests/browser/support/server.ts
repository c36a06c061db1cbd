import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

export const DIST = fileURLToPath(new URL("../../../dist", import.meta.url));

/** Under a sub-path, so that every test also shows that the app does not need the root. */
const BASE = "/games/arcade";

/** A file goes gzipped if there is a `.gz` beside it. */
const serveFiles = (folder) => sirv(folder, { dev: true, gzip: true });

/** Serves a build on loopback. A test can swap the build, have some files fail or wait, or stop the server. */
export async function startServer(folder = DIST) {
  let files = serveFiles(folder);
  let refused = null;
  const holds = [];
  const server = createServer(async (request, response) => {
    for (const { pattern, released } of holds) if (pattern.test(request.url)) await released;
    if (!request.url.startsWith(`${BASE}/`) || refused?.test(request.url))
      return response.writeHead(404).end("Not found");
    request.url = request.url.slice(BASE.length);
    files(request, response, () => response.writeHead(404).end("Not found"));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${BASE}/`,
    serve(next) {
      files = serveFiles(next);
    },
    refuse(pattern) {
      refused = pattern;
    },
    /** Keeps back the files that match, until the function that it returns is called. */
    hold(pattern) {
      let release = () => {};
      const released = new Promise((resolve) => {
        release = resolve;
      });
      holds.push({ pattern, released });
      return release;
    },
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
