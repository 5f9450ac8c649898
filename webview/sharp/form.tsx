import type { TargetedInputEvent, VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { t } from "../../l10n";
import type { PicturedValue } from "../../protocol/languageServer";
import type { Problem } from "../../runtime/formats/editorSharp/document";
import { choicesFor, picturedBy } from "../../runtime/formats/editorSharp/presentation";
import { sceneOf } from "../../runtime/formats/editorSharp/scenes";
import type { Field } from "../../runtime/formats/editorSharp/sharpFile";
import { Button, Menu } from "../common/controls";
import { chordOf, focusTree, handleKey } from "./actions";
import { type TextField, useCompletion } from "./completion";
import { Gallery, Picture } from "./pictures";
import type { Props } from "./tree";

/** In a field these work on its text. VS Code would apply them to the document. */
const TEXT_KEYS = ["Ctrl+z", "Ctrl+y", "Ctrl+Shift+z"];

/** The selected node's attributes. */
export function Form({ model, editor }: Props): VNode {
  const { file, node, selected, marks } = model;
  const scene = useMemo(() => node && sceneOf(file.document, node), [node]);
  const fields = node ? file.fieldsOf(node) : [];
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
      {/^Graphics\.Load(ImageGroup|Animation)$/.test(node?.type ?? "") && (
        <div class="runs">
          <Button icon="table" onClick={() => void editor.sliceImage()}>
            {t`Sprite sheet`}
          </Button>
        </div>
      )}
      {marks.problems
        .filter((problem) => problem.line === selected && !fields.some((field) => isAbout(problem, field)))
        .map((problem) => (
          <Message {...problem} />
        ))}
      {fields.map((field) => (
        <FieldRow key={`${selected} ${field.key}`} model={model} editor={editor} field={field} />
      ))}
    </section>
  );
}

function FieldRow({ model, editor, field }: Props & { field: Field }): VNode {
  const { file, node, draft, selected, marks } = model;
  const { key, caption, input, kind } = field;
  const choices = useMemo(() => choicesFor(file, field), [file, input, file.sharedNodes]);
  const isDraft = draft?.key === key;
  // A field of one line would drop the line breaks.
  const isMultiline = input === "code" || input === "multilineText" || /[\r\n]/.test(field.value);
  const problems = marks.problems.filter((problem) => problem.line === selected && isAbout(problem, field));
  const completion = useCompletion(
    async (text, offset) =>
      kind === "lua" || kind === "raw" ? editor.complete(selected, key, text, offset) : [],
    (text) => model.propose(key, text),
  );
  // A field that is removed does not lose the focus first.
  useEffect(() => () => void editor.endTyping(), []);
  const pictured = (value: string): PicturedValue | undefined => node && picturedBy(file, node, field, value);
  const picture = pictured(field.value);
  const commitAndLeave = (): void => {
    model.commit();
    if (!model.draft) focusTree();
  };
  const common = {
    id: `field-${key}`,
    "aria-invalid": problems.some(({ isWarning }) => !isWarning) || (isDraft && model.notice !== undefined),
    ...completion.aria,
    spellcheck: false,
    value: isDraft ? draft.text : field.value.replace(/\r\n?/g, "\n"),
    onInput({ currentTarget, data }: TargetedInputEvent<TextField>): void {
      model.propose(key, currentTarget.value);
      completion.typed(currentTarget, data);
    },
    onMouseDown: () => completion.close(),
    onFocusOut(): void {
      model.commit();
      completion.close();
      void editor.endTyping();
    },
    onKeyDown(event: KeyboardEvent): void {
      if (isDraft && TEXT_KEYS.includes(chordOf(event))) event.stopPropagation();
      // Saving and running take what has been typed.
      if (chordOf(event) === "Ctrl+s" || event.key === "F5") model.commit();
      if (/^(ArrowLeft|ArrowRight|Home|End)$/.test(event.key)) completion.close();
      handleKey(event, {
        [isMultiline ? "Ctrl+Enter" : "Enter"]: commitAndLeave,
        Escape: () => {
          model.cancel();
          focusTree();
        },
        ...completion.keys(event.currentTarget as TextField),
      });
    },
  };
  const title = t`Choices for ${caption}`;
  const choose = (choice: string): void => {
    model.propose(key, choice);
    model.commit();
  };
  return (
    <div class={isMultiline ? "field multiline" : "field"}>
      <label class="caption" for={common.id}>
        {caption}
        {picture && input === "bulletStyle" && <Picture editor={editor} of={picture} />}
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
      ) : choices.length === 0 ? undefined : picture ? (
        <Gallery {...{ editor, title, choices, pictured, choose }} current={field.value} />
      ) : (
        <Menu
          icon="chevron-down"
          title={title}
          items={choices.map((label) => ({ label, run: () => choose(label) }))}
        />
      )}
      {completion.list}
      {picture && /image/i.test(input) && <Picture editor={editor} of={picture} />}
      {problems.map((problem) => (
        <Message {...problem} message={problem.message.slice(caption.length + 1).trim()} />
      ))}
    </div>
  );
}

const isAbout = ({ message }: Problem, { caption }: Field): boolean => message.startsWith(`${caption}:`);

const Message = ({ message, isWarning }: Problem): VNode => (
  <p class={isWarning ? "problem warning" : "problem"}>{message}</p>
);
