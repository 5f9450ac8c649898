import { t } from "../../l10n";

/**
 * The page's worker, behind the engine that it needs. A webview may start workers from blobs alone. Do not preload
 * them: in VS Code, the fetch then fails now and then.
 */
export async function loadWorkerScript(): Promise<string> {
  const worker = workerUrl();
  const scripts = await Promise.all([new URL("engine.js", worker), worker].map(fetchScript));
  return URL.createObjectURL(new Blob(scripts, { type: "text/javascript; charset=utf-8" }));
}

export async function fetchBesideWorker(name: string): Promise<Uint8Array> {
  return new Uint8Array(await (await fetchScript(new URL(name, workerUrl()))).arrayBuffer());
}

function workerUrl(): URL {
  return new URL(document.body.dataset.worker ?? "", location.href);
}

async function fetchScript(url: URL): Promise<Blob> {
  const response = await fetch(url.href);
  if (!response.ok) throw new Error(t`The engine could not be loaded (${response.status}).`);
  return response.blob();
}
