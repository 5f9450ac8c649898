import { language, t } from "../../l10n";
import { OBJECT_PROPERTIES } from "../../runtime/catalog/lstg/properties";
import type { ObjectReport, Row } from "../../runtime/session/inspector/objectReport";
import { make } from "../common/elements";
import { link, sourceLink } from "./dom";
import type { Host } from "./host";

const SHOWN_DIGITS = 6;
/** A smaller number is what rounding left of 0, as in `cos(90)`. */
const MIN_SHOWN = 1e-9;
/** A longer value takes a whole line of the grid. */
const MAX_CELL_LENGTH = 10;

type Texts = Map<string, string>;

/** The properties and members of an object: open to edit and to unfold, and marked where they have changed. */
export class ValueRows {
  private readonly open = new Set<string>();
  private latest: { serial: number; frame: number; texts: Texts } | undefined;
  /** The same object's values at the frame that was displayed before. */
  private before: Texts | undefined;

  constructor(
    private readonly host: Host,
    /** Gives whether the value was taken. */
    private readonly assign: (path: string, source: string) => Promise<boolean>,
  ) {}

  get openPaths(): string[] {
    return [...this.open];
  }

  compare({ serial, properties, members }: ObjectReport, frame: number): void {
    const { latest } = this;
    if (latest?.serial !== serial) this.before = undefined;
    else if (latest.frame !== frame) this.before = latest.texts;
    this.latest = { serial, frame, texts: new Map(textsOf([...properties, ...members])) };
  }

  list(rows: readonly Row[], isNested = false): HTMLElement {
    const lines = rows.flatMap((row) => {
      const line = this.line(row, isNested);
      return row.children && this.open.has(row.path) ? [line, this.list(row.children, true)] : [line];
    });
    return make("div", "rows", ...lines);
  }

  grid(properties: readonly Row[]): HTMLElement {
    const cells = properties.map((row) => {
      const cell = this.line({ ...row, children: undefined }, false);
      cell.classList.toggle("wide", row.type !== "number" && row.text.length > MAX_CELL_LENGTH);
      cell.title =
        OBJECT_PROPERTIES[row.name as keyof typeof OBJECT_PROPERTIES]?.[language()].replaceAll("`", "") ?? "";
      return cell;
    });
    return make("div", "grid", ...cells);
  }

  private line(row: Row, isNested: boolean): HTMLElement {
    const { path, children } = row;
    const name = children
      ? make(
          "button",
          {
            id: `open ${path}`,
            className: "name",
            ariaExpanded: String(this.open.has(path)),
            onclick: () => this.toggle(path),
          },
          row.name,
        )
      : make("span", "name", row.name);
    const value = this.value(row);
    const old = this.before?.get(path);
    // A nested row that was not there may just have been unfolded.
    const hasChanged = this.before !== undefined && old !== row.text && (old !== undefined || !isNested);
    value.classList.add("value", row.type);
    value.classList.toggle("changed", hasChanged);
    if (hasChanged) value.title = t`${row.text}, was ${old ?? "nil"}`;
    const line = make("div", "row", name, value);
    line.dataset.path = path;
    return line;
  }

  private value(row: Row): HTMLElement {
    const { path, text, serial, position } = row;
    if (serial !== undefined) return link(text, t`Select it`, () => this.host.call("select", serial));
    if (position) return sourceLink(this.host, position, text);
    const shown = row.type === "number" ? shortened(text) : text;
    if (row.children) return make("span", { title: text, onclick: () => this.toggle(path) }, shown);
    if (!row.isEditable) return make("span", { title: text }, shown);
    const button = make("button", { id: `edit ${path}`, className: "editable", title: text }, shown);
    button.onclick = () => this.startEditing(button, row);
    return button;
  }

  private startEditing(button: HTMLElement, { path, name, text }: Row): void {
    const field = make("input", {
      value: text,
      ariaLabel: t`New value of ${name}, in Lua`,
      spellcheck: false,
    });
    const close = (): void => {
      field.onblur = null;
      field.replaceWith(button);
      // The sheet may have a newer drawing waiting.
      void this.host.refresh();
    };
    field.onblur = close;
    field.onkeydown = async ({ key, isComposing }) => {
      if (isComposing || field.readOnly || (key !== "Enter" && key !== "Escape")) return;
      // In the past an edit takes a replay, during which a second Enter would make it twice.
      field.readOnly = true;
      const isDone = key === "Escape" || field.value === text || (await this.assign(path, field.value));
      field.readOnly = false;
      field.ariaInvalid = String(!isDone);
      if (!isDone) return;
      close();
      button.focus();
    };
    button.replaceWith(field);
    field.focus();
    field.select();
  }

  private toggle(path: string): void {
    if (!this.open.delete(path)) this.open.add(path);
    void this.host.refresh();
  }
}

function textsOf(rows: readonly Row[]): [string, string][] {
  return rows.flatMap(({ path, text, children = [] }): [string, string][] => [
    [path, text],
    ...textsOf(children),
  ]);
}

function shortened(text: string): string {
  const number = Number(text);
  if (!Number.isFinite(number) || Number.isSafeInteger(number)) return text;
  if (Math.abs(number) < MIN_SHOWN) return "≈0";
  return Math.abs(number) < 1e-3 || Math.abs(number) > 1e9
    ? number.toExponential(1)
    : String(Number(number.toPrecision(SHOWN_DIGITS)));
}
