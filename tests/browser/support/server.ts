import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

export const DIST = fileURLToPath(new URL("../../../dist", import.meta.url));

/** Under a sub-path, so that every test also shows that the app does not need the root. */
const BASE = "/games/arcade";

/** Serves a build on loopback. A test can swap the build, have some files fail, or stop the server. */
export async function startServer(folder = DIST) {
  let files = sirv(folder, { dev: true });
  let refused = null;
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${BASE}/`) || refused?.test(request.url))
      return response.writeHead(404).end("Not found");
    request.url = request.url.slice(BASE.length);
    files(request, response, () => response.writeHead(404).end("Not found"));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${BASE}/`,
    serve(next) {
      files = sirv(next, { dev: true });
    },
    refuse(pattern) {
      refused = pattern;
    },
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
