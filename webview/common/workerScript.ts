import { t } from "../../l10n";

/** A webview may start workers from blobs alone. Do not preload it: in VS Code, the fetch then fails now and then. */
export async function loadWorkerScript(): Promise<string> {
  const response = await fetch(document.body.dataset.worker ?? "");
  if (!response.ok) throw new Error(t`The engine could not be loaded (${response.status}).`);
  return URL.createObjectURL(new Blob([await response.blob()], { type: "text/javascript; charset=utf-8" }));
}
