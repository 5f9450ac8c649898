import type { Meaning, Parameter } from "../../runtime/catalog/types";
import type {
  BinaryExpression,
  CallExpression,
  Expression,
  ParenthesizedExpression,
  Variable,
} from "../../runtime/lua/syntax/ast";
import type { SyntaxNode } from "../../runtime/lua/syntax/walk";
import { PARAMETER_MEANINGS, SCRIPT_RUNNERS } from "../api/conventions";
import { type ApiSymbol, signaturesOf } from "../api/engineApi";
import type { Definition } from "../source/definitions";
import { accessOf, calledName, optionalModuleOf } from "../source/names";
import {
  ancestorsInFunction,
  argumentsOf,
  contains,
  definitionsOf,
  enclosingFunction,
  fileOf,
  parentOf,
} from "../source/tree";
import { annotationOf } from "./annotatedTypes";
import type { Project } from "./project";
import { certainObjects, shapesOf } from "./types";

/** What the place where a value stands takes it for. */
interface Expectation {
  meaning: Meaning;
  /** Whether a value that does not fit is a mistake. A test for a file, say, needs no file to be there. */
  isStrict: boolean;
}

const ARGB: Meaning = { is: "argb" };
const LAYER: Meaning = { is: "constant", family: "layer" };
/** The engine's parameters and properties that take a colour, in one form or another. */
const COLOUR_NAME = /^(_?color|argb)\d?$/;

/** Follows values into the engine's parameters and properties, through the project's wrappers. */
export class Expectations {
  readonly ofParameter: (parameter: Variable) => readonly Expectation[];

  constructor(private readonly project: Project) {
    this.ofParameter = project.memos.of<Variable, Expectation[]>([], (parameter) =>
      this.followParameter(parameter),
    );
  }

  of(expression: Expression): readonly Expectation[] {
    let value = expression;
    let parent = parentOf(value);
    while ((parent?.kind === "binary" || parent?.kind === "parenthesized") && passesOn(parent, value)) {
      value = parent;
      parent = parentOf(value);
    }
    if (parent?.kind === "call") return this.ofArgument(parent, argumentsOf(parent).indexOf(value));
    if (parent?.kind === "assignment")
      return this.ofProperty(parent.targets[parent.values.indexOf(value)], true);
    if (parent?.kind !== "binary" || (parent.operator !== "==" && parent.operator !== "~=")) return [];
    const other = parent.left === value ? parent.right : parent.left;
    return other.kind === "call" ? this.ofResult(other) : this.ofProperty(other, false);
  }

  private ofProperty(target: Expression | undefined, isAssigned: boolean): Expectation[] {
    const access = target && accessOf(target);
    if (!access) return [];
    const { name } = access.key;
    if (COLOUR_NAME.test(name)) {
      const { property } = this.project.members.find(this.project.types.of(access.object), name);
      return property && takesArgb({ name, type: property.type })
        ? [{ meaning: ARGB, isStrict: isAssigned }]
        : [];
    }
    const meaning = name === "layer" ? LAYER : this.project.api.properties.get(name)?.meaning;
    if (!meaning) return [];
    const type = this.project.types.of(access.object);
    // Frameworks keep `_blend` as a member of plain classes too, and pass it on.
    const isProperty = shapesOf(type, "object").some(
      (object) => name === "_blend" || this.project.members.propertyOf(object, name),
    );
    if (!isProperty) return [];
    return [{ meaning, isStrict: certainObjects(type).length > 0 && (isAssigned || meaning.is === "oneOf") }];
  }

  private ofResult(call: CallExpression): Expectation[] {
    const meaning = signaturesOf(this.project.calls.symbolOf(call)?.function)[0]?.results?.[0]?.meaning;
    return meaning?.is === "oneOf" ? [{ meaning, isStrict: true }] : [];
  }

  /** The argument may be yet to be typed. */
  ofArgument(call: CallExpression, position: number): readonly Expectation[] {
    const { calls } = this.project;
    if (position < 0) return [];
    if (position === 1 && optionalModuleOf(call)) return [{ meaning: { is: "module" }, isStrict: false }];
    const conventional = PARAMETER_MEANINGS.get(calledName(call) ?? "");
    if (conventional)
      return conventional.slice(position, position + 1).map((meaning) => ({ meaning, isStrict: true }));
    const followed = calls.parametersAt(call, position).flatMap((parameter) => this.ofParameter(parameter));
    if (followed.length > 0) return followed;
    const callee = calls.calleeOf(call);
    const declared = shapesOf(callee, "api").flatMap(({ symbol }) =>
      ofEngineArgument(symbol, position, argumentsOf(call).length),
    );
    // A function that replaces the engine's may take anything.
    return callee.length > 1 && !calls.symbolOf(call)
      ? declared.flatMap(({ meaning }) => (meaning === ARGB ? [] : { meaning, isStrict: false }))
      : declared;
  }

