import type {
  BinaryExpression,
  Expression,
  GenericForStatement,
  NameExpression,
  Variable,
} from "../../runtime/lua/syntax/ast";
import type { Definition } from "../source/definitions";
import { calledName, rootOf } from "../source/names";
import { blockOf, definitionsOf, enclosingFunction, fileOf, firstFrom, touches } from "../source/tree";
import { isDefined } from "./members";
import { withoutLaterHooks } from "./overrides";
import type { Project } from "./project";
import {
  ANY_OBJECT,
  BOOLEAN,
  closureOf,
  NIL,
  NUMBER,
  shapesOf,
  STRING,
  tableOf,
  type Type,
  typeNamed,
  undefinedShape,
  union,
  UNKNOWN,
  withoutNil,
} from "./types";

/** More assignments than this seldom add a shape. */
const MAX_DEFINITIONS = 12;

/** Infers the types of expressions and definitions, on demand. */
export class ExpressionTypes {
  readonly ofDefinition: (definition: Definition) => Type;
  private readonly ofGlobal: (name: string) => Type;
  private readonly infer = (expression: Expression): Type => this.inferExpression(expression);

  constructor(private readonly project: Project) {
    const { memos } = project;
    this.ofDefinition = memos.of(UNKNOWN, (definition) => this.inferDefinition(definition));
    this.ofGlobal = memos.of<string, Type>(UNKNOWN, (name) => {
      const { members } = project;
      return isDefined(members.global(name)) ? members.typeOf(members.globals, name) : [undefinedShape(name)];
    });
  }

  of(expression: Expression): Type {
    return this.project.memos.nested(UNKNOWN, this.infer, expression);
  }

  ofResult(expression: Expression, index: number): Type {
    if (index === 0) return this.of(expression);
    return (expression.kind === "call" && this.project.calls.resultsOf(expression)[index]) || UNKNOWN;
  }

  ofDefinitions(definitions: readonly Definition[]): Type {
    const declared = definitions.find(({ annotated }) => annotated);
    if (declared) return this.ofDefinition(declared);
    const types = definitions.slice(0, MAX_DEFINITIONS).map(this.ofDefinition);
    return union(definitions.length > MAX_DEFINITIONS ? [...types, UNKNOWN] : types);
  }

  private inferExpression(expression: Expression): Type {
    const { members, calls } = this.project;
    switch (expression.kind) {
      case "nil":
      case "boolean":
      case "number":
      case "string":
        return typeNamed(expression.kind);
      case "name":
        return withoutLaterHooks(expression, this.ofName(expression));
      case "field":
        return withoutLaterHooks(
          expression,
          members.typeOf(this.of(expression.object), expression.field.name),
        );
      case "index": {
        const object = this.of(expression.object);
        return expression.key.kind === "string"
          ? members.typeOf(object, expression.key.value)
          : members.elementOf(object);
      }
      case "call":
        return calls.resultsOf(expression)[0] ?? UNKNOWN;
      case "function":
        return [closureOf(expression)];
      case "table":
        return [tableOf(expression)];
      case "binary":
        return this.ofBinary(expression);
      case "unary":
        if (expression.operator === "-") return ofArithmetic(this.of(expression.operand));
        return expression.operator === "#" ? NUMBER : BOOLEAN;
      case "parenthesized":
        return this.of(expression.inner);
      case "vararg":
      case "invalidExpression":
        return UNKNOWN;
    }
  }

  private ofName(name: NameExpression): Type {
    const { environments, members } = this.project;
    const receiver = name.name === "self" && !name.variable ? receiverBefore(name) : undefined;
    if (receiver) return this.ofDefinition(definitionsOf(receiver)[0]);
    if (!name.variable && (environments.mayHold(name) || environments.isolationOf(name))) {
      const owner = environments.ownerOf(name);
      const isOwn = owner !== members.globals || !isDefined(members.global(name.name));
      if (isOwn) return members.typeOf(owner, name.name);
    }
    const definitions = name.variable
      ? definitionsOf(name.variable)
      : (fileOf(name).index.globalWrites.get(name.name) ?? []);
    const isFixed =
      name.variable && (definitions.length === 1 || this.project.annotatedTypes.ofDefinition(definitions[0]));
    const sole = isFixed ? definitions[0] : reachingDefinition(name, definitions);
    if (sole) return this.ofDefinition(sole);
    return name.variable ? this.ofDefinitions(definitions) : this.ofGlobal(name.name);
  }

