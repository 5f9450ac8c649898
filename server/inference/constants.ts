import type {
  BinaryExpression,
  CallExpression,
  Expression,
  GenericForStatement,
  NumericForStatement,
  TableExpression,
  TableField,
  Variable,
} from "../../runtime/lua/syntax/ast";
import type { SyntaxNode } from "../../runtime/lua/syntax/walk";
import { formatNumber } from "../../runtime/lua/values/numbers";
import { type Definition, ELEMENT, fieldsOf, nameOfField, variablesDeclaredBy } from "../source/definitions";
import { calledName } from "../source/names";
import {
  ancestorsInFunction,
  argumentsOf,
  contains,
  definitionsOf,
  isMultiple,
  isTopLevel,
} from "../source/tree";
import type { Project } from "./project";
import { tableOf } from "./types";

/** Stands in a string for a part that only a run would tell. */
export const GAP = "\uffff";

/** `undefined` is unknown, and `null` is nil. */
export type Constant = string | number | boolean | null | TableExpression | undefined;

/** The values of parameters and loop variables in one pass through some code. */
export interface Substitution {
  values: ReadonlyMap<Variable, Constant>;
  /** What `...` holds, if that is known. */
  rest?: readonly Constant[];
  textureSize?: (name: string) => number[] | undefined;
}

export const NO_PASS: Substitution = { values: new Map() };
export const MAX_PASSES = 1024;
const MAX_STEPS = 400;
const MAX_STRING_LENGTH = 1000;

const ARITHMETIC: Partial<Record<BinaryExpression["operator"], (a: number, b: number) => number>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a - Math.floor(a / b) * b,
  "^": (a, b) => a ** b,
};

/** Works out the values that do not depend on a run: enough to know the names and paths of resources. */
export class Constants {
  private stepsLeft = 0;

  constructor(private readonly project: Project) {}

  valueOf(expression: Expression | undefined, pass = NO_PASS): Constant {
    this.stepsLeft = MAX_STEPS;
    return expression ? this.evaluate(expression, pass) : null;
  }

  /** One value of a list whose last expression may give several. */
  valueIn(values: readonly Expression[], position: number, pass: Substitution): Constant {
    const last = values.length - 1;
    if (position <= last || !isMultiple(values[last])) return this.valueOf(values[position], pass);
    this.stepsLeft = MAX_STEPS;
    return this.evaluate(values[last], pass, position - last);
  }

  /** As a string with gaps, which at worst is one gap. */
  textOf(expression: Expression | undefined, pass = NO_PASS): string {
    return toText(this.valueOf(expression, pass));
  }

  /** One pass for each iteration of the loops around a node whose iterations are known. */
  passesThrough(node: SyntaxNode, outer = NO_PASS, limit = MAX_PASSES): Substitution[] {
    let passes = [outer];
    for (const loop of ancestorsInFunction(node).reverse()) {
      if ((loop.kind !== "numericFor" && loop.kind !== "genericFor") || !contains(loop.body, node)) continue;
      const room = limit / passes.length;
      const variables = variablesDeclaredBy(loop);
      passes = passes.flatMap((pass) => {
        const iterations =
          loop.kind === "numericFor"
            ? this.numericIterations(loop, pass, room)
            : this.tableIterations(loop, pass, room);
        return (
          iterations?.map((iteration) => ({
            ...pass,
            values: new Map([
              ...pass.values,
              ...variables.map((variable, index) => [variable, iteration[index]] as const),
            ]),
          })) ?? pass
        );
      });
    }
    return passes;
  }

  private numericIterations(
    loop: NumericForStatement,
    pass: Substitution,
    room: number,
  ): Constant[][] | undefined {
    const [first, limit, step] = [loop.first, loop.limit, loop.step].map((bound) =>
      this.valueOf(bound, pass),
    );
    const stride = step === null ? 1 : step;
    if (typeof first !== "number" || typeof limit !== "number" || typeof stride !== "number")
      return undefined;
    const count = Math.floor((limit - first) / stride) + 1;
    return count <= room
      ? Array.from({ length: Math.max(0, count) }, (_, iteration) => [first + iteration * stride])
      : undefined;
  }

  private tableIterations(
    { values: [iterator] }: GenericForStatement,
    pass: Substitution,
    room: number,
  ): Constant[][] | undefined {
    if (iterator?.kind !== "call") return undefined;
    const name = calledName(iterator);
    if (name !== "pairs" && name !== "ipairs") return undefined;
    const table = this.valueOf(iterator.arguments[0], pass);
    if (!isTable(table) || table.fields.length > room) return undefined;
    let position = 0;
    const keyOf = (field: TableField): Constant => {
      if (field.kind === "positional") return ++position;
      return field.kind === "named" ? field.name.name : this.valueOf(field.key, pass);
    };
    const fields = name === "ipairs" ? itemsOf(table) : table.fields;
    return fields.map((field) => [keyOf(field), this.valueOf(field.value, pass)]);
  }

