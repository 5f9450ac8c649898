import type { CallExpression, FunctionExpression } from "../../runtime/lua/syntax/ast";
import type { SyntaxNode } from "../../runtime/lua/syntax/walk";
import { WAITING_TASK_FUNCTIONS } from "../api/conventions";
import { groupBy } from "../collections";
import { definitionWithValue } from "../source/definitions";
import { calledName, calleeNameOf, conventionalNameOf } from "../source/names";
import { ancestorsInFunction, callsOf, fileOf } from "../source/tree";
import type { Project } from "./project";
import { shapesOf, type Type, withoutNil } from "./types";

type Test = (call: CallExpression) => boolean;

/** Functions of the library that run what they are given. */
const RUNS_ARGUMENT = new Set(["pcall", "xpcall", "dofile", "require", "lstg.DoFile"]);

const STARTS_COROUTINE = /^(task\.New|coroutine\.(create|wrap))$/;

/** What calls do, through the functions that they run. "May" holds too where a callee is not known. */
export class Effects {
  readonly mayWait: Test;
  /** As `mayWait`, but it takes an unknown callee for the functions of its name, or else for harmless. */
  readonly seemsToWait: Test;
  readonly surelyWaits: Test;
  readonly mayRunTasks: Test;
  readonly surelyDrawsGameplayRandom: Test;

  constructor(private readonly project: Project) {
    this.mayWait = this.may(waits);
    this.seemsToWait = this.seems(waits);
    this.surelyWaits = this.surely(waits);
    this.mayRunTasks = this.may(
      (call) => calledName(call) === "task.Do" || calledName(call) === "coroutine.resume",
    );
    this.surelyDrawsGameplayRandom = this.surely(drawsGameplayRandom);
  }

  private may(isDirect: Test): Test {
    // A function that is already being asked about adds nothing by calling itself.
    const inFunction = this.project.memos.of<FunctionExpression, boolean>(false, (node) =>
      callsOf(node).some(test),
    );
    const test: Test = (call) => {
      const callee = withoutNil(this.project.calls.calleeOf(call));
      return (
        isDirect(call) ||
        callee.length === 0 ||
        callee.some((shape) =>
          shape.kind === "closure"
            ? inFunction(shape.node)
            : shape.kind !== "api" || RUNS_ARGUMENT.has(shape.symbol.fullName),
        )
      );
    };
    return test;
  }

  private seems(isDirect: Test): Test {
    const { calls, memos, types } = this.project;
    const inFunction = memos.of<FunctionExpression, boolean>(false, (node) => callsOf(node).some(test));
    const functionsByName = memos.single(new Map<string | undefined, FunctionExpression[]>(), () =>
      groupBy(
        [...this.project.files.values()].flatMap(({ index }) => index.functions),
        (node) => definitionWithValue(node)?.name,
      ),
    );
    const functionsIn = (type: Type): FunctionExpression[] =>
      shapesOf(type, "closure").map(({ node }) => node);
    const test: Test = (call) => {
      if (isDirect(call)) return true;
      if (STARTS_COROUTINE.test(calledName(call) ?? "")) return false;
      const callee = calls.calleeOf(call);
      const name = callee.some(({ kind }) => kind === "unknown") ? calleeNameOf(call)?.name : undefined;
      return [
        ...functionsIn(callee),
        ...((name && functionsByName().get(name)) || []),
        ...call.arguments.flatMap((value) => functionsIn(types.of(value))),
      ].some(inFunction);
    };
    return test;
  }

  private surely(isDirect: Test): Test {
    const inFunction = this.project.memos.of<FunctionExpression, boolean>(false, (node) => {
      const firstExit = fileOf(node).index.returns.get(node)?.[0].end ?? node.end;
      return callsOf(node).some((call) => call.start < firstExit && test(call) && !isOptional(call));
    });
    const test: Test = (call) =>
      isDirect(call) ||
      this.project.calls.calleeOf(call).every((shape) => shape.kind === "closure" && inFunction(shape.node));
    return test;
  }
}

export function drawsGameplayRandom(call: CallExpression): boolean {
  return (
    call.method !== undefined &&
    /^(Int|Float|Sign)$/.test(call.method.name) &&
    conventionalNameOf(call.callee) === "ran"
  );
}

function waits(call: CallExpression): boolean {
  const name = calledName(call) ?? "";
  return name === "coroutine.yield" || WAITING_TASK_FUNCTIONS.test(name);
}

/** Whether a function may well return without reaching a node. */
function isOptional(node: SyntaxNode): boolean {
  return ancestorsInFunction(node).some(
    (outer) =>
      outer.kind === "if" ||
      (outer.kind === "binary" && (outer.operator === "and" || outer.operator === "or")),
  );
}
