import { t } from "../../l10n";
import { MISSING_ASSET } from "../../runtime/engine/assets";
import type { StackEntry } from "../../runtime/lua/errors";
import type { Failure, PlayerHost, SourcePosition } from "../protocol";
import { element, textElement } from "./elements";

/** Shows an error with its traceback, or with `undefined` takes it away. */
export function showFailure(failure: Failure | undefined, host: PlayerHost): void {
  element("failure").hidden = !failure;
  if (!failure) return;
  const { message, stack, position } = failure;
  element("failure-message").textContent = message;
  element("use-placeholders").hidden = !message.includes(MISSING_ASSET);

  const rows = stack.map((entry) => stackRow(entry, host));
  // A syntax error is in a file that never got to run.
  if (position && !stack.some(({ file, line }) => file === position.file && line === position.line)) {
    rows.unshift(row(place(position, host), ""));
  }
  element("failure-stack").replaceChildren(...rows);
}

function stackRow({ file, source, line, what }: StackEntry, host: PlayerHost): HTMLElement {
  if (file !== undefined && line) return row(place({ file, line }, host), ` ${t`in ${what}`}`);
  return row(line ? `${source}:${line}` : source, ` ${t`in ${what}`}`);
}

function row(...parts: (HTMLElement | string)[]): HTMLElement {
  const item = document.createElement("li");
  item.append(...parts);
  return item;
}

function place(position: SourcePosition, host: PlayerHost): HTMLElement {
  const label = textElement(host.canOpenFiles ? "button" : "b", `${position.file}:${position.line}`);
  if (host.canOpenFiles) label.onclick = () => host.send({ type: "open", position });
  return label;
}
