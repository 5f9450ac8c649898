import { findNodeAtLocation, type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { MAX_CONFIG_BYTES, MEGABYTE } from "../../files/limits";
import { misspelling } from "../../files/paths";
import { decodeText, encodingOf } from "../../files/text";
import { ScriptError } from "../../lua/errors";

interface Source {
  file: string;
  text: string;
}

const ADVICE = new Map([
  ["invalid symbol", "; text needs straight double quotes, and punctuation must not be full-width"],
  ["property name expected", "; no comma may follow the last member"],
  ["invalid comment token", "; LuaSTG allows no comments"],
  ["invalid escape character", "; in a path, write / or \\\\"],
]);

/** A value in a JSON file. Reading it as the wrong type throws a `ScriptError` at its line. */
export class JsonValue {
  static parse(file: string, bytes: Uint8Array): JsonValue {
    const refuse = (cause: string): never => {
      throw errorAt({ file, text: "" }, 0, cause);
    };
    if (bytes.length > MAX_CONFIG_BYTES)
      refuse(`the file is larger than the limit of ${MAX_CONFIG_BYTES / MEGABYTE} MB`);
    if (encodingOf(bytes) !== "utf-8")
      refuse("the file is saved as UTF-16, which LuaSTG cannot read; save it as UTF-8");
    const text = decodeText(bytes);
    const errors: ParseError[] = [];
    let root: Node | undefined;
    try {
      root = parseTree(text, errors, { disallowComments: true });
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      refuse("the file is nested too deeply");
    }
    if (root && errors.length === 0) return new JsonValue({ file, text }, root, "");
    const cause = printParseErrorCode(errors[0].error)
      .replace(/\B[A-Z]/g, " $&")
      .toLowerCase();
    throw errorAt({ file, text }, errors[0].offset, `invalid JSON: ${cause}${ADVICE.get(cause) ?? ""}`);
  }

  private constructor(
    private readonly source: Source,
    private readonly node: Node,
    private readonly path: string,
  ) {}

  field(key: string): JsonValue | undefined {
    if (this.node.type !== "object") this.fail("must be an object");
    const node = findNodeAtLocation(this.node, [key]);
    return node && new JsonValue(this.source, node, this.path ? `${this.path}.${key}` : key);
  }

  requiredField(key: string): JsonValue {
    return this.field(key) ?? this.fail(`needs "${key}"`);
  }

  items(): JsonValue[] {
    if (this.node.type !== "array") this.fail("must be an array");
    return (this.node.children ?? []).map(
      (node, i) => new JsonValue(this.source, node, `${this.path}[${i}]`),
    );
  }

  string(): string {
    return this.node.type === "string" ? this.node.value : this.fail("must be a string");
  }

  filePath(): string {
    const problem = misspelling(this.string());
    return problem ? this.fail(`is wrong: ${problem}`) : this.string();
  }

  oneOf<Choice extends string>(choices: readonly Choice[]): Choice {
    return choices.includes(this.node.value)
      ? this.node.value
      : this.fail(`must be "${choices.join('" or "')}"`);
  }

  boolean(): boolean {
    return this.node.type === "boolean" ? this.node.value : this.fail("must be true or false");
  }

  fraction(): number {
    const { type, value } = this.node;
    return type === "number" && value >= 0 && value <= 1 ? value : this.fail("must be a number from 0 to 1");
  }

  positiveInteger(): number {
    const { value } = this.node;
    return Number.isInteger(value) && value > 0 ? value : this.fail("must be a positive whole number");
  }

  fail(complaint: string): never {
    throw errorAt(this.source, this.node.offset, `${this.path || "the file"} ${complaint}`);
  }
}

function errorAt({ file, text }: Source, offset: number, message: string): ScriptError {
  const line = text.slice(0, offset).split("\n").length;
  return new ScriptError(`${file}:${line}: ${message}`, [], { file, line });
}