  private followParameter(parameter: Variable): Expectation[] {
    const file = fileOf(parameter.owner);
    const [declaration, ...assignments] = definitionsOf(parameter);
    const annotated = declaration && annotationOf(declaration);
    const values = annotated ? this.project.annotatedTypes.literalsOf(annotated.type) : [];
    // The annotations of our own scripts are exact.
    if (values.length > 0 && file.isBuiltIn)
      return [{ meaning: { is: "oneOf", values }, isStrict: true }, ...this.followUses(parameter, false)];
    const known = this.project.thlib.meaningOf(parameter);
    if (known) return [{ meaning: known, isStrict: known.is !== "oneOf" }];
    if (annotated && /\bColor\b/.test(annotated.text) && /\b(integer|number)\b/.test(annotated.text))
      return [{ meaning: ARGB, isStrict: true }];
    const keepsValue = assignments.every((assignment) => givesDefault(assignment, parameter));
    const found = this.followUses(parameter, keepsValue);
    return found.length === 0 && values.length > 0
      ? [{ meaning: { is: "oneOf", values }, isStrict: false }]
      : found;
  }

  private followUses(parameter: Variable, mayBeStrict: boolean): Expectation[] {
    const found = new Map<Meaning, Expectation>();
    for (const use of fileOf(parameter.owner).usesOf(parameter)) {
      for (const { meaning, isStrict } of this.of(use)) {
        // A function that changes a number may be adding the alpha.
        if (found.get(meaning)?.isStrict || (meaning === ARGB && !mayBeStrict)) continue;
        const isSure =
          isStrict &&
          mayBeStrict &&
          enclosingFunction(use) === parameter.owner &&
          !isConditional(use, parameter);
        found.set(meaning, { meaning, isStrict: isSure });
      }
    }
    return [...found.values()];
  }
}

export function namesNewResource({ meaning }: Pick<Parameter, "meaning">): boolean {
  return meaning?.is === "newResource";
}

/** Whether a node's value may be that of one of its children. */
function passesOn(parent: BinaryExpression | ParenthesizedExpression, child: Expression): boolean {
  if (parent.kind !== "binary") return true;
  return parent.operator === "or" || (parent.operator === "and" && parent.right === child);
}

function ofEngineArgument(symbol: ApiSymbol, position: number, count: number): Expectation[] {
  const forms = signaturesOf(symbol.function).toSorted((a, b) => a.parameters.length - b.parameters.length);
  const fitting = forms.filter(({ parameters, rest }) => rest || count <= parameters.length);
  if (
    fitting.some(
      ({ parameters, rest }) =>
        (rest ?? count === parameters.length) && takesArgb(parameters[position] ?? rest),
    )
  )
    return [{ meaning: ARGB, isStrict: true }];
  if (
    forms.some(({ parameters }) => parameters.at(position)?.name === "group" && !parameters[position].meaning)
  )
    return [{ meaning: { is: "constant", family: "group" }, isStrict: false }];
  const form =
    fitting.find(({ parameters }) => parameters.length === count && parameters[position]?.meaning) ??
    fitting.find(({ parameters }) => parameters[position]?.meaning) ??
    forms.at(-1);
  const meaning = (form?.parameters[position] ?? form?.rest)?.meaning;
  if (!form || !meaning) return [];
  const needsFile = SCRIPT_RUNNERS.has(symbol.name) || form.parameters.some(namesNewResource);
  const isOnlyReading = fitting.every(
    ({ parameters }) => parameters[position]?.meaning?.is === meaning.is || parameters.length > count,
  );
  return [{ meaning, isStrict: meaning.is === "path" ? needsFile : isOnlyReading }];
}

/** Where only an `lstg.Color` will do, a number is a mistake of another kind. */
function takesArgb(place: Pick<Parameter, "name" | "type"> | undefined): boolean {
  return place !== undefined && place.type !== "lstg.Color" && COLOUR_NAME.test(place.name);
}

/** `x = x or default` */
function givesDefault({ value }: Definition, variable: Variable): boolean {
  return (
    value?.kind === "binary" &&
    value.operator === "or" &&
    value.left.kind === "name" &&
    value.left.variable === variable
  );
}

/** Whether a test of a variable decides if a node runs: one around the node, or one that may return before it. */
function isConditional(node: SyntaxNode, variable: Variable): boolean {
  return fileOf(node)
    .usesOf(variable)
    .some((use) =>
      ancestorsInFunction(use).some(
        (outer) =>
          outer.kind === "if" &&
          outer.start < node.start &&
          outer.clauses.some(({ condition }) => contains(condition, use)),
      ),
    );
}
