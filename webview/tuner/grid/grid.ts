import { t } from "../../../l10n";
import { element, make } from "../../ui/elements";
import type { PatternDocument } from "../document";
import { formatCell, parseCell, parseInitial } from "../pattern/cellText";
import { addColumn, addRow, move, moveColumn, removeColumn } from "../pattern/edits";
import { KNOWN_ROWS } from "../pattern/knownRows";
import { isOwnValue, type Pattern, PatternError } from "../pattern/pattern";
import { enableNumberEditing } from "./numbers";
import { showScriptHelp } from "./scriptHelp";

type Alter = (draft: Pattern) => void;

/** One piece of text in the grid, and where it lives in the pattern. */
interface Binding {
  label: string;
  read(pattern: Pattern): string;
  write(draft: Pattern, text: string): void;
}

const DEFAULT_STEP = 0.1;
/** No row can have this name. */
const OTHER_ROW = "*";

/** The matrix as a table of inputs. It is rebuilt only when its shape changes, so typing keeps its place. */
export class Grid {
  private inputs = new Map<HTMLInputElement, Binding>();
  private shape = "";
  /** The input whose text is being applied, which must not be rewritten under the caret. */
  private source: HTMLInputElement | undefined;

  constructor(private readonly file: PatternDocument) {
    element("add-column").onclick = () => this.edit(addColumn);
    const picker = element<HTMLSelectElement>("add-row");
    picker.onchange = () =>
      this.edit((draft) => addRow(draft, picker.value === OTHER_ROW ? freeName(draft) : picker.value));
    showScriptHelp("");
  }

  show(pattern: Pattern): void {
    const shape = JSON.stringify([pattern.columns.length, pattern.rows.map(({ name }) => name)]);
    if (shape !== this.shape) this.build(pattern);
    this.shape = shape;
    for (const [input, binding] of this.inputs) {
      if (input !== this.source) input.value = binding.read(pattern);
      input.ariaInvalid = null;
      fit(input);
    }
    element("problem").hidden = true;
  }

  private build(pattern: Pattern): void {
    this.inputs = new Map();
    const table = make("table");
    const heading = table.createTHead().insertRow();
    heading.append(make("th", {}, t`field`), make("th", {}, t`initial`));
    heading.append(...pattern.columns.map((_, index) => this.columnHeading(index, pattern.columns.length)));
    table.createTBody().append(...pattern.rows.map((_, index) => this.row(pattern, index)));
    element("grid").replaceChildren(table);

    const missing = [...KNOWN_ROWS].filter(([name]) => !pattern.rows.some((row) => row.name === name));
    element("add-row").replaceChildren(
      new Option(t`Add Row…`, ""),
      ...missing.map(([name, { meaning }]) => new Option(`${name}: ${meaning()}`, name)),
      new Option(t`Another field`, OTHER_ROW),
    );
  }

  private columnHeading(index: number, count: number): HTMLElement {
    const label = t`column ${index + 1}`;
    const name = this.input({
      label: t`Name of ${label}`,
      read: ({ columns }) => columns[index],
      write: ({ columns }, text) => (columns[index] = text),
    });
    return holder(
      "th",
      name,
      this.tool("←", t`Move ${label} outwards`, index > 0, (draft) => moveColumn(draft, index, index - 1)),
      this.tool("→", t`Move ${label} inwards`, index < count - 1, (draft) =>
        moveColumn(draft, index, index + 1),
      ),
      this.tool("×", t`Remove ${label}`, count > 1, (draft) => removeColumn(draft, index)),
    );
  }

  private row({ columns, rows }: Pattern, index: number): HTMLElement {
    const { name } = rows[index];
    const { meaning, step = DEFAULT_STEP } = KNOWN_ROWS.get(name) ?? {};
    const nameInput = this.input(
      {
        label: t`Name of row ${name}`,
        read: () => name,
        write: (draft, text) => (draft.rows[index].name = text.trim()),
      },
      "change",
    );
    nameInput.title = meaning?.() ?? "";
    const heading = holder(
      "th",
      nameInput,
      this.tool("↑", t`Move ${name} up`, index > 0, (draft) => move(draft.rows, index, index - 1)),
      this.tool("↓", t`Move ${name} down`, index < rows.length - 1, (draft) =>
        move(draft.rows, index, index + 1),
      ),
      this.tool("×", t`Remove ${name}`, true, (draft) => draft.rows.splice(index, 1)),
    );

    const initial = this.numberInput(step, {
      label: t`Initial ${name}`,
      read: (pattern) => String(pattern.rows[index].initial ?? ""),
      write: (draft, text) => (draft.rows[index].initial = parseInitial(text)),
    });
    initial.hidden = isOwnValue(name);
    const cells = columns.map((_, column) =>
      this.numberInput(step, {
        label: t`${name} in column ${column + 1}`,
        read: (pattern) => formatCell(pattern.rows[index].cells[column]),
        write: (draft, text) => (draft.rows[index].cells[column] = parseCell(text)),
      }),
    );

    const row = make("tr", {}, heading, ...[initial, ...cells].map((input) => holder("td", input)));
    row.addEventListener("focusin", () => showScriptHelp(name));
    return row;
  }

  private numberInput(step: number, binding: Binding): HTMLInputElement {
    const input = this.input(binding);
    enableNumberEditing(input, {
      step,
      changed: () => this.apply(input, binding),
      finished: () => this.file.commit(),
    });
    return input;
  }

  private input(binding: Binding, applyOn: "input" | "change" = "input"): HTMLInputElement {
    const input = make("input", { ariaLabel: binding.label, spellcheck: false });
    input.addEventListener(applyOn, () => {
      this.apply(input, binding);
      this.file.commit();
    });
    input.addEventListener("keydown", ({ key }) => (key === "Enter" || key === "Escape") && input.blur());
    // Tidies what was typed, unless it is wrong: then it stays to be corrected.
    input.addEventListener("blur", () => {
      if (!input.ariaInvalid && this.file.pattern && this.inputs.has(input)) this.show(this.file.pattern);
    });
    this.inputs.set(input, binding);
    return input;
  }

  private apply(input: HTMLInputElement, binding: Binding): void {
    this.source = input;
    fit(input);
    try {
      this.file.change((draft) => binding.write(draft, input.value));
    } catch (error) {
      if (!(error instanceof PatternError)) throw error;
      input.ariaInvalid = "true";
      Object.assign(element("problem"), { textContent: error.message, hidden: false });
    } finally {
      this.source = undefined;
    }
  }

  private tool(symbol: string, label: string, isEnabled: boolean, alter: Alter): HTMLElement {
    const onclick = (): void => this.edit(alter);
    return make(
      "button",
      { className: "tool", title: label, ariaLabel: label, disabled: !isEnabled, onclick },
      symbol,
    );
  }

  private edit(alter: Alter): void {
    this.file.change(alter);
    this.file.commit();
  }
}

function holder(tag: "th" | "td", ...children: HTMLElement[]): HTMLElement {
  return make(tag, {}, make("div", {}, ...children));
}

function fit(input: HTMLInputElement): void {
  input.style.minWidth = `${Math.max(input.value.length, 4)}ch`;
  input.classList.toggle("zero", input.value === "0");
}

function freeName({ rows }: Pattern): string {
  let number = 1;
  while (rows.some(({ name }) => name === `field${number}`)) number++;
  return `field${number}`;
}
