import { HostError } from "../../errors";
import { readConstant } from "./constantExpressions";
import { Tokens } from "./tokens";
import {
  arrayOf,
  BASIC_TYPES,
  type CType,
  type DeclaredMember,
  defineStruct,
  functionOf,
  pointerTo,
  PREDEFINED_NAMES,
  sizeOf,
  undefinedStruct,
} from "./types";

const IGNORED_WORDS =
  /^(const|volatile|static|extern|inline|register|(__)?restrict|__(cdecl|stdcall|fastcall|thiscall|ptr32|ptr64|inline|const|(extension|restrict|inline|volatile)__))$/;
const ATTRIBUTES = /^(__attribute__|__declspec)$/;
const ASM = /^(asm|__asm|__asm__)$/;
const INTEGER_WORDS = /^(signed|unsigned|char|short|int|long|__int(8|16|32|64))$/;

interface Declarator {
  name: string | undefined;
  /** Builds the declared type around that of the specifiers. */
  wrap(type: CType): CType;
}

/** Reads C declarations, and remembers the types, constants and symbols that they name. */
export class Declarations {
  readonly constants = new Map<string, number>();
  /** Functions and variables, each with the name that its library knows it by. */
  readonly symbols = new Map<string, { type: CType; symbol: string }>();
  /** By name, or by `struct name`. */
  private readonly types = new Map(BASIC_TYPES);
  private tokens = new Tokens("");
  /** What each `$` that is still to come stands for. */
  private parameters: (CType | number)[] = [];
  private maxAlignment = Infinity;
  private anonymousCount = 0;

  constructor() {
    for (const [name, basic] of Object.entries(PREDEFINED_NAMES)) this.types.set(name, this.named(basic));
    // Scripts give it their own arithmetic with `ffi.metatype`, so a struct serves.
    const complex = undefinedStruct("complex", false);
    defineStruct(
      complex,
      ["re", "im"].map((name) => ({ name, type: this.named("double") })),
      Infinity,
    );
    this.types.set("complex", complex);
  }

  declare(source: string, parameters: (CType | number)[]): void {
    this.parameters = parameters;
    const tokens = (this.tokens = new Tokens(source));
    const packings: number[] = [];
    try {
      while (!tokens.isAtEnd) {
        if (tokens.peek().startsWith("#")) this.obeyPragma(tokens.next(), packings);
        else if (!tokens.accept(";")) this.declaration();
      }
    } finally {
      this.maxAlignment = Infinity;
    }
  }

  typeOf(source: string, parameters: (CType | number)[] = []): CType {
    const known = this.types.get(source);
    if (known) return known;
    this.tokens = new Tokens(source);
    this.parameters = parameters;
    const type = this.abstractType();
    if (!this.tokens.isAtEnd) throw this.tokens.error("'<eof>' expected");
    return type;
  }

