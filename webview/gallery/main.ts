// The gallery of Insert Bullet: a row for each style, and a column for each colour.

import { setTranslation, t } from "../../l10n";
import type { GalleryHost, GalleryRow } from "../../protocol/bulletGallery";
import { connectToExtension, element, make, pageTranslation } from "../common/elements";

const MOVES: Partial<Record<string, [rows: number, columns: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

setTranslation(pageTranslation());
const host = connectToExtension<GalleryHost, object>({});
const filter = make("input", {
  type: "search",
  placeholder: t`Filter the styles`,
  ariaLabel: t`Filter the styles`,
});
const caption = make("output", {}, t`Choose a bullet with the mouse, or with the arrow keys and Enter.`);
const list = make("main");
element("page").append(make("header", {}, filter, caption), list);

filter.addEventListener("input", () => {
  for (const row of list.querySelectorAll("section"))
    row.hidden = !row.ariaLabel?.toLowerCase().includes(filter.value.trim().toLowerCase());
});
document.addEventListener("keydown", onKey);
// VS Code gives the focus to the page, and not to anything in it.
window.addEventListener("focus", () => document.activeElement === document.body && filter.focus());
filter.focus();
void host.call.gallery.rows().then((rows) => list.append(...rows.map(rowOf)));

function rowOf({ style, note, bullets }: GalleryRow): HTMLElement {
  const buttons = bullets.map(({ colour, picture, rgb = 0x808080 }) => {
    const title = `${style}, ${colour}`;
    const show = (): void => caption.replaceChildren(make("code", {}, title));
    const face = picture ? make("img", { src: picture, alt: "" }) : make("i");
    if (!picture) face.style.background = `#${rgb.toString(16).padStart(6, "0")}`;
    const onclick = (): void => host.notify.gallery.choose({ style, colour });
    return make(
      "button",
      { title, ariaLabel: title, tabIndex: -1, onclick, onfocus: show, onpointerenter: show },
      face,
    );
  });
  if (buttons.length > 0) buttons[0].tabIndex = 0;
  const heading = make("h2", {}, make("code", {}, style.replaceAll('"', "")), make("small", {}, note));
  return make("section", { ariaLabel: style }, heading, make("div", {}, ...buttons));
}

function onKey(event: KeyboardEvent): void {
  // An input method uses these keys to choose its characters.
  if (event.isComposing) return;
  if (event.key === "Escape") return host.notify.gallery.choose();
  const grid = [...list.querySelectorAll("section:not([hidden])")].map((row) => [
    ...row.querySelectorAll("button"),
  ]);
  const focused = document.activeElement as HTMLButtonElement;
  const row = grid.findIndex((buttons) => buttons.includes(focused));
  const move = MOVES[event.key];
  let next: HTMLElement | undefined;
  if (row < 0) next = event.key === "ArrowDown" || event.key === "Enter" ? grid.at(0)?.[0] : undefined;
  else if (move)
    next =
      row + move[0] < 0 ? filter : (grid[row + move[0]]?.[grid[row].indexOf(focused) + move[1]] ?? focused);
  if (!next) return;
  event.preventDefault();
  next.focus();
}
