/** An element of page.ts. */
export function element<Type extends HTMLElement = HTMLElement>(id: string): Type {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found as Type;
}

export function textElement(tag: keyof HTMLElementTagNameMap, text: string): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent: text });
}
