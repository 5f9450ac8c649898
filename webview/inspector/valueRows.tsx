// The properties and members of an object: open to edit and to unfold, and marked where they have changed.

import type { VscodeTextfield } from "@vscode-elements/elements";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { language, t } from "../../l10n";
import { OBJECT_PROPERTIES } from "../../runtime/catalog/lstg/properties";
import type { ObjectReport, Row } from "../../runtime/session/inspector/objectReport";
import { Fold, Icon, Link } from "../common/controls";
import { editor, game, SourceLink } from "./host";

const SHOWN_DIGITS = 6;
/** A smaller number is what rounding left of 0, as in `cos(90)`. */
const MIN_SHOWN = 1e-9;
/** A longer value takes a whole line of the grid. */
const MAX_CELL_LENGTH = 10;

export interface RowContext {
  object: ObjectReport;
  /** Its values by path, at the frame that was displayed before. */
  before?: ReadonlyMap<string, string>;
  openPaths: string[];
  toggle(path: string): void;
}

interface RowProps {
  row: Row;
  context: RowContext;
  isNested?: boolean;
}

export function Members({ rows, context, isNested }: Omit<RowProps, "row"> & { rows: Row[] }): VNode {
  return (
    <div class="rows">
      {rows.map((row) => (
        <div key={row.path}>
          <ValueRow row={row} context={context} isNested={isNested} />
          {row.children && context.openPaths.includes(row.path) && (
            <Members rows={row.children} context={context} isNested />
          )}
        </div>
      ))}
    </div>
  );
}

export function Properties({ context }: { context: RowContext }): VNode {
  const { properties } = context.object;
  const unused = properties.filter(({ isUnused }) => isUnused);
  const grid = (rows: Row[]): VNode => (
    <div class="grid">
      {rows.map((row) => (
        <div
          key={row.path}
          class={row.type !== "number" && row.text.length > MAX_CELL_LENGTH ? "wide" : ""}
          title={OBJECT_PROPERTIES[row.name as keyof typeof OBJECT_PROPERTIES]?.[language()].replaceAll(
            "`",
            "",
          )}
        >
          <ValueRow row={{ ...row, children: undefined }} context={context} />
        </div>
      ))}
    </div>
  );
  return (
    <div class="block">
      {grid(properties.filter(({ isUnused }) => !isUnused))}
      {unused.length > 0 && <Fold summary={t`${unused.length} more`}>{grid(unused)}</Fold>}
    </div>
  );
}

function ValueRow({ row, context: { object, before, openPaths, toggle }, isNested }: RowProps): VNode {
  const { path, name, text, type, children, serial, position, isEditable } = row;
  /** The number of the object, so that a field never passes on to the next selection. */
  const [editing, setEditing] = useState<number>();
  const button = useRef<HTMLButtonElement>(null);
  const isOpen = openPaths.includes(path);
  const old = before?.get(path);
  // A nested row that was not there may just have been unfolded.
  const hasChanged = before !== undefined && old !== text && (old !== undefined || !isNested);
  const shown = type === "number" ? shortened(text) : text;
  const title = hasChanged ? t`${text}, was ${old ?? "nil"}` : text;

  function value(): VNode {
    if (serial !== undefined)
      return (
        <Link title={t`Select it`} onClick={() => void editor.select(serial)}>
          {text}
        </Link>
      );
    if (position) return <SourceLink at={position} text={text} />;
    if (children || !isEditable) return <span onClick={() => children && toggle(path)}>{shown}</span>;
    return (
      <button ref={button} class="editable" onClick={() => setEditing(object.serial)}>
        {shown}
      </button>
    );
  }

  return (
    <div class="row" data-path={path}>
      {children ? (
        <button class="name" aria-expanded={isOpen} onClick={() => toggle(path)}>
          <Icon name={isOpen ? "chevron-down" : "chevron-right"} />
          {name}
        </button>
      ) : (
        <span class="name">{name}</span>
      )}
      <span class={`value ${type} ${hasChanged ? "changed" : ""}`} title={title}>
        {value()}
      </span>
      {editing === object.serial && (
        <ValueField
          row={row}
          serial={editing}
          onDone={() => button.current?.focus()}
          onClose={() => setEditing(undefined)}
        />
      )}
    </div>
  );
}

interface ValueFieldProps {
  row: Row;
  serial: number;
  /** After Escape, or an Enter that was accepted. */
  onDone(): void;
  onClose(): void;
}

/** Only Enter makes the edit. Text that is refused stays, to be corrected. */
function ValueField({ row: { path, name, text }, serial, onDone, onClose }: ValueFieldProps): VNode {
  const field = useRef<VscodeTextfield>(null);
  // The game may play on, and change the row's text.
  const [initial] = useState(text);
  const [problem, setProblem] = useState<string>();
  useLayoutEffect(() => {
    const { current } = field;
    if (!current) return;
    current.value = initial;
    void current.updateComplete.then(() => {
      current.focus();
      current.wrappedElement.select();
    });
  }, []);

  async function onKeyDown({ key, isComposing }: KeyboardEvent): Promise<void> {
    const { current } = field;
    if (!current || isComposing || current.readonly || (key !== "Enter" && key !== "Escape")) return;
    if (key === "Enter" && current.value !== initial) {
      // In the past an edit takes a replay, during which a second Enter would make it twice.
      current.readonly = true;
      const refusal = await problemOf(game.assign(serial, path, current.value));
      current.readonly = false;
      if (refusal || !current.isConnected) return setProblem(refusal);
    }
    onDone();
    onClose();
  }

  return (
    <>
      <vscode-textfield
        ref={field}
        label={t`New value of ${name}, in Lua`}
        invalid={problem !== undefined}
        spellcheck={false}
        onKeyDown={(event) => void onKeyDown(event)}
        onFocusOut={onClose}
      />
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}

/** Why a change of the run was refused, if it is. */
export function problemOf(change: Promise<void>): Promise<string | undefined> {
  return change.then(
    () => undefined,
    ({ message }: Error) => message.replace(/^edit:\d+: /, ""),
  );
}

function shortened(text: string): string {
  const number = Number(text);
  if (!Number.isFinite(number) || Number.isSafeInteger(number)) return text;
  if (Math.abs(number) < MIN_SHOWN) return "≈0";
  return Math.abs(number) < 1e-3 || Math.abs(number) > 1e9
    ? number.toExponential(1)
    : String(Number(number.toPrecision(SHOWN_DIGITS)));
}
