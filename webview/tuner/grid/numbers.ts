// Changes one number in a cell's text, by dragging it or with the arrow keys.

const NUMBERS = /(?<![\w.])-?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?/gi;
const DRAG_THRESHOLD_PIXELS = 3;
const PIXELS_PER_STEP = 3;
const FINE = 0.1;

interface NumberEditing {
  step: number;
  /** Called at each change of the input's text. */
  changed(): void;
  /** Called when a gesture is over. */
  finished(): void;
}

export function enableNumberEditing(input: HTMLInputElement, editing: NumberEditing): void {
  input.addEventListener("keydown", (event) => {
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    const number = direction && numberNear(input.value, input.selectionStart ?? 0);
    if (!number) return;
    event.preventDefault();
    input.value = number.plus(direction * editing.step * (event.shiftKey ? FINE : 1));
    input.setSelectionRange(number.index, number.index);
    editing.changed();
    editing.finished();
  });
  input.addEventListener("pointerdown", (down) => {
    // Once a cell has the keyboard, dragging selects text as usual.
    if (down.button === 0 && document.activeElement !== input) startDrag(input, down, editing);
  });
}

function startDrag(input: HTMLInputElement, down: PointerEvent, editing: NumberEditing): void {
  const number = numberNear(input.value, characterAt(input, down.offsetX));
  if (!number) return;
  down.preventDefault();
  input.setPointerCapture(down.pointerId);
  let isDragging = false;
  input.onpointermove = ({ clientX, shiftKey }) => {
    const pixels = clientX - down.clientX;
    isDragging ||= Math.abs(pixels) >= DRAG_THRESHOLD_PIXELS;
    if (!isDragging) return;
    input.value = number.plus(Math.round(pixels / PIXELS_PER_STEP) * editing.step * (shiftKey ? FINE : 1));
    editing.changed();
  };
  input.onlostpointercapture = () => {
    input.onpointermove = input.onlostpointercapture = null;
    if (isDragging) return editing.finished();
    input.focus();
    input.setSelectionRange(number.index, number.end);
  };
}

/** Cells are in a fixed-width font. */
function characterAt(input: HTMLInputElement, offsetX: number): number {
  const { font, paddingLeft } = getComputedStyle(input);
  const context = new OffscreenCanvas(1, 1).getContext("2d");
  if (!context) return 0;
  context.font = font;
  return (offsetX + input.scrollLeft - parseFloat(paddingLeft)) / context.measureText("0").width;
}

interface NumberInText {
  index: number;
  end: number;
  /** The whole text, with an amount added to this number. */
  plus(amount: number): string;
}

function numberNear(text: string, position: number): NumberInText | undefined {
  const numbers = [...text.matchAll(NUMBERS)].map(({ index, 0: digits }) => {
    const end = index + digits.length;
    const sum = (amount: number): number => Number((Number(digits) + amount).toFixed(6));
    return { index, end, plus: (amount: number) => text.slice(0, index) + sum(amount) + text.slice(end) };
  });
  const distance = ({ index, end }: NumberInText): number => Math.max(index - position, position - end);
  return numbers.sort((a, b) => distance(a) - distance(b)).at(0);
}
