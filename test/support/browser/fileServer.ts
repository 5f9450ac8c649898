import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";

const SUBFOLDER = "/my games/弹幕 #1/";

/** The least that a host may be: a subfolder with an awkward name, no ranges, no caching, and one type for all but HTML. */
export async function serveFolder(folder: string) {
  const state = { requests: [] as string[], bytesSent: 0, isDown: false };
  const server = createServer((request, response) => {
    if (state.isDown) return void request.socket.destroy();
    const path = decodeURIComponent(new URL(request.url, "http://127.0.0.1").pathname);
    const file = path.slice(SUBFOLDER.length) || "index.html";
    state.requests.push(file);
    const type = file.endsWith(".html") ? "text/html" : "application/octet-stream";
    (path.startsWith(SUBFOLDER) ? readFile(join(folder, file)) : Promise.reject(new Error())).then(
      (body) => {
        state.bytesSent += body.length;
        response.writeHead(200, { "Content-Type": type }).end(body);
      },
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return Object.assign(state, {
    url: `http://127.0.0.1:${port}${SUBFOLDER.split("/").map(encodeURIComponent).join("/")}`,
    close: () => server.close().closeAllConnections(),
  });
}
