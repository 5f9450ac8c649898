import type { CallExpression, Expression, NameExpression, Variable } from "../../runtime/lua/syntax/ast";
import { signaturesOf } from "../api/engineApi";
import { accessOf, calledName, isAssigned } from "../source/names";
import { ancestorsOf, argumentsOf, contains, definitionsOf, fileOf, parentOf } from "../source/tree";
import { annotationOf } from "./annotatedTypes";
import { parameterAt } from "./calls";
import type { Project } from "./project";
import { certainObjects } from "./types";

const TAKES_NIL = new Set(["==", "~=", "and", "or"]);

/** Tells the parameters that a function cannot do without. Lua has no way to say so, and annotations often err. */
export class Requirements {
  /** Whether the function is sure to fail if the parameter is nil. */
  readonly isRequired: (parameter: Variable) => boolean;

  constructor(private readonly project: Project) {
    this.isRequired = project.memos.of(false, (parameter) => this.follow(parameter));
  }

  private follow(parameter: Variable): boolean {
    const file = fileOf(parameter.owner);
    const [declaration, assignment] = definitionsOf(parameter);
    const annotated = file.isBuiltIn ? annotationOf(declaration) : undefined;
    if (annotated) return !annotated.isOptional;
    const exit = file.index.returns.get(parameter.owner)?.[0];
    const end = Math.min(exit?.end ?? Infinity, assignment?.node.end ?? Infinity);
    return file
      .usesOf(parameter)
      .some(
        (use) => use.start < end && !isAssigned(use) && isAlwaysRun(use, parameter) && this.refusesNil(use),
      );
  }

  private refusesNil(value: Expression): boolean {
    const { members, types } = this.project;
    const parent = parentOf(value);
    switch (parent?.kind) {
      case "binary":
        return !TAKES_NIL.has(parent.operator);
      case "unary":
        return parent.operator !== "not";
      case "field":
      case "numericFor":
        return true;
      case "index":
        return parent.object === value;
      case "call":
        return parent.callee === value || this.needsArgument(parent, argumentsOf(parent).indexOf(value));
      case "assignment": {
        const target = parent.targets.at(parent.values.indexOf(value));
        const access = target && accessOf(target);
        const [object] = access ? certainObjects(types.of(access.object)) : [];
        return (
          access !== undefined && object && members.propertyOf(object, access.key.name)?.type === "number"
        );
      }
      default:
        return false;
    }
  }

  private needsArgument(call: CallExpression, position: number): boolean {
    const { calls } = this.project;
    const invocations = calls.certainInvocationsOf(call);
    if (invocations.length > 0)
      return invocations.every((invocation) => {
        const parameter = parameterAt(call, invocation, position);
        return parameter && this.isRequired(parameter);
      });
    const forms = signaturesOf(calls.symbolOf(call)?.function).map(({ parameters }) =>
      parameters.at(position),
    );
    return (
      forms.length > 0 &&
      forms.every((each) => each?.presence === "required" && /^(number|integer|string)$/.test(each.type))
    );
  }
}

/** Whether no condition stands between the start of a parameter's function and a use. Its tasks run too. */
function isAlwaysRun(use: NameExpression, { owner }: Variable): boolean {
  const outers = ancestorsOf(use);
  return outers.slice(0, outers.indexOf(owner)).every((outer) => {
    if (outer.kind === "if") return contains(outer.clauses[0].condition, use);
    if (outer.kind === "binary") return !TAKES_NIL.has(outer.operator) || contains(outer.left, use);
    if (outer.kind !== "function")
      return outer.kind === "do" || !("body" in outer) || use.end <= outer.body.start;
    const call = parentOf(outer);
    return call?.kind === "call" && calledName(call) === "task.New";
  });
}
