import type { Translation } from "../../l10n";
import { connect, type Connection, type Offered } from "../../protocol/rpc";

/** Given to a webview by VS Code. */
declare function acquireVsCodeApi(): { postMessage(message: unknown): void };

export type Child = Node | string | false | undefined;

/** One that the page's own markup has: the player's, or the tuner's. */
export function element<Type extends HTMLElement = HTMLElement>(id: string): Type {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found as Type;
}

/** What the host has put in the page. */
export function pageTranslation(): Translation {
  return JSON.parse(element("translation").textContent) as Translation;
}

/** A webview may do this only once. */
export function connectToExtension<Theirs, Ours>(offered: Offered<Ours>): Connection<Theirs> {
  const vscode = acquireVsCodeApi();
  const connection = connect<Theirs, Ours>((message) => vscode.postMessage(message), offered);
  window.addEventListener("message", ({ data }) => connection.receive(data));
  return connection;
}

/**
 * Strings become text, so nothing of a game is ever read as markup.
 * @param properties or the class name alone
 */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> | string = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(
    document.createElement(tag),
    typeof properties === "string" ? { className: properties } : properties,
  );
  made.append(...present(children));
  return made;
}

function present(children: readonly Child[]): (Node | string)[] {
  return children.filter((child) => child !== false && child !== undefined);
}
