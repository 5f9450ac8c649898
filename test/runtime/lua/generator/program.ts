import { Choices } from "./choices";
import { LEAVES, MISTAKES, PRODUCTIONS, VARIABLE_KINDS } from "./grammar";

const PLACEHOLDER = /<<(\w+)>>|<([a-z]\w+)>/g;
const EXPRESSION_DEPTH = 3;
const BLOCK_DEPTH = 3;

/** A Lua program for prelude.lua to run. It always ends. */
export function generateProgram(seed: number): string {
  return new ProgramWriter(new Choices(seed)).program();
}

class ProgramWriter {
  private variables: { name: string; kind: string }[] = [];
  private nameCount = 0;
  private blockDepth = 0;
  private context = { hasVarargs: true, loopExits: [] as string[] };

  constructor(private readonly choices: Choices) {}

  program() {
    const setup = VARIABLE_KINDS.map((kind) => {
      const value = this.expand(kind, 0, false);
      return `${this.choices.chance(0.8) ? "local " : ""}${this.declare(kind)} = ${value}`;
    });
    const parts = this.choices.several(
      2,
      4,
      () => `${this.choices.pick(["try", "drive"])}(${this.closure()}, 1, "2")`,
    );
    return [...setup, ...parts, `see(${this.variables.map(({ name }) => name).join(", ")})`].join("\n");
  }

  private closure() {
    const { context } = this;
    this.context = { hasVarargs: this.choices.chance(0.5), loopExits: [] };
    const text = this.scoped(() => {
      const parameters = this.choices.several(0, 2, () => this.declare("any"));
      if (this.context.hasVarargs) parameters.push("...");
      return `function(${parameters.join(", ")}) tick()\n${this.block(() => this.fill("return <values>"))}\nend`;
    });
    this.context = context;
    return text;
  }

  private block(last = () => "") {
    this.blockDepth++;
    const text = this.scoped(() =>
      [...this.choices.several(1, 5 - Math.min(this.blockDepth, 4), () => this.statement()), last()].join(
        "\n",
      ),
    );
    this.blockDepth--;
    return text;
  }

  private statement(): string {
    const simple = () => `${this.expand("simpleStatement", EXPRESSION_DEPTH + 1)};`;
    if (this.blockDepth >= BLOCK_DEPTH) return simple();
    const local = () => {
      const kind = this.choices.pick(VARIABLE_KINDS);
      const value = this.fill(`<${kind}>`);
      return `local ${this.declare(kind)} = ${value};`;
    };
    const exit = () => this.choices.pick([...this.context.loopExits, this.fill("return <values>")]);
    return this.choices.pick([
      ...[simple, simple, simple, simple, local, local],
      () =>
        `${this.fill("if <condition> then")} ${this.block()} ${this.fill("elseif <condition> then")} ${this.block()} else ${this.block()} end`,
      () => `${this.fill("if <condition> then")} ${exit()} end`,
      () => {
        const values = this.fill("<any>, (<call>)");
        return `local ${this.declare("any")}, ${this.declare("any")}, ${this.declare("any")} = ${values};`;
      },
      () => `local function ${this.declare("function")}${this.closure().slice("function".length)}`,
      () => this.loop(),
    ])();
  }

  private loop() {
    const [head, ...kinds] = this.choices.pick([
      ["for @ = <small>, <small> do", "number"],
      ["for @ = <number>, <number>, <step> do", "number"],
      ["for @, @ in ipairs(<list>) do", "number", "number"],
      ["for @, @ in string.gmatch(<string>, <pattern>) do", "any", "any"],
      ["for @ in function(_, n) return n < 3 and pause(n + 1) or nil end, nil, 0 do", "number"],
      ["while <condition> do"],
      ["repeat"],
    ]);
    const filled = this.fill(head);
    const label = `next${this.nameCount++}`;
    const { loopExits } = this.context;
    this.context.loopExits = ["break", ...loopExits.slice(1), `goto ${label}`];
    const text = this.scoped(() => {
      const opening = filled.replace(/(?<=^for |^for @, )@/g, () => this.declare(kinds.shift() as string));
      return `${opening} tick() do\n${this.block()}\nend ::${label}::`;
    });
    this.context.loopExits = loopExits;
    return head === "repeat" ? `${text} until ${this.fill("<condition>")};` : `${text} end`;
  }

  private fill(production: string, depth = EXPRESSION_DEPTH): string {
    // Breaks within a statement test which line an error is put down to.
    const spaced = production.replace(/(?<=, | then| and| or|> <\w+>) ?(?=<)/g, (space) =>
      this.choices.chance(0.05) ? "\n" : space,
    );
    return spaced.replace(PLACEHOLDER, (_, variable, kind) =>
      variable ? this.choices.pick(this.namesOf(variable)) : this.expand(kind, depth),
    );
  }

  private expand(kind: string, depth: number, mayBeWrong = true): string {
    if (kind === "varargs") return this.context.hasVarargs ? "..." : "nil";
    if (kind === "closure") return this.blockDepth < BLOCK_DEPTH ? this.closure() : "see";
    const isWrong = mayBeWrong && ["number", "string"].includes(kind) && this.choices.chance(0.01);
    const isLeaf = kind in LEAVES && (depth <= 0 || this.choices.chance(0.3));
    const options = isWrong ? MISTAKES : isLeaf ? LEAVES[kind] : PRODUCTIONS[kind];
    const possible = options.filter(
      (option) =>
        this.hasEveryKind ||
        [...option.matchAll(PLACEHOLDER)].every(
          ([, variable]) => !variable || this.namesOf(variable).length > 0,
        ),
    );
    return this.fill(this.choices.pick(possible), depth - 1);
  }

  /** The program starts by declaring one variable of each kind. */
  private get hasEveryKind() {
    return this.variables.length >= VARIABLE_KINDS.length;
  }

  private declare(kind: string) {
    const name = `${kind[0]}${this.nameCount++}`;
    this.variables.push({ name, kind });
    return name;
  }

  private namesOf(kind: string) {
    return this.variables.filter((variable) => variable.kind === kind).map(({ name }) => name);
  }

  private scoped<T>(write: () => T): T {
    const { length } = this.variables;
    const result = write();
    this.variables.length = length;
    return result;
  }
}
