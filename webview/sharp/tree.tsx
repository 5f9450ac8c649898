import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { language, t } from "../../l10n";
import { ancestry, type Problem } from "../../runtime/formats/editorSharp/document";
import { summaryOf } from "../../runtime/formats/editorSharp/presentation";
import { Icon } from "../common/controls";
import { element } from "../common/elements";
import { addNode, type Editor, handleKey, iconOf, openNode } from "./actions";
import { type Drop, followPress, ROW_HEIGHT } from "./dragging";
import type { TreeModel } from "./treeModel";

const SPARE_ROWS = 10;

const list = (): HTMLElement => element("tree");

export interface Props {
  model: TreeModel;
  editor: Editor;
}

/** Only the rows in view exist. */
export function Tree({ model, editor }: Props): VNode {
  const { rows, selected, marks, file } = model;
  const [{ top, height }, setView] = useState({ top: 0, height: 0 });
  const [drop, setDrop] = useState<Drop>();
  const press = (event: MouseEvent, line: number): void => {
    if (event.shiftKey) return model.extendTo(line);
    const toggles = event.ctrlKey || event.metaKey;
    const choose = (): void => (toggles ? model.toggle(line) : model.select(line));
    // A press on the selection may be the start of dragging all of it, so only a click changes it.
    const wasSelected = model.isSelected(line);
    if (!wasSelected) choose();
    if (event.button === 0) followPress(event, list(), model, setDrop, () => wasSelected && choose());
  };
  const measure = (): void => setView({ top: list().scrollTop, height: list().clientHeight });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    observer.observe(list());
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const { scrollTop, clientHeight } = list();
    const y = rows.indexOf(selected) * ROW_HEIGHT;
    const nearest = Math.min(y, Math.max(scrollTop, y + ROW_HEIGHT - clientHeight));
    // After a jump, what is around the node matters too.
    if (y >= 0)
      list().scrollTop = Math.abs(nearest - scrollTop) > 2 * ROW_HEIGHT ? y - clientHeight / 3 : nearest;
    measure();
  }, [model.reveals, height]);

  const problemsWithin = useMemo(() => {
    const byLine = new Map<number, Problem>();
    for (const problem of marks.problems.toSorted((a, b) => Number(!a.isWarning) - Number(!b.isWarning)))
      for (const { line } of ancestry(file.nodeAt(problem.line))) byLine.set(line, problem);
    return byLine;
  }, [marks, file]);

  const first = Math.max(Math.floor(top / ROW_HEIGHT) - SPARE_ROWS, 0);
  const inView = rows.slice(first, Math.ceil((top + height) / ROW_HEIGHT) + SPARE_ROWS);
  return (
    <div
      id="tree"
      role="tree"
      tabIndex={0}
      aria-label={t`Nodes`}
      aria-multiselectable
      class={drop && (drop.isAllowed ? "dragging" : "dragging refused")}
      aria-activedescendant={`line-${selected}`}
      onScroll={measure}
      onKeyDown={(event) => handleKey(event, keysOf(model, editor, Math.floor(height / ROW_HEIGHT) - 1))}
    >
      <div style={{ height: `${rows.length * ROW_HEIGHT}px`, paddingTop: `${first * ROW_HEIGHT}px` }}>
        {inView.map((line) => (
          <Row
            key={line}
            model={model}
            editor={editor}
            line={line}
            inner={problemsWithin.get(line)}
            drop={drop?.line === line && drop.isAllowed ? drop : undefined}
            press={press}
          />
        ))}
      </div>
    </div>
  );
}

interface RowProps extends Props {
  line: number;
  /** The worst problem of the node and of all that is in it. */
  inner: Problem | undefined;
  drop: Drop | undefined;
  press: (event: MouseEvent, line: number) => void;
}

