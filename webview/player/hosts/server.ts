import { t } from "../../../l10n";
import { splitFiles } from "../../../protocol/files/fileService";
import type { HostCommand, PlayerEvent, PlayerHost } from "../../../protocol/player";

/** Requests wait their turn in these, since a browser fails them once a thousand or so are open. */
const lanes = Array.from({ length: 6 }, (): Promise<unknown> => Promise.resolve());
let nextLane = 0;

/** The host is `lstg play`. It speaks only when spoken to: the answer to some events is a command. */
export function connectToServer(): PlayerHost {
  let listener: (command: HostCommand) => void;
  let unsent: PlayerEvent[] = [];
  let sending = false;

  // One request at a time keeps the events in order.
  async function flush(): Promise<void> {
    sending = true;
    while (unsent.length) {
      const body = JSON.stringify(unsent);
      unsent = [];
      // A game that has loaded plays on when its server is gone.
      const response = await fetch("/events", { method: "POST", body }).catch(() => undefined);
      const commands: HostCommand[] = response?.ok ? await response.json() : [];
      for (const command of commands) listener(command);
    }
    sending = false;
  }

  return {
    files: {
      index: async (directory) => (await get("/index", directory)).json(),
      indexPack: async (path) => (await get("/pack", path)).json(),
      noteMissing: async (paths) =>
        void (await fetch("/missing", { method: "POST", body: JSON.stringify(paths) })),
      read: async (paths) => (paths.length === 1 ? [await readFile(paths[0])] : readFiles(paths)),
    },
    canOpenFiles: false,
    listen: (given) => (listener = given),
    send(event) {
      unsent.push(event);
      if (!sending) void flush();
    },
  };
}

async function readFile(path: string): Promise<Uint8Array | null> {
  const response = await get("/file", path);
  return response.ok ? new Uint8Array(await response.arrayBuffer()) : null;
}

/** A request for each of a game's scripts would take longer than compiling them. */
async function readFiles(paths: string[]): Promise<(Uint8Array | null)[]> {
  const response = await request("/files", { method: "POST", body: JSON.stringify(paths) });
  return splitFiles(new Uint8Array(await response.arrayBuffer()));
}

function get(route: string, path: string): Promise<Response> {
  return request(`${route}?${new URLSearchParams({ path })}`);
}

async function request(url: string, options?: RequestInit): Promise<Response> {
  const lane = nextLane++ % lanes.length;
  const response = lanes[lane].then(() => fetch(url, options));
  lanes[lane] = response.catch(() => undefined);
  return response.catch(() => {
    throw new Error(t`The game's files are out of reach. Is \`lstg play\` still running?`);
  });
}
