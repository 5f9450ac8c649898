import { t } from "../../../l10n";
import type { Failure, PlayerHost } from "../../../protocol/player";
import type { SourceLine, StackEntry } from "../../../runtime/lua/errors";
import { element, make } from "../../common/elements";

/** A button below an error, for a way to get past it. */
export interface Offer {
  id: string;
  label: string;
  title: string;
  accept(): void;
}

/** Shows an error with its traceback, or with `undefined` takes it away. */
export function showFailure(failure: Failure | undefined, offers: readonly Offer[], host: PlayerHost): void {
  element("failure").hidden = !failure;
  if (!failure) return;
  const { message, stack, position, advice } = failure;
  element("failure-message").textContent = message;
  element("failure-advice").textContent = advice?.text ?? "";
  element("offers").replaceChildren(...offers.map(offerButton));

  const rows = stack.map((entry) => stackRow(entry, host));
  // A syntax error is in a file that never got to run.
  if (position && !stack.some(({ file, line }) => file === position.file && line === position.line)) {
    rows.unshift(make("li", {}, place(position, host)));
  }
  element("failure-stack").replaceChildren(...rows);
}

function offerButton({ id, label, title, accept }: Offer): HTMLElement {
  // The game gets the keys as soon as it goes on.
  const onmousedown = (event: MouseEvent): void => {
    event.preventDefault();
    element("stage").focus();
  };
  return make("button", { id, title, onmousedown, onclick: accept }, label);
}

function stackRow({ file, source, line, what }: StackEntry, host: PlayerHost): HTMLElement {
  const unlinked = line ? `${source}:${line}` : source;
  return make(
    "li",
    {},
    file !== undefined && line ? place({ file, line }, host) : unlinked,
    ` ${t`in ${what}`}`,
  );
}

function place(position: SourceLine, host: PlayerHost): HTMLElement {
  const text = `${position.file}:${position.line}`;
  return host.canOpenFiles
    ? make("button", { onclick: () => host.send({ type: "open", position }) }, text)
    : make("b", {}, text);
}
