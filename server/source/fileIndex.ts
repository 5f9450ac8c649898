import type {
  AssignmentTarget,
  CallExpression,
  Expression,
  FunctionExpression,
  NameExpression,
  ReturnStatement,
  Span,
  Statement,
  StringExpression,
  TableExpression,
  Variable,
} from "../../runtime/lua/syntax/ast";
import { type SyntaxNode, walk } from "../../runtime/lua/syntax/walk";
import { append, getOrInsert } from "../collections";
import { define, type Definition, ELEMENT, METATABLE, variablesDeclaredBy } from "./definitions";
import { dottedPathOf, lastNameOf, rootOf, stringAsName } from "./names";
import type { SourceFile } from "./sourceFile";
import { enclosingFunction, link, parentOf } from "./tree";

/** Writes to the members of one value, so that it is inferred once for them all. */
export interface WriteGroup {
  owner: Expression;
  writes: Definition[];
}

export type Loop = Extract<Statement, { kind: "while" | "repeat" | "numericFor" | "genericFor" }>;

/** What one file says by itself. Every list is in source order. */
export class FileIndex {
  /** The declaration of each variable, then its assignments. */
  readonly variables = new Map<Variable, Definition[]>();
  readonly globalWrites = new Map<string, Definition[]>();
  readonly writeGroups: WriteGroup[] = [];
  /** Only for values that can have an identity: functions, tables and calls. */
  readonly definitionsByValue = new Map<Expression, Definition>();
  /** By the name of a global or member: the other names that it is copied to. */
  readonly aliases = new Map<string, Set<string>>();
  readonly returns = new Map<FunctionExpression, ReturnStatement[]>();
  readonly names: NameExpression[] = [];
  /** Fields, indexes and method calls. */
  readonly accesses: Expression[] = [];
  readonly calls: CallExpression[] = [];
  readonly strings: StringExpression[] = [];
  /** Those that are long enough to be a colour. */
  readonly longNumbers: Expression[] = [];
  readonly tables: TableExpression[] = [];
  readonly functions: FunctionExpression[] = [];
  readonly loops: Loop[] = [];
  /** The parts of the file whose globals `module` or `setfenv` puts in another table, innermost last. */
  readonly environments: (Span & { table: Expression })[] = [];

  /** The groups still open to writes, by the variable or global that their owner's path starts at. */
  private readonly openGroups = new Map<Variable | string, Map<string, WriteGroup>>();

  constructor(file: SourceFile) {
    const writers: SyntaxNode[] = [];
    walk(file.chunk, (node, parent) => {
      link(node, parent, file);
      if (this.list(node)) writers.push(node);
    });
    // Definitions look at a node's children, which the walk links only after the node.
    if (/\b(module|setfenv)\b/.test(file.text))
      for (const call of this.calls) this.addEnvironment(call, file);
    this.environments.sort((a, b) => a.start - b.start);
    for (const node of writers) this.addDefinitions(node);
    this.openGroups.clear();
  }

  /** What gives the table of the globals at an offset, if that is not `_G`. For `module`, it is the call. */
  environmentAt(offset: number): Expression | undefined {
    return this.environments.findLast(({ start, end }) => start <= offset && offset < end)?.table;
  }

  private addEnvironment(call: CallExpression, { path }: SourceFile): void {
    const { callee } = call;
    const [first, table] = call.arguments as (Expression | undefined)[];
    if (callee.kind !== "name" || callee.variable || call.method || !first) return;
    const rest = { start: call.end, end: enclosingFunction(call).end };
    if (callee.name === "module") {
      this.environments.push({ ...rest, table: call });
      // `module(...)` takes the name that it is required by.
      const ownName = { name: path.replace(/^.*\/|\.lua$/g, ""), start: first.start, end: first.start };
      const name = first.kind === "string" ? stringAsName(first) : ownName;
      const [root] = name.name.split(".");
      append(
        this.globalWrites,
        root,
        define({ ...name, name: root }, call, root === name.name ? [call] : []),
      );
    } else if (callee.name === "setfenv" && table) {
      const span = first.kind === "number" ? first.value === 1 && rest : this.functionNamedBy(first);
      if (span) this.environments.push({ start: span.start, end: span.end, table });
    }
  }