function Row({ model, editor, line, inner, drop, press }: RowProps): VNode {
  const { file, marks } = model;
  const node = file.nodeAt(line);
  const isFolded = node?.children.length ? model.isFolded(node) : undefined;
  const problem =
    inner?.line === line || isFolded ? inner : marks.problems.find((each) => each.line === line);
  const { icon, color } = node ? iconOf(node.type) : { icon: "error", color: "var(--bad)" };
  const damage = (): string | undefined => file.document.problems.find((each) => each.line === line)?.message;
  const parts = node ? summaryOf(file, node, language()) : [t`Line ${line} is damaged: ${damage()}`];
  const classes = [
    ancestry(node).some(({ isDisabled }) => isDisabled) && "disabled",
    model.query !== "" && !model.matches.has(line) && "context",
    marks.stop === line && "stopped",
    line === model.selected && "current",
    drop && `drop-${drop.side}`,
    node && file.typeOf(node)?.role,
  ];
  return (
    <div
      id={`line-${line}`}
      role="treeitem"
      class={classes.filter(Boolean).join(" ")}
      aria-level={(node?.depth ?? 0) + 1}
      aria-selected={model.isSelected(line)}
      style={{ "--depth": node?.depth ?? 0 }}
      aria-expanded={isFolded === undefined ? undefined : !isFolded}
      onMouseDown={(event) => press(event, line)}
      onDblClick={() =>
        node && isFolded !== undefined ? model.fold(node, !isFolded) : openNode(model, editor)
      }
    >
      <span
        class={marks.breakpoints.includes(line) ? "gutter breakpoint" : "gutter"}
        title={t`Toggle a breakpoint (F9)`}
        onClick={() => void editor.toggleBreakpoint(line)}
        onDblClick={(event) => event.stopPropagation()}
      >
        <Icon name={marks.stop === line ? "debug-stackframe" : "debug-breakpoint"} />
      </span>
      <span class="number" aria-hidden>
        {line}
      </span>
      <span class="indent" />
      <span
        class="twistie"
        onClick={({ altKey }) => node && model.fold(node, !isFolded, altKey)}
        onDblClick={(event) => event.stopPropagation()}
      >
        {isFolded !== undefined && <Icon name={isFolded ? "chevron-right" : "chevron-down"} />}
      </span>
      <span class="icon" style={{ color }}>
        <Icon name={icon} />
      </span>
      <span class="summary">
        {parts.map((part, index) => (index % 2 === 1 ? <code>{part}</code> : part))}
      </span>
      {node && problem && (
        <span class={problem.isWarning ? "warning" : "error"} title={problem.message}>
          <Icon name={problem.isWarning ? "warning" : "error"} />
        </span>
      )}
    </div>
  );
}

function keysOf(model: TreeModel, editor: Editor, page: number): Parameters<typeof handleKey>[1] {
  const { rows, node, selected } = model;
  const step =
    (by: number, how: "select" | "extendTo" = "select") =>
    (): void => {
      const line = rows.at(Math.max(Math.min(rows.indexOf(selected) + by, rows.length - 1), 0));
      if (line !== undefined) model[how](line);
    };
  const siblings = (): number[] | undefined => node?.parent?.children.map(({ line }) => line);
  const isOpen = node !== undefined && node.children.length > 0 && !model.isFolded(node);
  return {
    ArrowUp: step(-1),
    ArrowDown: step(1),
    "Shift+ArrowUp": step(-1, "extendTo"),
    "Shift+ArrowDown": step(1, "extendTo"),
    PageUp: step(-page),
    PageDown: step(page),
    "Ctrl+a": () => model.select(selected, model.query ? [...model.matches] : siblings()),
    Home: step(-Infinity),
    End: step(Infinity),
    ArrowLeft: () =>
      isOpen && !model.query ? model.fold(node, true) : node?.parent && model.select(node.parent.line),
    ArrowRight: () => (isOpen ? step(1)() : node && model.fold(node, false)),
    " ": () => node && model.fold(node, isOpen),
    "Shift+ArrowLeft": () => node && model.fold(node, true, true),
    "Shift+ArrowRight": () => node && model.fold(node, false, true),
    "Alt+ArrowUp": () => model.move("up"),
    "Alt+ArrowDown": () => model.move("down"),
    "Alt+ArrowRight": () => model.move("in"),
    "Alt+ArrowLeft": () => model.move("out"),
    Enter: () => openNode(model, editor),
    Escape: () => model.search(""),
    a: () => addNode(model, editor, "after"),
    "Shift+a": () => addNode(model, editor, "inside"),
    Delete: () => model.remove(),
    "Ctrl+Backspace": () => model.remove(),
    "Ctrl+/": () => model.toggleDisabled(),
    F9: () => editor.toggleBreakpoint(selected),
  };
}
