import { render, type VNode } from "preact";
import { setTranslation, t } from "../../l10n";
import type { SheetHost, SheetPage, Slices, Texture } from "../../protocol/tuning";
import { Reader } from "../../runtime/files/reader";
import { decodeQoi, qoiSize } from "../../runtime/formats/pictures/qoi";
import { SPRITE_FIELDS, type SpriteField } from "../../runtime/project/tuning/calls";
import { connectToExtension, element, pageTranslation } from "../common/elements";
import { Board, type Image } from "./board";
import { type Values, valuesOf } from "./slicing";

interface State {
  slices?: Slices;
  /** Of a drag, until the call has them. */
  changes: Partial<Values>;
  path?: string;
  image?: Image;
  problem?: string;
  fitCount: number;
}

setTranslation(pageTranslation());
let state: State = { changes: {}, fitCount: 0 };
let lastTexture: Texture | undefined;

const { editor } = connectToExtension<SheetHost, SheetPage>({
  sheet: { showSlices: (slices) => update({ slices, changes: {} }), showTexture },
}).notify;
editor.ready();

function update(changes: Partial<State>): void {
  state = { ...state, ...changes };
  render(<Page {...state} />, element("page"));
}

async function showTexture(texture: Texture | undefined): Promise<void> {
  lastTexture = texture;
  if (state.image) URL.revokeObjectURL(state.image.url);
  update({
    path: texture?.path,
    image: undefined,
    problem: texture ? undefined : t`The texture's file was not found.`,
  });
  if (!texture) return;
  const image = await decode(new Uint8Array(texture.bytes)).catch(() => undefined);
  if (texture === lastTexture)
    update(image ? { image } : { problem: t`${texture.path} cannot be shown here.` });
}

async function decode(bytes: Uint8Array<ArrayBuffer>): Promise<Image> {
  const file = new Reader(bytes);
  const source = file.has("qoif", 0)
    ? new ImageData(new Uint8ClampedArray(decodeQoi(bytes)), qoiSize(file).width)
    : new Blob([bytes]);
  const bitmap = await createImageBitmap(source);
  const { width, height } = bitmap;
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(bitmap);
  return {
    width,
    height,
    url: URL.createObjectURL(source instanceof Blob ? source : await canvas.convertToBlob()),
  };
}

function Page({ slices, changes, path, image, problem, fitCount }: State): VNode {
  if (!slices) return <p class="notice">{t`Put the cursor in a call that loads a sprite.`}</p>;
  const commit = (changes: Partial<Values>): void => {
    update({ changes });
    if (Object.keys(changes).length > 0) editor.edit(slices.id, changes);
  };
  const unknown = SPRITE_FIELDS.filter(
    (field) => slices.fields[field] && slices.fields[field].value === undefined,
  );
  return (
    <>
      <header>
        <h1>{slices.title}</h1>
        <button class="link" title={t`Choose the texture's file`} onClick={() => editor.chooseTexture()}>
          {image ? `${path?.split(/[\\/]/).at(-1)} ${image.width}×${image.height}` : t`Choose a file…`}
        </button>
        <button class="link" onClick={() => update({ fitCount: fitCount + 1 })}>{t`Fit`}</button>
      </header>
      <form onSubmit={(event) => event.preventDefault()}>
        {SPRITE_FIELDS.map((field) => (
          <Field key={field} field={field} slices={slices} value={changes[field]} commit={commit} />
        ))}
      </form>
      {unknown.length > 0 && (
        <p class="notice">{t`Only the running game knows ${unknown.join(", ")}, so the drawing is a guess.`}</p>
      )}
      {problem && <p class="notice">{problem}</p>}
      {image && (
        <Board
          image={image}
          slices={slices}
          values={valuesOf(slices, image, changes)}
          fitKey={`${slices.id} ${fitCount}`}
          propose={(changes) => update({ changes })}
          commit={commit}
        />
      )}
    </>
  );
}

interface FieldProps {
  field: SpriteField;
  slices: Slices;
  value: number | undefined;
  commit(changes: Partial<Values>): void;
}

/** It has the parameter's name, which is not translated. */
function Field({ field, slices, value, commit }: FieldProps): VNode | null {
  const argument = slices.fields[field];
  if (!argument) return null;
  return (
    <label>
      {field}
      {argument.isEditable ? (
        <input
          name={field}
          type="number"
          step="any"
          value={value ?? argument.value}
          onChange={({ currentTarget: { valueAsNumber } }) =>
            commit(Number.isFinite(valueAsNumber) ? { [field]: valueAsNumber } : {})
          }
        />
      ) : (
        <input
          name={field}
          type="text"
          value={argument.text}
          readOnly
          title={t`This is not a plain number, so it stays as it is.`}
        />
      )}
    </label>
  );
}