  /** The body of a function that is written out, or that a local variable is declared with. */
  private functionNamedBy(value: Expression): Span | undefined {
    const variable = value.kind === "name" ? value.variable : undefined;
    return this.functions.find((node) => {
      const parent = parentOf(node);
      if (!variable) return node === value;
      if (parent?.kind === "localFunction") return parent.variable === variable;
      return parent?.kind === "local" && parent.variables[parent.values.indexOf(node)] === variable;
    })?.body;
  }

  /** Files a node, and tells whether it may define something. */
  private list(node: SyntaxNode): boolean {
    switch (node.kind) {
      case "name":
        this.names.push(node);
        return false;
      case "field":
      case "index":
        this.accesses.push(node);
        return false;
      case "string":
        this.strings.push(node);
        return false;
      case "number":
        if (node.end - node.start >= "0xRRGGBB".length) this.longNumbers.push(node);
        return false;
      case "table":
        this.tables.push(node);
        return false;
      case "return":
        append(this.returns, enclosingFunction(node), node);
        return false;
      case "call":
        this.calls.push(node);
        if (node.method) this.accesses.push(node);
        return node.arguments.length > 1;
      case "function":
        this.functions.push(node);
        return true;
      case "while":
      case "repeat":
      case "numericFor":
      case "genericFor":
        this.loops.push(node);
        return true;
      case "assignment":
      case "local":
      case "functionStatement":
      case "localFunction":
        return true;
      default:
        return false;
    }
  }

  private addDefinitions(node: SyntaxNode): void {
    if (node.kind === "assignment") {
      node.targets.forEach((target, position) => this.addAssignment(target, node, node.values, position));
    } else if (node.kind === "functionStatement") {
      this.addAssignment(node.target, node, [node.value], 0);
    } else if (node.kind === "call") {
      this.addLibraryWrite(node);
    } else {
      const values = node.kind === "local" ? node.values : node.kind === "localFunction" ? [node.value] : [];
      variablesDeclaredBy(node).forEach((variable, position) => {
        this.variables.set(variable, [this.noted(define(variable, node, values, position))]);
      });
    }
  }

  private addAssignment(
    target: AssignmentTarget,
    node: SyntaxNode,
    values: Expression[],
    position: number,
  ): void {
    const name = lastNameOf(target) ?? { name: ELEMENT, start: target.start, end: target.end };
    const definition = this.noted(define(name, node, values, position, target));
    if (target.kind !== "name") return this.addWrite(target.object, definition);
    const environment = target.variable ? undefined : this.environmentAt(target.start);
    if (environment) this.writeGroups.push({ owner: environment, writes: [definition] });
    else if (target.variable) append(this.variables, target.variable, definition);
    else append(this.globalWrites, target.name, definition);
    this.openGroups.delete(target.variable ?? target.name);
  }

  /** `setmetatable`, `rawset` and `table.insert` write to their first argument. */
  private addLibraryWrite(call: CallExpression): void {
    const { callee, arguments: values } = call;
    const name = callee.kind === "name" ? callee.name : callee.kind === "field" && callee.field.name;
    if (call.method || (name !== "setmetatable" && name !== "rawset" && name !== "insert")) return;
    const key = name === "rawset" && values[1].kind === "string" ? stringAsName(values[1]) : undefined;
    const unnamed = {
      name: name === "setmetatable" ? METATABLE : ELEMENT,
      start: call.start,
      end: call.start,
    };
    this.addWrite(values[0], define(key ?? unnamed, call, values.slice(-1)));
  }

  private addWrite(owner: Expression, write: Definition): void {
    const path = dottedPathOf(owner);
    if (path === undefined) return void this.writeGroups.push({ owner, writes: [write] });
    const key = rootOf(owner)?.variable ?? path.split(".", 1)[0];
    const groups = getOrInsert(this.openGroups, key, () => new Map<string, WriteGroup>());
    let group = groups.get(path);
    if (!group) {
      groups.set(path, (group = { owner, writes: [] }));
      this.writeGroups.push(group);
    }
    group.writes.push(write);
  }

  private noted(definition: Definition): Definition {
    const { value, resultIndex } = definition;
    const hasIdentity = value?.kind === "function" || value?.kind === "table" || value?.kind === "call";
    if (hasIdentity && resultIndex === 0) this.definitionsByValue.set(value, definition);
    const original =
      value?.kind === "field" ? value.field.name : value?.kind === "name" && !value.variable && value.name;
    if (original && original !== definition.name)
      this.aliases.set(original, (this.aliases.get(original) ?? new Set<string>()).add(definition.name));
    return definition;
  }
}
