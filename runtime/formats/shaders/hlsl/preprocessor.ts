import { fail, type Place } from "../shaderError";
import { constantValue } from "./constants";
import { parseExpression } from "./expressionParser";
import { Macros } from "./macros";
import { TokenReader } from "./tokenReader";
import { type Token, tokenize } from "./tokens";

/** Gives the text of an included file, or nothing if there is none. */
export type ReadSource = (path: string) => string | undefined;

const MAX_INCLUDE_DEPTH = 32;
const MAX_INCLUDES = 1000;
const MAX_SOURCE_MEGABYTES = 1;

interface Conditional {
  start: Token;
  active: boolean;
  /** Whether no later branch may be taken. */
  settled: boolean;
}

/** The tokens of a file after its directives and macros, then an `end`. */
export function preprocess(file: string, source: string, read: ReadSource): Token[] {
  const preprocessor = new Preprocessor(read);
  preprocessor.addFile(file, source, 0);
  const { output } = preprocessor;
  return [...output, endAfter(output.at(-1) ?? { file, line: 1 })];
}

function endAfter({ file, line }: Place): Token {
  return { kind: "end", text: "", spaced: true, file, line };
}

class Preprocessor {
  readonly output: Token[] = [];
  private readonly macros = new Macros();
  private readonly includedOnce = new Set<string>();
  private includes = 0;
  private sourceLength = 0;

  constructor(private readonly read: ReadSource) {}

  addFile(file: string, source: string, depth: number): void {
    if ((this.sourceLength += source.length) > MAX_SOURCE_MEGABYTES * 2 ** 20)
      fail({ file, line: 1 }, `a shader with all that it includes is limited to ${MAX_SOURCE_MEGABYTES} MB`);
    const conditionals: Conditional[] = [];
    // A macro's arguments may span lines, so lines are expanded together, up to the next directive.
    const lines: Token[][] = [];
    const flush = (): void => {
      for (const token of this.macros.expand(lines.splice(0).flat())) this.output.push(token);
    };
    for (const line of tokenize(file, source)) {
      const active = conditionals.at(-1)?.active ?? true;
      const [first, directive, ...rest] = line;
      if (first.text !== "#") {
        if (active) lines.push(line);
      } else if (directive) {
        flush();
        if (!this.branch(directive, rest, conditionals) && active) this.obey(directive, rest, depth);
      }
    }
    flush();
    for (const { start } of conditionals) fail(start, `this #${start.text} has no #endif`);
  }

  /** Says whether the directive is a conditional one. */
  private branch(directive: Token, rest: Token[], conditionals: Conditional[]): boolean {
    const last = conditionals.at(-1);
    if (["if", "ifdef", "ifndef"].includes(directive.text)) {
      const skipped = last?.active === false;
      const active = !skipped && this.holds(directive, rest);
      conditionals.push({ start: directive, active, settled: active || skipped });
      return true;
    }
    if (!["elif", "else", "endif"].includes(directive.text)) return false;
    if (!last) fail(directive, `this #${directive.text} has no #if`);
    if (directive.text === "endif") conditionals.pop();
    else last.active = !last.settled && (directive.text === "else" || this.holds(directive, rest));
    last.settled ||= last.active;
    return true;
  }

  private holds(directive: Token, rest: Token[]): boolean {
    if (directive.text.endsWith("def")) {
      return this.macros.has(macroName(directive, rest).text) === (directive.text === "ifdef");
    }
    const reader = new TokenReader([...this.macros.expand(this.replaceDefined(rest)), endAfter(directive)]);
    const value = constantValue(parseExpression(reader), () => 0);
    if (value === undefined) fail(directive, `#${directive.text} needs a whole number`);
    return value !== 0;
  }

  private replaceDefined(tokens: Token[]): Token[] {
    const result: Token[] = [];
    for (let i = 0; i < tokens.length; i++) {
      const token = tokens[i];
      if (token.text !== "defined") {
        result.push(token);
        continue;
      }
      const bracketed = tokens[i + 1]?.text === "(";
      const { text } = macroName(token, tokens.slice(i + (bracketed ? 2 : 1)));
      result.push({ ...token, kind: "number", text: this.macros.has(text) ? "1" : "0" });
      i += bracketed ? 3 : 1;
    }
    return result;
  }

  private obey(directive: Token, rest: Token[], depth: number): void {
    switch (directive.text) {
      case "define":
        return this.macros.define(macroName(directive, rest), rest.slice(1));
      case "undef":
        return this.macros.undefine(macroName(directive, rest).text);
      case "include":
        return this.include(directive, spell(rest), depth + 1);
      case "pragma":
        if (spell(rest) === "once") this.includedOnce.add(directive.file);
        return;
      case "line":
        return;
      case "error":
        return fail(directive, `#error ${spell(rest)}`);
      default:
        return fail(directive, `#${directive.text} is not a directive`);
    }
  }

  private include(directive: Token, quoted: string, depth: number): void {
    const path = /^["<](.+)[">]$/.exec(quoted)?.[1] ?? fail(directive, "#include needs a path in quotes");
    if (this.includedOnce.has(path)) return;
    if (depth > MAX_INCLUDE_DEPTH || ++this.includes > MAX_INCLUDES) {
      fail(directive, `'${path}' is included without end`);
    }
    const source = this.read(path) ?? fail(directive, `the included file '${path}' does not exist`);
    this.addFile(path, source, depth);
  }
}

function macroName(directive: Token, [name]: Token[]): Token {
  return name?.kind === "name" ? name : fail(directive, `'${directive.text}' needs the name of a macro`);
}

function spell(tokens: Token[]): string {
  return tokens.map(({ text, spaced }, i) => (spaced && i > 0 ? ` ${text}` : text)).join("");
}
