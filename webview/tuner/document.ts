import { formatPattern, parsePattern, type Pattern, PatternError, rewritePattern } from "./pattern/pattern";

export type Change = (copy: Pattern) => void;

/** An edit in progress. The preview shows it, but the document does not have it yet. */
interface Draft {
  /** The label of the control that is making it. */
  owner: string;
  /** What has been typed. */
  text?: string;
  /** Absent while there is a `problem`. */
  pattern?: Pattern;
  problem?: string;
}

/** The page's copy of the text document. Each commit is one edit of it, and so one step to undo. */
export class PatternDocument {
  /** Absent if the file is empty, or has a `problem`. */
  pattern: Pattern | undefined;
  problem: string | undefined;
  draft: Draft | undefined;
  private text = "";
  private revision = 0;

  constructor(
    private readonly write: (text: string, revision: number) => void,
    private readonly onChange: () => void,
  ) {}

  receive(text: string, revision: number): void {
    const read = text.trim() === "" ? {} : attempt(() => parsePattern(text));
    // A formatter that runs on saving must not interrupt the next edit.
    if (JSON.stringify(read.pattern) !== JSON.stringify(this.pattern)) this.draft = undefined;
    Object.assign(this, { text, revision, pattern: read.pattern, problem: read.error?.message });
    this.onChange();
  }

  /** Replaces the draft with this change to the committed pattern. */
  propose(owner: string, change: Change, text?: string): void {
    const copy = structuredClone(this.pattern);
    if (!copy) return;
    const { pattern, error } = attempt(() => {
      change(copy);
      return parsePattern(JSON.stringify(copy));
    });
    this.draft = { owner, text, pattern, problem: error?.reason };
    this.onChange();
  }

  /** A draft with a problem stays, to be corrected. */
  commit(): void {
    const pattern = this.draft?.pattern;
    if (pattern) this.replace(pattern);
  }

  cancel(): void {
    this.draft = undefined;
    this.onChange();
  }

  edit(change: Change): void {
    this.propose("", change);
    this.commit();
  }

  replace(pattern: Pattern): void {
    const text = this.pattern ? rewritePattern(this.text, pattern) : formatPattern(pattern);
    if (text !== this.text) this.write(text, this.revision);
    Object.assign(this, { text, pattern, draft: undefined });
    this.onChange();
  }
}

function attempt(read: () => Pattern): { pattern?: Pattern; error?: PatternError } {
  try {
    return { pattern: read() };
  } catch (error) {
    if (!(error instanceof PatternError)) throw error;
    return { error };
  }
}
