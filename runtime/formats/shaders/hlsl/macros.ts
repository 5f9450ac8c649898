import { counted } from "../../../lua/values/numbers";
import { fail, MAX_NESTING, type Place } from "../shaderError";
import { type Token, tokenize } from "./tokens";

interface Macro {
  parameters: string[] | undefined;
  body: Token[];
}

/** Stops macros that double at each level. */
const MAX_EXPANSIONS = 200_000;

/** A token remembers the macros it came from, which it may not start again. */
type Expanded = Token & { origins?: readonly string[] };

export class Macros {
  private readonly macros = new Map<string, Macro>();
  private expansions = 0;

  has(name: string): boolean {
    return this.macros.has(name);
  }

  define(name: Token, rest: Token[]): void {
    if (rest[0]?.text !== "(" || rest[0].spaced) {
      this.macros.set(name.text, { parameters: undefined, body: rest });
      return;
    }
    const end = rest.findIndex(({ text }) => text === ")");
    if (end < 0) fail(name, `the parameters of the macro '${name.text}' are never closed`);
    const parameters = rest.slice(1, end).flatMap(({ text }) => (text === "," ? [] : [text]));
    this.macros.set(name.text, { parameters, body: rest.slice(end + 1) });
  }

  undefine(name: string): void {
    this.macros.delete(name);
  }

  expand(tokens: readonly Expanded[], depth = 0): Expanded[] {
    const output: Expanded[] = [];
    const pending = [...tokens].reverse();
    for (let token = pending.pop(); token; token = pending.pop()) {
      const macro = token.origins?.includes(token.text) ? undefined : this.macros.get(token.text);
      if (!macro || (macro.parameters && pending.at(-1)?.text !== "(")) {
        output.push(token);
        continue;
      }
      const args = macro.parameters ? takeArguments(token, pending, macro.parameters.length) : [];
      const replacement = this.substitute(token, macro, args, depth);
      this.expansions += replacement.length + 1;
      if (this.expansions > MAX_EXPANSIONS) fail(token, `the macro '${token.text}' expands too far`);
      for (const part of replacement.reverse()) pending.push(part);
    }
    return output;
  }

  private substitute(use: Expanded, macro: Macro, args: Expanded[][], depth: number): Expanded[] {
    if (depth > MAX_NESTING) fail(use, `the macro '${use.text}' is nested too deeply`);
    const origins = [...(use.origins ?? []), use.text];
    const { file, line } = use;
    const result: Expanded[] = [];
    macro.body.forEach((token, i, body) => {
      if (token.text === "##") return;
      const joinsPrevious = body[i - 1]?.text === "##";
      const isJoined = joinsPrevious || body[i + 1]?.text === "##";
      const argument = args[macro.parameters?.indexOf(token.text) ?? -1];
      const parts: Expanded[] = !argument ? [token] : isJoined ? argument : this.expand(argument, depth + 1);
      const joined = joinsPrevious ? [...join(use, result.pop(), parts[0]), ...parts.slice(1)] : parts;
      for (const part of joined) {
        const inherited = part.origins?.includes(part.text) ? [part.text] : [];
        result.push({ ...part, file, line, origins: [...origins, ...inherited] });
      }
    });
    return result;
  }
}

function join(place: Place, left: Token | undefined, right: Token | undefined): Expanded[] {
  return tokenize(place.file, (left?.text ?? "") + (right?.text ?? "")).flat();
}

/** `pending` is in reverse order, and ends with the opening parenthesis. */
function takeArguments(use: Token, pending: Token[], count: number): Token[][] {
  const args: Token[][] = [[]];
  pending.pop();
  for (let depth = 0; ;) {
    const token = pending.pop() ?? fail(use, `the arguments of the macro '${use.text}' are never closed`);
    if (token.text === ")" && depth-- === 0) break;
    if (token.text === "(") depth++;
    if (token.text === "," && depth === 0) args.push([]);
    else args[args.length - 1].push(token);
  }
  const given = count === 0 && args[0].length === 0 ? args.length - 1 : args.length;
  if (given !== count) fail(use, `the macro '${use.text}' takes ${counted(count, "argument")}, not ${given}`);
  return args;
}
