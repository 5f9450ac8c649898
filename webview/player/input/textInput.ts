import type { InputState } from "../../../runtime/engine/input/inputState";

/** Chromium's way to give any element an input method. TypeScript's types lack it. */
interface EditContext extends EventTarget {
  text: string;
  updateText(start: number, end: number, text: string): void;
  updateSelection(start: number, end: number): void;
}

/** What a text field does with Ctrl, by `KeyboardEvent.code`. Other shortcuts stay the editor's. */
const EDITING_KEYS = /^(Key[ACXYZ]|Arrow|Home|End|Backspace|Delete|Enter)/;
/** It is recorded, so it has a limit. */
const MAX_PASTED_LENGTH = 65536;

/** Collects what is typed and pasted while a text field of the game has the keyboard, and at no other time. */
export class TextInput {
  private isWanted = false;
  private typed: Pick<InputState, "text" | "pasted"> = {};
  /** Whether the last copy was made in the game, which keeps that text itself. */
  private hasCopied = false;
  private isComposing = false;
  private readonly editContext: EditContext | undefined;

  constructor(private readonly surface: HTMLElement) {
    const { EditContext } = window as { EditContext?: new () => EditContext };
    this.editContext = EditContext && new EditContext();
    this.editContext?.addEventListener("compositionstart", () => (this.isComposing = true));
    this.editContext?.addEventListener("compositionend", () => this.commit());
    this.editContext?.addEventListener("textupdate", () => this.isComposing || this.commit());
    surface.addEventListener("blur", () => (this.hasCopied = false));
    // Without an editable element, the event goes to the body.
    document.addEventListener("paste", (event) => {
      if (!this.isWanted || document.activeElement !== surface) return;
      event.preventDefault();
      if (!this.hasCopied)
        this.typed.pasted = event.clipboardData?.getData("text").slice(0, MAX_PASTED_LENGTH);
    });
  }

  want(isWanted: boolean): void {
    if (isWanted === this.isWanted) return;
    this.isWanted = isWanted;
    this.typed = {};
    if (this.editContext) Object.assign(this.surface, { editContext: isWanted ? this.editContext : null });
  }

  take(): Pick<InputState, "text" | "pasted"> {
    const { typed } = this;
    this.typed = {};
    return typed;
  }

  /** Says whether the key is the text field's alone. */
  handles(event: KeyboardEvent): boolean {
    if (!this.isWanted || /^F\d/.test(event.code)) return false;
    const isAltGraph = event.getModifierState("AltGraph");
    if (event.altKey && !isAltGraph) return false;
    if (event.ctrlKey && !isAltGraph) {
      // The browser's own action is what brings the text.
      if (event.code === "KeyV") return true;
      if (!EDITING_KEYS.test(event.code)) return false;
      this.hasCopied ||= /^Key[CX]/.test(event.code);
    } else if (event.isComposing || ["Process", "Dead"].includes(event.key)) return true;
    else if ([...event.key].length === 1) this.add(event.key);
    event.preventDefault();
    return true;
  }

  private commit(): void {
    this.isComposing = false;
    const { editContext } = this;
    if (!editContext?.text) return;
    this.add(editContext.text);
    editContext.updateText(0, editContext.text.length, "");
    editContext.updateSelection(0, 0);
  }

  private add(text: string): void {
    this.typed.text = (this.typed.text ?? "") + text;
  }
}
