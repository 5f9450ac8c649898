import type { FunctionExpression, Statement } from "./syntax/ast";
import type { LineMap } from "./syntax/lineMap";
import { walk } from "./syntax/walk";

/** The statements of one script, in source order. */
export interface FileCoverage {
  file: string;
  lines: number[];
  ran: boolean[];
}

interface Script {
  main: FunctionExpression;
  lines: LineMap;
}

const STATEMENTS: ReadonlySet<string> = new Set<Statement["kind"]>([
  "local",
  "localFunction",
  "functionStatement",
  "assignment",
  "callStatement",
  "do",
  "if",
  "while",
  "repeat",
  "numericFor",
  "genericFor",
  "return",
  "break",
  "goto",
]);

/** Which statements have run, in any game that was given it. It is no part of a snapshot, so a restore forgets nothing. */
export class Coverage {
  private readonly scripts = new Map<string, Script & { flags: Uint8Array }>();

  /** Generated code sets the byte at the offset of each statement that it begins. */
  flagsOf(file: string, { main, lines }: Script): Uint8Array {
    const known = this.scripts.get(file);
    // A game may write another script to the same file.
    if (known?.main.end === main.end) return known.flags;
    const flags = new Uint8Array(main.end);
    this.scripts.set(file, { main, lines, flags });
    return flags;
  }

  report(): FileCoverage[] {
    return [...this.scripts].map(([file, { main, lines, flags }]) => {
      const offsets: number[] = [];
      walk(main, ({ kind, start }) => STATEMENTS.has(kind) && offsets.push(start));
      return {
        file,
        lines: offsets.map((offset) => lines.lineOf(offset)),
        ran: offsets.map((offset) => flags[offset] === 1),
      };
    });
  }
}
