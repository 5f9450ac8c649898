import type { CallExpression, Expression } from "../../runtime/lua/syntax/ast";
import { keyOfValue } from "../source/definitions";
import { accessOf, isAssigned } from "../source/names";
import { fileOf, isTopLevel, parentOf } from "../source/tree";
import type { Project } from "./project";
import { tableOf, type TableShape } from "./types";

/** Where a table goes that inference cannot follow. */
interface Escape {
  /** If not, every use of its members is known, as none is through a parameter or a computed key. */
  escapes: boolean;
  /** The calls that it is an argument of, by itself or inside another table. */
  calls: readonly CallExpression[];
}

const ESCAPES: Escape = { escapes: true, calls: [] };

/** Escape analysis: follows a table from its constructor through variables, members and `require`. */
export class Escapes {
  readonly of: (table: TableShape) => Escape;

  constructor(private readonly project: Project) {
    this.of = project.memos.of(ESCAPES, (table) => this.follow(table));
  }

  private follow(table: TableShape): Escape {
    const calls: CallExpression[] = [];
    const values = new Set<Expression>([table.origin]);
    let escapes = table.origin.kind === "call";
    for (const value of values) {
      const parent = parentOf(value);
      if (parent?.kind === "call" && parent.arguments.includes(value)) calls.push(parent);
      const container = parent?.kind === "table" ? this.of(tableOf(parent)) : undefined;
      calls.push(...(container?.calls ?? []));
      const next = this.holds(value, table) ? this.nextUses(value, table) : undefined;
      escapes ||= !next || container?.escapes === true;
      for (const use of next ?? []) if (!isAssigned(use)) values.add(use);
    }
    return { escapes, calls };
  }

  /** The expressions that take their value from one, or nothing if they cannot all be found. */
  private nextUses(value: Expression, table: TableShape): readonly Expression[] | undefined {
    const { calls, mentions } = this.project;
    const parent = parentOf(value);
    const readsOf = (member: string): Expression[] =>
      mentions.accessesOf(member).flatMap(({ node }) => (this.holds(node, table) ? node : []));
    switch (parent?.kind) {
      case "field":
      case "index":
        return accessOf(parent)?.object === value ? [] : undefined;
      case "local": {
        const variable = parent.variables.at(parent.values.indexOf(value));
        return variable ? fileOf(value).usesOf(variable) : [];
      }
      case "assignment": {
        const target = parent.targets.at(parent.values.indexOf(value));
        // A global escapes, as `_G[name]` reaches it.
        return target?.kind === "name" && target.variable ? fileOf(value).usesOf(target.variable) : undefined;
      }
      case "table": {
        const name = keyOfValue(value);
        return name && readsOf(name.name);
      }
      case "return": {
        if (!isTopLevel(parent)) return undefined;
        const loads = ["require", "DoFile", "dofile"].flatMap((loader) => calls.named(loader));
        const own = loads.filter((call) => this.holds(call, table));
        const isEveryLoadKnown = loads.every(
          (call) => call.arguments.at(0)?.kind === "string" || fileOf(call).isBuiltIn,
        );
        return own.length > 0 && isEveryLoadKnown ? own : undefined;
      }
      default:
        return undefined;
    }
  }

  private holds(value: Expression, { key }: TableShape): boolean {
    return this.project.types.of(value).some((shape) => shape.key === key);
  }
}
