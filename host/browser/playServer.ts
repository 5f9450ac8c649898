import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, join } from "node:path";
import { buffer, json } from "node:stream/consumers";
import { withTranslation } from "../../l10n";
import { readTranslation } from "../../l10n/bundles";
import { type FileService, joinFiles, serveFiles } from "../../protocol/files/fileService";
import type { ServerServices } from "../../protocol/hosts";
import type { Launch, PlayerEvents } from "../../protocol/player";
import { connect, Listeners } from "../../protocol/rpc";
import { playerPage } from "../pages/page";

export interface PlayOptions {
  launch: Launch;
  files: FileService;
  /** 0 for any that is free. */
  port: number;
  listener: Partial<PlayerEvents>;
}

interface PlayServer {
  url: string;
  close(): void;
}

interface Reply {
  status?: number;
  type?: string;
  body: string | Uint8Array;
}

const BUNDLE_TYPES = new Map([
  ["/dist/player.js", "text/javascript; charset=utf-8"],
  ["/dist/engine.js", "text/javascript; charset=utf-8"],
  ["/dist/worker.js", "text/javascript; charset=utf-8"],
  ["/dist/imgui.wasm", "application/wasm"],
  ["/dist/icon.svg", "image/svg+xml"],
  ["/dist/player.css", "text/css; charset=utf-8"],
]);
const HEADERS = {
  "Cache-Control": "no-store",
  "Content-Security-Policy": "frame-ancestors 'none'",
  "Cross-Origin-Resource-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
};
const NOT_FOUND: Reply = { status: 404, body: "Not found." };

/** Hosts the player for a browser on this machine. */
export async function startPlayServer(options: PlayOptions): Promise<PlayServer> {
  const server = createServer((request, response) => {
    const send = ({ status = 200, type = "text/plain", body }: Reply): void =>
      void response.writeHead(status, { ...HEADERS, "Content-Type": type }).end(body);
    answer(request, options).then(send, () => send({ status: 400, body: "Bad request." }));
  });
  await once(server.listen(options.port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close: () => server.close().closeAllConnections(),
  };
}

async function answer(request: IncomingMessage, options: PlayOptions): Promise<Reply> {
  const { pathname, searchParams } = new URL(request.url ?? "/", "http://127.0.0.1");
  if (!isFromOwnPage(request, pathname))
    return { status: 403, body: "This server answers its own page alone." };

  switch (`${request.method} ${pathname}`) {
    case "GET /":
      return {
        type: "text/html; charset=utf-8",
        body: withTranslation(readTranslation(request.headers["accept-language"]), () =>
          playerPage({ bundles: "/dist", policySource: "'self'", engine: options.launch.engine }),
        ),
      };
    case "POST /rpc":
      return {
        type: "application/json",
        body: await answerMessages((await json(request)) as unknown[], options),
      };
    case "POST /files": {
      const files = await options.files.read((await json(request)) as string[]);
      return { type: "application/octet-stream", body: joinFiles(files) };
    }
    case "POST /spectrogram":
      return {
        type: "application/octet-stream",
        body: await options.files.spectrogram(await buffer(request)),
      };
    case "GET /file": {
      const [body] = await options.files.read([searchParams.get("path") ?? ""]);
      return body ? { type: "application/octet-stream", body } : NOT_FOUND;
    }
    default: {
      const type = BUNDLE_TYPES.get(pathname);
      // This code runs from dist/, beside them.
      return type ? { type, body: await readFile(join(__dirname, basename(pathname))) } : NOT_FOUND;
    }
  }
}

/** Each batch has a connection of its own, so several pages can play at once. */
async function answerMessages(
  messages: unknown[],
  { launch, files, listener }: PlayOptions,
): Promise<string> {
  const replies: object[] = [];
  const listeners = new Listeners<PlayerEvents>();
  listeners.add(listener);
  const { index, indexPack, noteMissing } = serveFiles(files);
  const { handle } = connect<object, ServerServices>((reply) => replies.push(reply), {
    events: listeners.emit,
    files: { index, indexPack, noteMissing },
    server: { launch: () => launch },
  });
  await Promise.all(messages.map(handle));
  return JSON.stringify(replies);
}

/** Any site can make a browser call a local port, or point a name of its own at it. */
function isFromOwnPage({ headers }: IncomingMessage, pathname: string): boolean {
  const { host = "", origin, "sec-fetch-site": site = "none" } = headers;
  // The port is not checked, so that it can be forwarded.
  if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host)) return false;
  if (origin !== undefined && origin !== `http://${host}`) return false;
  // A link may lead to the page, which holds nothing of the project.
  return pathname === "/" || site === "none" || site === "same-origin";
}
