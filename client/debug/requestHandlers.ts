import { basename } from "node:path";
import type { DebugProtocol as Dap } from "@vscode/debugprotocol";
import { t } from "../../l10n";
import { mayChange, type ValueView } from "../../runtime/debug/debugger/stop";
import { describeEvent, type Watch } from "../../runtime/debug/debugger/watches";
import type { ProjectFolder } from "../project/projectFolder";
import type { DebugTarget } from "./debugTarget";

/** Coroutines show as part of one stack, so there is one thread. */
export const THREAD_ID = 1;

/** By command: takes a request's arguments, and gives the body of its response. */
export type RequestHandlers = Record<string, (args: never) => unknown>;

/** The requests that only translate. A stack frame's id is its level plus one. */
export function requestHandlers(
  { ask, play }: DebugTarget,
  folder: () => ProjectFolder | undefined,
): RequestHandlers {
  const go = (request: () => Promise<unknown>) => async (): Promise<object> => {
    await request();
    play();
    return {};
  };
  return {
    threads: (): Dap.ThreadsResponse["body"] => ({ threads: [{ id: THREAD_ID, name: t`Game` }] }),
    pause: go(() => ask("pause")),
    continue: go(() => ask("resume", null)),
    next: go(() => ask("resume", "over")),
    stepIn: go(() => ask("resume", "in")),
    stepOut: go(() => ask("resume", "out")),
    stepBack: go(() => ask("stepBack", "statement")),
    reverseContinue: go(() => ask("stepBack", "stop")),

    async stackTrace({
      startFrame = 0,
      levels,
    }: Dap.StackTraceArguments): Promise<Dap.StackTraceResponse["body"]> {
      const frames = (await ask("stack")).map(({ file, source, line = 0, what }, level) => ({
        id: level + 1,
        name: what.replace(/^function '(.*)'$/, "$1"),
        source:
          file === undefined ? { name: source } : { name: basename(file), path: folder()?.fileOf(file) },
        line,
        column: 1,
      }));
      return {
        stackFrames: frames.slice(startFrame, levels ? startFrame + levels : undefined),
        totalFrames: frames.length,
      };
    },

    async scopes({ frameId }: Dap.ScopesArguments): Promise<Dap.ScopesResponse["body"]> {
      const titles: Partial<Record<string, string>> = {
        Locals: t`Locals`,
        Upvalues: t`Upvalues`,
        Globals: t`Globals`,
        Objects: t`Objects`,
      };
      const scopes = await ask("scopes", frameId - 1);
      return {
        scopes: scopes.map(({ name, reference }) => ({
          name: titles[name] ?? name,
          variablesReference: reference,
          expensive: name === "Globals" || name === "Objects",
        })),
      };
    },

    async variables({ variablesReference }: Dap.VariablesArguments): Promise<Dap.VariablesResponse["body"]> {
      const variables = await ask("variables", variablesReference);
      return {
        variables: variables.map((view) => ({
          name: view.name,
          value: view.text,
          ...shapeOf(view),
          presentationHint: { kind: view.isProperty ? "property" : "data" },
        })),
      };
    },

    async setVariable({
      variablesReference,
      name,
      value,
    }: Dap.SetVariableArguments): Promise<Dap.SetVariableResponse["body"]> {
      const view = await ask("setVariable", variablesReference, name, value);
      return { value: view.text, ...shapeOf(view) };
    },

    async evaluate({
      expression,
      frameId,
      context,
    }: Dap.EvaluateArguments): Promise<Dap.EvaluateResponse["body"]> {
      // The editor guesses what is under the mouse, and a hover must change nothing.
      if (context === "hover" && (/\s/.test(expression) || mayChange(expression)))
        throw new Error(t`Not a variable.`);
      const source = context === "hover" ? expression.replaceAll(":", ".") : expression;
      const view = await ask(
        "evaluate",
        source,
        frameId === undefined ? null : frameId - 1,
        context === "watch",
      );
      return { result: view.text, ...shapeOf(view) };
    },

    async dataBreakpointInfo({
      variablesReference,
      name,
    }: Dap.DataBreakpointInfoArguments): Promise<Dap.DataBreakpointInfoResponse["body"]> {
      const watch = variablesReference ? await ask("watchFor", variablesReference, name) : undefined;
      if (!watch)
        return { dataId: null, description: t`Only a game object, or a property of one, can be watched.` };
      const description = t`Object #${watch.serial} ${watch.events.map(describeEvent).join(t` or `)}`;
      return { dataId: JSON.stringify(watch), description, accessTypes: ["write"] };
    },

    async setDataBreakpoints({
      breakpoints,
    }: Dap.SetDataBreakpointsArguments): Promise<Dap.SetDataBreakpointsResponse["body"]> {
      // The editor also sends its empty list before there is a game to take it.
      await ask(
        "setWatches",
        breakpoints.map(({ dataId }): Watch => JSON.parse(dataId)),
      ).catch((error: unknown) => {
        if (breakpoints.length > 0) throw error;
      });
      return { breakpoints: breakpoints.map(() => ({ verified: true })) };
    },
  };
}

function shapeOf({ type, reference }: ValueView): { type: string; variablesReference: number } {
  return { type, variablesReference: reference };
}
