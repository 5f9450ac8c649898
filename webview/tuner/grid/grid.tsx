import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../l10n";
import { Button, Menu, type MenuItem, Section } from "../../common/controls";
import type { Change, PatternDocument } from "../document";
import { formatCell, formatInitial, parseCell, parseInitial } from "../pattern/cellText";
import { addColumn, addRow, type Axis, move, remove } from "../pattern/edits";
import { KNOWN_ROWS } from "../pattern/knownRows";
import { isOwnValue, type Pattern } from "../pattern/pattern";
import { scriptsFor, signature } from "../pattern/scripts";
import { Field } from "./field";

const DEFAULT_STEP = 0.1;

interface GridProps {
  file: PatternDocument;
  pattern: Pattern;
}

/** The matrix as a table of fields. `children` go at the end of its toolbar. */
export function Grid({ file, pattern, children }: GridProps & { children: ComponentChildren }): VNode {
  const { columns, rows } = pattern;
  const [focusedRow, setFocusedRow] = useState(0);
  const helpRow = rows.at(focusedRow)?.name ?? "";
  const adding = (label: string, name?: string): MenuItem => ({
    label,
    run: () => file.edit((copy) => addRow(copy, name)),
  });
  const newRows = [...KNOWN_ROWS]
    .filter(([name]) => !rows.some((row) => row.name === name))
    .map(([name, { meaning }]) => adding(`${name}: ${meaning()}`, name));
  return (
    <section id="matrix" aria-label={t`Matrix`}>
      <header>
        <Menu icon="add" items={[...newRows, adding(t`Another field`)]}>{t`Add Row…`}</Menu>
        <Button icon="add" onClick={() => file.edit(addColumn)}>{t`Add Column`}</Button>
        {children}
      </header>
      <div id="sheet">
        <table>
          <thead>
            <tr>
              <th class="caption">{t`field`}</th>
              <th class="caption">{t`initial`}</th>
              {columns.map((name, index) => (
                <Heading
                  file={file}
                  kind="column"
                  index={index}
                  count={columns.length}
                  label={t`column ${index + 1}`}
                >
                  <Field
                    file={file}
                    label={t`Name of ${t`column ${index + 1}`}`}
                    value={name}
                    write={(copy, text) => (copy.columns[index] = text)}
                  />
                </Heading>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((_, index) => (
              <tr onFocusIn={() => setFocusedRow(index)}>
                <Row file={file} pattern={pattern} index={index} />
              </tr>
            ))}
          </tbody>
        </table>
        <p class="advice">
          {t`Each column is a loop, outermost first. A number in a cell is added at each repeat.`}{" "}
          {t`Drag a number sideways, or press Up and Down; hold Shift for finer steps.`}
        </p>
        <Section heading={t`Scripts for ${helpRow === "s_script" ? t`the row s_script` : t`cells`}`}>
          <dl>
            {scriptsFor(helpRow).map((script) => [
              <dt>{signature(script)}</dt>,
              <dd>{script.description}</dd>,
            ])}
          </dl>
        </Section>
      </div>
      {file.draft?.problem && (
        <p class="problem" role="alert">{t`${file.draft.owner}: ${file.draft.problem}`}</p>
      )}
    </section>
  );
}

interface HeadingProps {
  file: PatternDocument;
  kind: Axis;
  index: number;
  count: number;
  label: string;
  children: VNode;
}

/** The name of a row or a column, with its menu. The focus follows a move, and after a removal goes to a neighbour. */
function Heading({ file, kind, index, count, label, children }: HeadingProps): VNode {
  const item = (title: string, change: Change, focused: number): MenuItem => ({
    label: title,
    run() {
      file.edit(change);
      document.getElementById(`${kind}-${focused}`)?.focus();
    },
  });
  const moveTo = (to: number, title: string): MenuItem =>
    item(title, (copy) => move(copy, kind, index, to), to);
  const items = [
    index > 0 && moveTo(index - 1, kind === "row" ? t`Move Up` : t`Move Left`),
    index < count - 1 && moveTo(index + 1, kind === "row" ? t`Move Down` : t`Move Right`),
    (kind === "row" || count > 1) &&
      item(t`Remove`, (copy) => remove(copy, kind, index), Math.min(index, count - 2)),
  ].filter((each) => each !== false);
  return (
    <th>
      <div>
        {children}
        {items.length > 0 && (
          <Menu id={`${kind}-${index}`} icon="ellipsis" title={t`Move or remove ${label}`} items={items} />
        )}
      </div>
    </th>
  );
}

function Row({ file, pattern: { rows }, index }: GridProps & { index: number }): VNode {
  const { name, initial, cells } = rows[index];
  const { meaning, step = DEFAULT_STEP } = KNOWN_ROWS.get(name) ?? {};
  return (
    <>
      <Heading file={file} kind="row" index={index} count={rows.length} label={name}>
        <Field
          file={file}
          label={t`Name of row ${name}`}
          title={meaning?.()}
          value={name}
          write={(copy, text) => (copy.rows[index].name = text.trim())}
        />
      </Heading>
      <td>
        {!isOwnValue(name) && (
          <Field
            file={file}
            label={t`Initial ${name}`}
            step={step}
            value={formatInitial(initial)}
            write={(copy, text) => (copy.rows[index].initial = parseInitial(text, name))}
          />
        )}
      </td>
      {cells.map((cell, column) => (
        <td>
          <Field
            file={file}
            label={t`${name} in column ${column + 1}`}
            step={step}
            value={formatCell(cell)}
            write={(copy, text) => (copy.rows[index].cells[column] = parseCell(text))}
          />
        </td>
      ))}
    </>
  );
}
