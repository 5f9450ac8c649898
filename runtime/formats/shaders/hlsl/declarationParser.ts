import { fail } from "../shaderError";
import { parseAssignment, parseInitialiser, parseType } from "./expressionParser";
import type { Declaration, Variable } from "./syntax";
import type { TokenReader } from "./tokenReader";

const MODIFIERS = new Set(
  `static const uniform extern volatile precise inline shared row_major column_major in out inout
   linear centroid nointerpolation noperspective snorm unorm`.split(/\s+/),
);
const DECLARATION_WORDS = ["struct", "typedef", "unsigned"];

type Prefix = Pick<Variable, "type" | "modifiers">;

export function atDeclaration(reader: TokenReader): boolean {
  const { text, kind } = reader.peek();
  if (DECLARATION_WORDS.includes(text)) return true;
  if (reader.peek(1).kind === "name") return kind === "name";
  return reader.atType() && reader.at("<", 1);
}

/** A struct, a typedef or variables, up to the semicolon. */
export function parseDeclaration(reader: TokenReader): Declaration[] {
  const declarations: Declaration[] = [];
  const kind = reader.accept("typedef") ? "typedef" : "variable";
  const modifiers = parseModifiers(reader);
  const type = reader.at("struct") ? parseStruct(reader, declarations) : parseType(reader);
  if (declarations.length > 0 && reader.accept(";")) return declarations;
  do {
    const variable = parseDeclarator(reader, { type, modifiers });
    if (kind === "typedef") reader.typeNames.add(variable.name);
    declarations.push({ kind, variable });
  } while (reader.accept(","));
  reader.expect(";");
  return declarations;
}

/** The fields of a struct or a constant buffer, with their braces. */
export function parseFields(reader: TokenReader): Variable[] {
  const fields: Variable[] = [];
  reader.expect("{");
  while (!reader.accept("}")) {
    const prefix = parsePrefix(reader);
    fields.push(...reader.list(";", () => parseDeclarator(reader, prefix)));
  }
  return fields;
}

export function parsePrefix(reader: TokenReader): Prefix {
  return { modifiers: parseModifiers(reader), type: parseType(reader) };
}

export function parseDeclarator(reader: TokenReader, prefix: Prefix): Variable {
  const at = reader.name();
  const variable: Variable = { ...prefix, at, name: at.text, dimensions: [] };
  while (reader.accept("[")) {
    variable.dimensions.push(reader.at("]") ? undefined : parseAssignment(reader));
    reader.expect("]");
  }
  Object.assign(variable, parseBindings(reader));
  // Annotations and sampler states mean something only to effect files.
  if (reader.accept("<")) reader.skipPast(">");
  if (reader.accept("{")) reader.skipPast("}");
  if (reader.accept("=")) variable.initial = parseInitialiser(reader);
  return variable;
}

/** What follows colons. */
export function parseBindings(reader: TokenReader): Pick<Variable, "semantic" | "register" | "packOffset"> {
  const bindings: ReturnType<typeof parseBindings> = {};
  while (reader.accept(":")) {
    const word = reader.name();
    if (!reader.accept("(")) {
      bindings.semantic = word.text.toUpperCase();
      continue;
    }
    const slot = reader.name();
    const number = Number(
      /^[a-z](\d{1,4})$/i.exec(slot.text)?.[1] ?? fail(slot, `'${slot.text}' is no register`),
    );
    const component = reader.accept(".") ? Math.max(0, "xyzwrgba".indexOf(reader.name().text)) % 4 : 0;
    reader.expect(")");
    if (word.text === "packoffset") bindings.packOffset = number * 4 + component;
    else bindings.register = number;
  }
  return bindings;
}

/** Skips hints such as `[unroll]`. */
export function skipAttributes(reader: TokenReader): void {
  while (reader.accept("[")) reader.skipPast("]");
}

function parseModifiers(reader: TokenReader): Set<string> {
  const modifiers = new Set<string>();
  while (MODIFIERS.has(reader.peek().text)) modifiers.add(reader.next().text);
  return modifiers;
}

function parseStruct(reader: TokenReader, declarations: Declaration[]): Variable["type"] {
  const at = reader.expect("struct");
  const name = reader.at("{") ? `struct on line ${at.line}` : reader.name().text;
  declarations.push({ kind: "struct", at, name, fields: parseFields(reader) });
  reader.typeNames.add(name);
  return { at, name, parameters: [] };
}
