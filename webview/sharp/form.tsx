import type { TargetedEvent, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../l10n";
import { choicesFor } from "../../runtime/formats/editorSharp/presentation";
import { sceneOf } from "../../runtime/formats/editorSharp/scenes";
import type { Field } from "../../runtime/formats/editorSharp/sharpFile";
import { Button, Menu } from "../common/controls";
import { chordOf, focusTree, handleKey } from "./actions";
import type { Props } from "./tree";

/** In a field these work on its text. VS Code would apply them to the document. */
const TEXT_KEYS = ["Ctrl+z", "Ctrl+y", "Ctrl+Shift+z"];

/** The selected node's attributes. */
export function Form({ model, editor }: Props): VNode {
  const { file, node, selected, marks } = model;
  const scene = useMemo(() => node && sceneOf(file.document, node), [node]);
  return (
    <section class="form" aria-label={t`Attributes`}>
      <header>
        <h1>{node?.type.split(".").at(-1)}</h1>
        <button class="link" title={t`Open as Text`} onClick={() => void editor.openAsText(selected)}>
          {t`line ${selected}`}
        </button>
      </header>
      {scene && (
        <div class="runs">
          <Button icon="play" onClick={() => void editor.run(selected, false)}>
            {scene.kind === "card" ? t`Run this card` : t`Run this stage`}
          </Button>
          {scene.kind === "stage" && node?.type !== "Stage.Stage" && (
            <Button icon="debug-continue" onClick={() => void editor.run(selected, true)}>
              {t`Run from this node`}
            </Button>
          )}
        </div>
      )}
      {marks.problems
        .filter(({ line }) => line === selected)
        .map(({ message, isWarning }) => (
          <p class={isWarning ? "problem warning" : "problem"}>{message}</p>
        ))}
      {node &&
        file
          .fieldsOf(node)
          .map((field) => (
            <FieldRow key={`${selected} ${field.key}`} model={model} editor={editor} field={field} />
          ))}
    </section>
  );
}

function FieldRow({ model, editor, field }: Props & { field: Field }): VNode {
  const { file, draft, selected, marks } = model;
  const { key, caption, input } = field;
  const choices = useMemo(() => choicesFor(file, field), [file, input]);
  const isDraft = draft?.key === key;
  // A field of one line would drop the line breaks.
  const isMultiline = input === "code" || input === "multilineText" || /[\r\n]/.test(field.value);
  const hasProblem = marks.problems.some(
    ({ line, message }) => line === selected && message.startsWith(`${caption}: `),
  );
  const commitAndLeave = (): void => {
    model.commit();
    if (!model.draft) focusTree();
  };
  const common = {
    id: `field-${key}`,
    "aria-invalid": hasProblem || (isDraft && model.notice !== undefined),
    spellcheck: false,
    value: isDraft ? draft.text : field.value.replace(/\r\n?/g, "\n"),
    onInput: ({ currentTarget }: TargetedEvent<HTMLElement>) =>
      model.propose(key, (currentTarget as HTMLInputElement).value),
    onFocusOut: () => model.commit(),
    onKeyDown(event: KeyboardEvent): void {
      if (isDraft && TEXT_KEYS.includes(chordOf(event))) event.stopPropagation();
      // Saving and running take what has been typed.
      if (chordOf(event) === "Ctrl+s" || event.key === "F5") model.commit();
      handleKey(event, {
        [isMultiline ? "Ctrl+Enter" : "Enter"]: commitAndLeave,
        Escape: () => {
          model.cancel();
          focusTree();
        },
      });
    },
  };
  const choose = (choice: string): void => {
    model.propose(key, choice);
    model.commit();
  };
  return (
    <div class={isMultiline ? "field multiline" : "field"}>
      <label class="caption" for={common.id}>
        {caption}
      </label>
      {isMultiline ? (
        <textarea {...common} wrap={input === "code" ? "off" : "soft"} />
      ) : (
        <input {...common} />
      )}
      {input === "code" ? (
        <Button
          icon="go-to-file"
          title={t`Edit ${caption} in a Lua editor`}
          onClick={() => void editor.editCode(selected, key)}
        />
      ) : (
        choices.length > 0 && (
          <Menu
            icon="chevron-down"
            title={t`Choices for ${caption}`}
            items={choices.map((label) => ({ label, run: () => choose(label) }))}
          />
        )
      )}
    </div>
  );
}
