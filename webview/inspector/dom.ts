import type { SourceLine } from "../../runtime/lua/errors";
import { type Child, make, present } from "../common/elements";
import type { Host } from "./host";

export function notice(text: string): HTMLElement {
  return make("p", "notice", text);
}

export function link(text: string, title: string, onclick: () => unknown): HTMLElement {
  return make("button", { className: "link", title, onclick }, text);
}

/** A link to a line, under the file's name unless there is other text. */
export function sourceLink(host: Host, { file, line }: SourceLine, text?: string): HTMLElement {
  return link(text ?? `${file.split("/").pop()}:${line}`, `${file}:${line}`, () =>
    host.call("open", { file, line }),
  );
}

/** Sections that stay open or shut from one drawing of a page to the next. */
export class Sections {
  private readonly toggled = new Map<string, boolean>();

  make(key: string, heading: Child[], body: Child[], isOpenAtFirst = true): HTMLElement {
    const open = this.toggled.get(key) ?? isOpenAtFirst;
    const section = make("details", { open }, make("summary", { id: `section ${key}` }, ...heading), ...body);
    section.ontoggle = () => this.toggled.set(key, section.open);
    return section;
  }
}

/** An element that is drawn afresh several times a second, but never from under a click or an open field. */
export class Sheet {
  readonly element = make("main");
  private isPressed = false;
  private waiting: Child[] | undefined;

  constructor() {
    document.body.append(this.element);
    this.element.addEventListener("pointerdown", () => (this.isPressed = true));
    for (const type of ["pointerup", "pointercancel", "pointerleave", "focusout"]) {
      this.element.addEventListener(type, () => {
        if (type !== "focusout") this.isPressed = false;
        // After the click that follows.
        setTimeout(() => this.waiting && this.show(...this.waiting));
      });
    }
  }

  show(...children: Child[]): void {
    const isBusy = this.isPressed || this.element.querySelector("input") !== null;
    this.waiting = isBusy ? children : undefined;
    if (isBusy) return;
    const focused = document.hasFocus() ? document.activeElement : null;
    const place = this.controls().findIndex((control) => control === focused);
    this.element.replaceChildren(...present(children));
    if (!focused || place < 0) return;
    // The keyboard stays on the same control, or else on what has taken its place.
    const controls = this.controls();
    const successor = document.getElementById(focused.id) ?? controls[Math.min(place, controls.length - 1)];
    successor?.focus({ preventScroll: true });
  }

  private controls(): HTMLElement[] {
    return [...this.element.querySelectorAll<HTMLElement>("button, summary, [tabindex]")];
  }
}
