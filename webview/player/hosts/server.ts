import pLimit from "p-limit";
import { t } from "../../../l10n";
import { splitFiles } from "../../../protocol/files/fileService";
import type { PageServices, ServerServices } from "../../../protocol/hosts";
import { connect } from "../../../protocol/rpc";
import type { PlayerHost } from "./playerHost";

/** A browser fails requests once a thousand or so are open. */
const inTurn = pLimit(6);
const outOfReach = (): string => t`The game's files cannot be fetched. Is \`lstg play\` still running?`;

/** The host is `lstg play`. The page posts batches of messages, and each response holds the replies. */
export function connectToServer(): PlayerHost {
  const unsent: object[] = [];
  let isSending = false;
  const page: PlayerHost["page"] = {};
  const { call, notify, receive, rejectPending } = connect<ServerServices, Partial<PageServices>>(
    (message) => {
      unsent.push(message);
      if (!isSending) void flush();
    },
    page,
  );

  // One request at a time keeps the messages in order.
  async function flush(): Promise<void> {
    isSending = true;
    while (unsent.length > 0) {
      const body = JSON.stringify(unsent.splice(0));
      try {
        const replies = (await (await fetch("/rpc", { method: "POST", body })).json()) as unknown[];
        replies.forEach(receive);
      } catch {
        // A game that has loaded plays on when its server is gone.
        rejectPending(outOfReach());
      }
    }
    isSending = false;
  }

  const run = async (): Promise<void> => page.player?.run(await call.server.launch());
  const { index, indexPack, noteMissing } = call.files;
  return {
    files: { index, indexPack, noteMissing, read, spectrogram },
    events: notify.events,
    isEditor: false,
    page,
    ready: () => void run(),
    // Without a server, the game is left as it is.
    restart: () =>
      void call.server
        .launch()
        .then(() => page.player?.exit())
        .then(run)
        .catch(() => undefined),
  };
}

/** A request for each of a game's scripts would take longer than compiling them, so several files share one. */
async function read(paths: string[]): Promise<(Uint8Array | null)[]> {
  const isOne = paths.length === 1;
  const response = await inTurn(() =>
    isOne
      ? fetch(`/file?${new URLSearchParams({ path: paths[0] })}`)
      : fetch("/files", { method: "POST", body: JSON.stringify(paths) }),
  ).catch(() => {
    throw new Error(outOfReach());
  });
  const body = new Uint8Array(await response.arrayBuffer());
  return isOne ? [response.ok ? body : null] : splitFiles(body);
}

async function spectrogram(sound: Uint8Array): Promise<Uint8Array> {
  const response = await fetch("/spectrogram", {
    method: "POST",
    body: sound as Uint8Array<ArrayBuffer>,
  }).catch(() => undefined);
  if (!response?.ok) throw new Error(outOfReach());
  return new Uint8Array(await response.arrayBuffer());
}
