import { formatPattern, parsePattern, type Pattern, PatternError } from "./pattern/pattern";
import type { FromTuner, ToTuner } from "./protocol";

export type Contents =
  { kind: "empty" } | { kind: "invalid"; problem: string } | { kind: "pattern"; pattern: Pattern };

/** The page's copy of the text document. An edit shows here at once, and is then sent on to VS Code. */
export class PatternDocument {
  contents: Contents = { kind: "empty" };
  private revision = 0;
  /** How the pattern that VS Code has would be written. */
  private committed = "";

  constructor(
    private readonly send: (message: FromTuner) => void,
    private readonly onChange: (contents: Contents) => void,
  ) {}

  get pattern(): Pattern | undefined {
    return this.contents.kind === "pattern" ? this.contents.pattern : undefined;
  }

  receive({ text, revision }: ToTuner): void {
    this.revision = revision;
    this.show(read(text));
    this.committed = this.pattern ? formatPattern(this.pattern) : "";
  }

  /**
   * Shows a change without committing it, so that a whole drag can be one step to undo.
   * @throws PatternError if the result is invalid, and then changes nothing
   */
  change(alter: (draft: Pattern) => void): void {
    if (!this.pattern) return;
    const draft = structuredClone(this.pattern);
    alter(draft);
    this.replace(draft);
  }

  replace(pattern: Pattern): void {
    this.show({ kind: "pattern", pattern: parsePattern(formatPattern(pattern)) });
  }

  commit(): void {
    const text = this.pattern && formatPattern(this.pattern);
    if (text === undefined || text === this.committed) return;
    this.committed = text;
    this.send({ type: "edit", text, revision: this.revision });
  }

  private show(contents: Contents): void {
    this.contents = contents;
    this.onChange(contents);
  }
}

function read(text: string): Contents {
  if (text.trim() === "") return { kind: "empty" };
  try {
    return { kind: "pattern", pattern: parsePattern(text) };
  } catch (error) {
    if (!(error instanceof PatternError)) throw error;
    return { kind: "invalid", problem: error.message };
  }
}