  private ofBinary({ operator, left, right }: BinaryExpression): Type {
    switch (operator) {
      case "and":
        return this.of(right);
      case "or": {
        const first = this.of(left);
        const root = rootOf(left);
        const isPresent = first.every(({ kind }) => kind === "api");
        return isPresent && root && !root.variable ? first : union([withoutNil(first), this.of(right)]);
      }
      case "..":
        return STRING;
      case "+":
      case "-":
      case "*":
      case "/":
      case "%":
      case "^":
        return ofArithmetic([...this.of(left), ...this.of(right)]);
      default:
        return BOOLEAN;
    }
  }

  private inferDefinition(definition: Definition): Type {
    const { node, position, value, resultIndex } = definition;
    const { annotatedTypes, parameters } = this.project;
    if (node.kind === "function" && !definition.annotated) return parameters.typeOf(definition);
    const declared = annotatedTypes.ofDefinition(definition);
    if (declared)
      return value ? annotatedTypes.refine(declared, this.ofResult(value, resultIndex)) : declared;
    if (node.kind === "numericFor") return NUMBER;
    if (node.kind === "genericFor") return this.ofLoopVariable(node, position);
    return value ? this.ofResult(value, resultIndex) : NIL;
  }

  private ofLoopVariable({ values: [iterator] }: GenericForStatement, position: number): Type {
    if (iterator?.kind !== "call" || position > 1) return UNKNOWN;
    const name = calledName(iterator);
    if (name === "ObjList") return position === 0 ? NUMBER : [ANY_OBJECT];
    if (name === "string.gmatch" || iterator.method?.name === "gmatch") return STRING;
    if ((name === "ipairs" || name === "pairs") && iterator.arguments.length > 0) {
      if (position === 1) return this.project.members.elementOf(this.of(iterator.arguments[0]));
      return name === "ipairs" ? NUMBER : UNKNOWN;
    }
    return shapesOf(this.of(iterator), "callable")[0]?.results[position] ?? UNKNOWN;
  }
}

/** While a block lacks its `end`, the parser goes by indentation, and may end the method around it too early. */
function receiverBefore(use: NameExpression): Variable | undefined {
  const { errors, index } = fileOf(use);
  const methods = errors.length > 0 ? index.functions.slice(0, firstFrom(index.functions, use.start)) : [];
  return methods.findLast(({ parameters }) => parameters.at(0)?.name === "self")?.parameters[0];
}

/** The assignment that a read sees: the last before it, if that is on the way to it. */
function reachingDefinition(
  name: NameExpression,
  definitions: readonly Definition[],
): Definition | undefined {
  const last = definitions[firstFrom(definitions, name.start) - 1] as Definition | undefined;
  if (!last?.value || last.value.kind === "nil" || last.node.end > name.start) return undefined;
  const block = blockOf(last.node);
  const isOnTheWay =
    block && touches(block, name.start) && enclosingFunction(last.node) === enclosingFunction(name);
  return isOnTheWay ? last : undefined;
}

/** Colours and vectors have operators too, so only numbers are sure to give a number. */
function ofArithmetic(operands: Type): Type {
  const overloaded = operands.filter(({ kind }) => kind === "host" || kind === "table" || kind === "named");
  if (overloaded.length > 0) return union([overloaded, UNKNOWN]);
  return operands.every(({ kind }) => kind === "primitive") ? NUMBER : [...NUMBER, ...UNKNOWN];
}