  private obeyPragma(line: string, packings: number[]): void {
    if (!/^#\s*pragma\s+pack\b/.test(line)) return;
    if (line.includes("push")) packings.push(this.maxAlignment);
    const given = Number(/\d+/.exec(line)?.[0]) || (line.includes("push") ? this.maxAlignment : Infinity);
    this.maxAlignment = line.includes("pop") ? (packings.pop() ?? Infinity) : given;
  }

  private declaration(): void {
    const { tokens } = this;
    const isTypedef = tokens.accept("typedef");
    const base = this.specifiers();
    do {
      const { name, wrap } = this.declarator();
      if (name === undefined) continue;
      const symbol = ASM.test(tokens.peek()) ? this.asmName() : name;
      if (tokens.accept("=")) this.constants.set(name, this.constant());
      else if (isTypedef && !this.types.has(name)) this.types.set(name, wrap(base));
      else if (!isTypedef && !this.symbols.has(name)) this.symbols.set(name, { type: wrap(base), symbol });
      // LuaJIT skips the body of an inline function.
      if (tokens.peek() === "{") return void tokens.skipGroup("{", "}");
    } while (tokens.accept(","));
    if (!tokens.isAtEnd) tokens.expect(";");
  }

  private asmName(): string {
    this.tokens.next();
    const name = this.tokens.skipGroup().join("").replaceAll('"', "");
    this.skipQualifiers();
    return name;
  }

  private abstractType(): CType {
    const base = this.specifiers();
    return this.declarator().wrap(base);
  }

  private specifiers(): CType {
    const { tokens } = this;
    const words: string[] = [];
    for (this.skipQualifiers(); INTEGER_WORDS.test(tokens.peek()); this.skipQualifiers())
      words.push(tokens.next());
    if (words.length > 0) return this.named(tokens.accept("double") ? "double" : integerName(words));
    if (tokens.peek() === "$") {
      const type = this.parameters.shift();
      if (typeof type !== "object") throw tokens.error("wrong number of type parameters");
      tokens.next();
      return type;
    }
    if (tokens.accept("enum")) return this.enumeration();
    if (tokens.peek() === "struct" || tokens.peek() === "union") return this.struct(tokens.next());
    if (!this.types.has(tokens.peek())) throw tokens.error("declaration specifier expected");
    return this.named(tokens.next());
  }

  private struct(keyword: string): CType {
    const { tokens } = this;
    const isPackedBefore = this.skipQualifiers();
    const name = `${keyword} ${tokens.acceptName() ?? ++this.anonymousCount}`;
    const type = this.types.get(name) ?? undefinedStruct(name, keyword === "union");
    this.types.set(name, type);
    if (!tokens.accept("{")) return type;
    if (type.kind !== "struct" || type.size !== undefined) {
      throw new HostError(`attempt to redefine '${name.slice(keyword.length + 1)}'`);
    }
    const members: DeclaredMember[] = [];
    while (!tokens.accept("}")) {
      const base = this.specifiers();
      do {
        const { name, wrap } = this.declarator();
        const type = wrap(base);
        const width = tokens.accept(":") ? this.constant() : undefined;
        if (width !== undefined && (type.kind !== "number" || !(width >= 0 && width <= 8 * sizeOf(type))))
          throw new HostError("invalid C type");
        members.push({ name, type, width });
      } while (tokens.accept(","));
      tokens.expect(";");
    }
    defineStruct(type, members, this.skipQualifiers() || isPackedBefore ? 1 : this.maxAlignment);
    return type;
  }

  private enumeration(): CType {
    const { tokens } = this;
    tokens.acceptName();
    if (!tokens.accept("{")) return this.named("int");
    for (let value = 0; !tokens.accept("}"); value++) {
      const name = tokens.acceptName();
      if (name === undefined) throw tokens.error("'<identifier>' expected");
      if (tokens.accept("=")) value = this.constant();
      this.constants.set(name, value);
      if (tokens.peek() !== "}") tokens.expect(",");
    }
    return this.named("int");
  }

  private declarator(): Declarator {
    const { tokens } = this;
    this.skipQualifiers();
    if (tokens.accept("*") || tokens.accept("&")) {
      const { name, wrap } = this.declarator();
      return { name, wrap: (type) => wrap(pointerTo(type)) };
    }
    const isNested =
      tokens.peek() === "(" &&
      /^(\*|&|__\w+(call|cdecl)|__cdecl)$/.test(tokens.peek(1)) &&
      tokens.accept("(");
    const inner = isNested ? this.declarator() : { name: tokens.acceptName(), wrap: (type: CType) => type };
    if (isNested) tokens.expect(")");
    const suffixes = this.suffixes();
    this.skipQualifiers();
    return { name: inner.name, wrap: (type) => inner.wrap(suffixes(type)) };
  }

  private suffixes(): Declarator["wrap"] {
    const { tokens } = this;
    if (tokens.accept("(")) return this.parameterList();
    if (!tokens.accept("[")) return (type) => type;
    const length = tokens.accept("?") || tokens.peek() === "]" ? undefined : this.constant();
    if (length !== undefined && !(length >= 0)) throw new HostError("size of C type is unknown or too large");
    tokens.expect("]");
    const rest = this.suffixes();
    return (type) => arrayOf(rest(type), length);
  }

  private parameterList(): Declarator["wrap"] {
    const { tokens } = this;
    const parameters: CType[] = [];
    let isVariadic = false;
    while (!tokens.accept(")")) {
      isVariadic = tokens.accept("...");
      const type = isVariadic ? undefined : this.abstractType();
      if (type?.kind === "array") parameters.push(pointerTo(type.element));
      else if (type?.kind === "function") parameters.push(pointerTo(type));
      else if (type && type.name !== "void") parameters.push(type);
      if (!tokens.accept(",") && tokens.peek() !== ")") throw tokens.error("')' expected");
    }
    return (result) => functionOf(result, parameters, isVariadic);
  }

  private constant(): number {
    const { tokens } = this;
    return readConstant(tokens, () => {
      if (tokens.accept("sizeof")) {
        tokens.expect("(");
        const size = sizeOf(this.abstractType());
        tokens.expect(")");
        return size;
      }
      const value = tokens.peek() === "$" ? this.parameters.shift() : this.constants.get(tokens.peek());
      if (typeof value !== "number") throw tokens.error("unexpected symbol");
      tokens.next();
      return value;
    });
  }

  /** Tells whether they ask for a packed layout. */
  private skipQualifiers(): boolean {
    const { tokens } = this;
    let isPacked = false;
    while (IGNORED_WORDS.test(tokens.peek()) || ATTRIBUTES.test(tokens.peek())) {
      if (ATTRIBUTES.test(tokens.next()))
        isPacked = tokens.skipGroup().some((word) => word.includes("packed")) || isPacked;
    }
    return isPacked;
  }

  private named(name: string): CType {
    return this.types.get(name) as CType;
  }
}

function integerName(words: readonly string[]): string {
  const isUnsigned = words.includes("unsigned");
  if (words.includes("__int64") || words.indexOf("long") !== words.lastIndexOf("long"))
    return isUnsigned ? "uint64_t" : "int64_t";
  const has = (pattern: RegExp): boolean => words.some((word) => pattern.test(word));
  return (isUnsigned ? "unsigned " : "") + (has(/char|8/) ? "char" : has(/short|16/) ? "short" : "int");
}
