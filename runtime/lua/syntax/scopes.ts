import type {
  BreakStatement,
  FunctionExpression,
  GotoStatement,
  Identifier,
  LabelStatement,
  Variable,
} from "./ast";
import type { TokenReader } from "./tokenReader";

const MAX_LOCALS = 200;
const MAX_UPVALUES = 60;

interface FunctionScope {
  node: FunctionExpression;
  outer: FunctionScope | undefined;
  /** An offset on the line that LuaJIT says it is defined at. */
  definedAt: number;
  /** How many of the live variables belong to outer functions. */
  base: number;
}

interface BlockScope {
  outer: BlockScope | undefined;
  /** How many variables were live when it opened. */
  base: number;
  isLoop: boolean;
  labels?: Map<string, LabelStatement>;
  /** Jumps that have not found their target, each with the number of variables live where it leaves. */
  jumps?: { statement: GotoStatement | BreakStatement; live: number }[];
}

/** Resolves names and jumps as the parser meets them, within LuaJIT's limits. */
export class Scopes {
  private readonly live: { variable: Variable; shadowed: Variable | undefined }[] = [];
  private readonly visible = new Map<string, Variable | undefined>();
  private function: FunctionScope;
  private block: BlockScope = { outer: undefined, base: 0, isLoop: false };

  constructor(
    private readonly reader: TokenReader,
    chunk: FunctionExpression,
  ) {
    this.function = { node: chunk, outer: undefined, definedAt: 0, base: 0 };
  }

  get isVararg(): boolean {
    return this.function.node.isVararg;
  }

  enterFunction(node: FunctionExpression, definedAt: number): void {
    this.function = { node, outer: this.function, definedAt, base: this.live.length };
    this.enterBlock();
  }

  leaveFunction(): void {
    for (const { statement } of this.popBlock()) {
      const problem =
        statement.kind === "break" ? "no loop to break" : `undefined label '${statement.label.name}'`;
      this.reader.errors.report(statement, problem);
    }
    this.function = this.function.outer ?? this.function;
  }

  enterBlock(isLoop = false): void {
    this.block = { outer: this.block, base: this.live.length, isLoop };
  }

  leaveBlock(): void {
    for (const { statement } of this.popBlock()) this.addJump(statement);
  }

  /** Makes a variable, not yet visible, which follows `pending` others of its statement. */
  declare({ name, start, end }: Identifier, pending: number): Variable {
    if (this.live.length - this.function.base + pending >= MAX_LOCALS)
      this.exceed(MAX_LOCALS, "local variables");
    return { name, start, end, owner: this.function.node, captured: false, initializer: undefined };
  }

  activate(variables: readonly Variable[]): void {
    for (const variable of variables) {
      this.live.push({ variable, shadowed: this.visible.get(variable.name) });
      this.visible.set(variable.name, variable);
    }
  }

  resolve(name: string): Variable | undefined {
    const variable = this.visible.get(name);
    if (variable) this.capture(variable, this.function);
    return variable;
  }

  addJump(statement: GotoStatement | BreakStatement): void {
    (this.block.jumps ??= []).push({ statement, live: this.live.length });
  }

  addLabel(statement: LabelStatement): void {
    const { name } = statement.label;
    const labels = (this.block.labels ??= new Map());
    if (labels.has(name)) this.reader.errors.report(this.reader, `duplicate label '${name}'`);
    labels.set(name, statement);
  }

  /** Lands the forward jumps to a label. One that ends its block is outside the scope of that block's locals. */
  landJumps(label: LabelStatement, endsBlock: boolean): void {
    const { name } = label.label;
    for (const { statement, live } of this.block.jumps ?? []) {
      if (statement.kind !== "goto" || statement.label.name !== name) continue;
      statement.target = label;
      if (endsBlock || live === this.live.length) continue;
      const local = this.live[live].variable.name;
      this.reader.errors.report(statement, `<goto ${name}> jumps into the scope of local '${local}'`);
    }
  }

  exceed(limit: number, subject: string, scope = this.function): void {
    const { errors } = this.reader;
    const who = scope.outer ? `function at line ${errors.lines.lineOf(scope.definedAt)}` : "main function";
    errors.report(this.reader, `${who} has more than ${limit} ${subject}`);
  }

  private capture(variable: Variable, scope: FunctionScope): void {
    const { node, outer } = scope;
    if (!outer || variable.owner === node || node.upvalues.includes(variable)) return;
    variable.captured = true;
    this.capture(variable, outer);
    if (node.upvalues.length === MAX_UPVALUES) this.exceed(MAX_UPVALUES, "upvalues", scope);
    node.upvalues.push(variable);
  }

  /** Ends the innermost block and gives the jumps that leave it. */
  private popBlock(): NonNullable<BlockScope["jumps"]> {
    const { outer, base, isLoop, labels, jumps = [] } = this.block;
    for (let index = this.live.length - 1; index >= base; index--) {
      this.visible.set(this.live[index].variable.name, this.live[index].shadowed);
      this.live.pop();
    }
    this.block = outer ?? this.block;
    return jumps.filter(({ statement }) => {
      if (statement.kind === "break") return !isLoop;
      statement.target ??= labels?.get(statement.label.name);
      return !statement.target;
    });
  }
}