  private evaluate(node: Expression, pass: Substitution, resultIndex = 0): Constant {
    if (this.stepsLeft-- <= 0) return undefined;
    switch (node.kind) {
      case "nil":
        return null;
      case "boolean":
      case "number":
      case "string":
        return node.value;
      case "table":
        // An empty table is there to be filled.
        return node.fields.length > 0 ? node : undefined;
      case "vararg":
        return pass.rest && (resultIndex < pass.rest.length ? pass.rest[resultIndex] : null);
      case "parenthesized":
        return this.evaluate(node.inner, pass);
      case "name": {
        if (!node.variable) return this.ofFixed(this.project.members.global(node.name).definitions);
        const [declaration, assignment] = definitionsOf(node.variable);
        if (assignment) return undefined;
        return declaration?.value
          ? this.evaluate(declaration.value, pass, declaration.resultIndex)
          : pass.values.get(node.variable);
      }
      case "field":
        return this.ofMember(node.object, node.field.name, pass);
      case "index":
        return this.ofMember(node.object, this.evaluate(node.key, pass), pass);
      case "unary": {
        const operand = this.evaluate(node.operand, pass);
        if (node.operator === "#")
          return isTable(operand) ? fieldsOf(operand).get(ELEMENT)?.length : undefined;
        return node.operator === "-" && typeof operand === "number" ? -operand : undefined;
      }
      case "binary":
        return this.ofBinary(node, pass);
      case "call":
        return this.ofCall(node, pass)?.[resultIndex];
      default:
        return undefined;
    }
  }

  /** A global or member that is set once, as a file loads. */
  private ofFixed(definitions: readonly Definition[]): Constant {
    if (definitions.length !== 1) return undefined;
    const [{ value, node, resultIndex }] = definitions;
    return value && isTopLevel(node) ? this.evaluate(value, NO_PASS, resultIndex) : undefined;
  }

  private ofMember(object: Expression, key: Constant, pass: Substitution): Constant {
    const { members, memberTable, types } = this.project;
    const table = this.evaluate(object, pass);
    if (isTable(table) && !memberTable.of(tableOf(table)).has(typeof key === "string" ? key : ELEMENT)) {
      const value = valueAt(table, key);
      return value && this.evaluate(value, pass);
    }
    const type = typeof key === "string" ? types.of(object) : [];
    if (type.length !== 1 || (type[0].kind !== "table" && type[0].kind !== "api")) return undefined;
    const { definitions, symbol } = members.find(type, String(key));
    return symbol?.constant ? symbol.constant.value : this.ofFixed(definitions);
  }

  private ofBinary({ operator, left, right }: BinaryExpression, pass: Substitution): Constant {
    const a = this.evaluate(left, pass);
    if (operator === "or" || operator === "and") {
      const isTrue = a !== null && a !== false;
      return a === undefined || isTrue === (operator === "or") ? a : this.evaluate(right, pass);
    }
    const b = this.evaluate(right, pass);
    if (operator === "..") return tidy(toText(a) + toText(b));
    return typeof a === "number" && typeof b === "number" ? ARITHMETIC[operator]?.(a, b) : undefined;
  }

  private ofCall(call: CallExpression, pass: Substitution): Constant[] | undefined {
    let position = 0;
    const next = (): Constant => {
      const argument = argumentsOf(call).at(position++);
      return argument && this.evaluate(argument, pass);
    };
    switch (call.method?.name === "format" ? "string.format" : calledName(call)) {
      case "tostring":
        return [toText(next())];
      case "int":
      case "math.floor": {
        const value = next();
        return typeof value === "number" ? [Math.floor(value)] : undefined;
      }
      case "unpack": {
        const list = call.arguments.length === 1 ? next() : undefined;
        return isTable(list) ? itemsOf(list).map(({ value }) => this.evaluate(value, pass)) : undefined;
      }
      case "GetTextureSize":
        return pass.textureSize?.(toText(next()));
      case "string.format":
        return [
          tidy(
            toText(next()).replace(/%[-+ #\d.]*[a-zA-Z%]/g, (directive) =>
              directive === "%%" ? "%" : format(directive, next()),
            ),
          ),
        ];
      default:
        return undefined;
    }
  }
}

function isTable(value: Constant): value is TableExpression {
  return typeof value === "object" && value !== null;
}

/** The fields that make up a list. */
function itemsOf(table: TableExpression): TableField[] {
  return table.fields.filter((field) => !nameOfField(field));
}

function valueAt(table: TableExpression, key: Constant): Expression | undefined {
  if (typeof key === "string") return fieldsOf(table).get(key)?.[0].value;
  if (typeof key !== "number") return undefined;
  const keyed = table.fields.find(
    (field) => field.kind === "keyed" && field.key.kind === "number" && field.key.value === key,
  );
  return (keyed ?? table.fields.filter(({ kind }) => kind === "positional")[key - 1])?.value;
}

function toText(value: Constant): string {
  return typeof value === "string" ? value : typeof value === "number" ? formatNumber(value) : GAP;
}

function tidy(text: string): string {
  return text.length > MAX_STRING_LENGTH ? GAP : text.replaceAll(GAP + GAP, GAP);
}

function format(directive: string, value: Constant): string {
  if (directive === "%s") return toText(value);
  const integer = /^%(?:0(\d))?[di]$/.exec(directive);
  if (!integer || typeof value !== "number") return GAP;
  const sign = value <= -1 ? "-" : "";
  return sign + String(Math.trunc(Math.abs(value))).padStart(Number(integer[1] ?? 0) - sign.length, "0");
}
