import type { TargetedKeyboardEvent, TargetedPointerEvent, VNode } from "preact";
import { useState } from "preact/hooks";
import type { PatternDocument } from "../document";
import { numberNear } from "../pattern/cellText";
import type { Pattern } from "../pattern/pattern";

const DRAG_THRESHOLD_PIXELS = 3;
const PIXELS_PER_STEP = 3;
const FINE = 0.1;
const DIRECTIONS: Record<string, number | undefined> = { ArrowUp: 1, ArrowDown: -1 };

interface FieldProps {
  file: PatternDocument;
  /** No two fields have the same. */
  label: string;
  title?: string;
  value: string;
  /** @throws PatternError if the text is not valid here */
  write(copy: Pattern, text: string): void;
  /** Lets its numbers be dragged, or stepped with the arrow keys. */
  step?: number;
}

/** A piece of the pattern as text. The preview follows each key, and the document gets the edit when it ends. */
export function Field({ file, label, title, value, write, step = 0 }: FieldProps): VNode {
  // While the user is typing, dragging selects text as usual.
  const [isTyping, setTyping] = useState(false);
  const draft = file.draft?.owner === label ? file.draft : undefined;
  const text = draft?.text ?? value;

  function propose(typed: string): void {
    if (typed === value) file.cancel();
    else file.propose(label, (copy) => write(copy, typed), typed);
  }

  function finish(): void {
    setTyping(false);
    file.commit();
  }

  function onKeyDown(event: TargetedKeyboardEvent<HTMLInputElement>): void {
    const { key, currentTarget: input } = event;
    if (event.isComposing) return;
    const hasControl = (event.ctrlKey || event.metaKey) && !event.altKey;
    const direction = DIRECTIONS[key];
    const number = step && direction && numberNear(text, input.selectionStart ?? 0);
    if (number) {
      event.preventDefault();
      propose(number.plus(direction * step * (event.shiftKey ? FINE : 1)));
      input.setSelectionRange(number.index, number.index);
    } else if (draft && (key === "Escape" || (hasControl && key.toLowerCase() === "z"))) {
      // VS Code would undo the edit before this one as well.
      event.stopPropagation();
      event.preventDefault();
      file.cancel();
    } else if (hasControl && key.toLowerCase() === "a") {
      // VS Code would select all again a moment later, and the next key would replace what had been typed by then.
      event.stopPropagation();
      input.select();
    } else if (key === "Enter") {
      finish();
      if (!file.draft) input.select();
    } else if (/^F\d+$/.test(key) || (hasControl && /^(?![acvxyz])\p{L}$/iu.test(key))) {
      // A command such as Save or Run hears of the key after this, and so sees the edit.
      finish();
    }
  }

  function onPointerDown(down: TargetedPointerEvent<HTMLInputElement>): void {
    const input = down.currentTarget;
    const number =
      step && !isTyping && down.button === 0 && numberNear(text, characterAt(input, down.offsetX));
    if (!number) return;
    down.preventDefault();
    input.focus();
    input.setPointerCapture(down.pointerId);
    let isDragging = false;
    input.onpointermove = ({ clientX, shiftKey }) => {
      const pixels = clientX - down.clientX;
      isDragging ||= Math.abs(pixels) >= DRAG_THRESHOLD_PIXELS;
      if (isDragging)
        propose(number.plus(Math.round(pixels / PIXELS_PER_STEP) * step * (shiftKey ? FINE : 1)));
    };
    input.onlostpointercapture = () => {
      input.onpointermove = input.onlostpointercapture = null;
      if (isDragging) return finish();
      setTyping(true);
      input.setSelectionRange(number.index, number.end);
    };
  }

  return (
    // The span's copy of the text gives the field its width.
    <span class="field" data-text={text}>
      <input
        class={`${step && !isTyping ? "draggable" : ""} ${text === "0" ? "zero" : ""}`}
        value={text}
        title={title}
        aria-label={label}
        aria-invalid={Boolean(draft?.problem)}
        spellcheck={false}
        onInput={({ currentTarget }) => {
          setTyping(true);
          propose(currentTarget.value);
        }}
        onKeyDown={onKeyDown}
        onKeyUp={({ key }) => step && DIRECTIONS[key] && finish()}
        onPointerDown={onPointerDown}
        onBlur={finish}
      />
    </span>
  );
}

/** Fields are in a fixed-width font. */
function characterAt(input: HTMLInputElement, offsetX: number): number {
  const { font, paddingLeft } = getComputedStyle(input);
  const context = new OffscreenCanvas(1, 1).getContext("2d");
  if (!context) return 0;
  context.font = font;
  return (offsetX + input.scrollLeft - parseFloat(paddingLeft)) / context.measureText("0").width;
}
