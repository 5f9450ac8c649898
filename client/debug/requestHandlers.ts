import { statSync } from "node:fs";
import { basename } from "node:path";
import type { DebugProtocol as Dap } from "@vscode/debugprotocol";
import { unlessFailing } from "../../host/disk/diskFiles";
import type { ProjectFolder } from "../../host/project/projectFolder";
import { t } from "../../l10n";
import type { RunState } from "../../protocol/player";
import { mayChange, type ValueView } from "../../runtime/session/debugger/stop";
import { describeEvent, type Watch } from "../../runtime/session/debugger/watches";
import type { CallView } from "../../runtime/session/gameDebugger";
import type { DebugTarget } from "./debugTarget";

/** Coroutines show as part of one stack, so there is one thread. */
export const THREAD_ID = 1;

/** The one entry of the call stack between frames, which is no call. */
const NO_CALL_ID = 1_000_000;

/** What the adapter knows of the run. */
export interface RunView {
  folder: ProjectFolder | undefined;
  /** False if the game runs without breakpoints. */
  canHalt: boolean;
  /** Whether it is stopped at a statement. If not, it may still rest between frames. */
  isHalted: boolean;
  state: RunState;
  frame: number;
}

/** By command: takes a request's arguments, and gives the body of its response. */
export type RequestHandlers = Record<string, (args: never) => unknown>;

/** The requests that only translate. A stack frame's id is its level plus one. */
export function requestHandlers(target: DebugTarget, run: Readonly<RunView>): RequestHandlers {
  const { game } = target;
  const go = async (request: () => Promise<unknown>): Promise<object> => {
    if (!run.canHalt) throw new Error(t`The game is not being debugged.`);
    const answered = request();
    target.play();
    await answered;
    return {};
  };
  // The editor takes any other answer to mean that the game is running.
  const refuseAtError = (): void => {
    if (run.state === "failed" && !run.isHalted)
      throw new Error(t`The game cannot go past its error. Fix the script and save it, or rewind.`);
  };
  const step = (to: "in" | "over" | "out") => (): Promise<object> => {
    refuseAtError();
    return go(() => game.resume(to));
  };
  return {
    threads: (): Dap.ThreadsResponse["body"] => ({ threads: [{ id: THREAD_ID, name: t`Game` }] }),
    pause: () => (run.canHalt ? go(() => game.pause()) : target.pause()),
    next: step("over"),
    stepIn: step("in"),
    stepOut: step("out"),
    stepBack: () => go(() => game.stepBack("statement")),
    reverseContinue: () => go(() => game.stepBack("stop")),

    async continue(): Promise<Dap.ContinueResponse["body"]> {
      refuseAtError();
      // The focus goes first, so that the game never sees it missing, and no key of the game reaches an editor.
      await target.focus?.();
      if (run.canHalt) await go(() => game.resume(null));
      else target.play();
      return {};
    },

    async stackTrace({
      startFrame = 0,
      levels,
    }: Dap.StackTraceArguments): Promise<Dap.StackTraceResponse["body"]> {
      const frames: Dap.StackFrame[] = run.isHalted
        ? (await game.stack()).map((entry, level) => toStackFrame(entry, level, run.folder))
        : [
            {
              id: NO_CALL_ID,
              name: t`End of frame ${run.frame}`,
              line: 0,
              column: 0,
              presentationHint: "label",
            },
          ];
      return {
        stackFrames: frames.slice(startFrame, levels ? startFrame + levels : undefined),
        totalFrames: frames.length,
      };
    },

    async source({ source, sourceReference }: Dap.SourceArguments): Promise<Dap.SourceResponse["body"]> {
      const content = await game.chunkText(source?.sourceReference ?? sourceReference);
      return { content, mimeType: "text/x-lua" };
    },

    async scopes({ frameId }: Dap.ScopesArguments): Promise<Dap.ScopesResponse["body"]> {
      const titles: Partial<Record<string, string>> = {
        Locals: t`Locals`,
        Upvalues: t`Upvalues`,
        "Outer locals": t`Outer locals`,
        Globals: t`Globals`,
        Objects: t`Objects`,
      };
      const scopes = await game.scopes(levelOf(frameId));
      return {
        scopes: scopes.map(({ name, reference }) => ({
          name: titles[name] ?? name,
          variablesReference: reference,
          expensive: name === "Globals" || name === "Objects",
        })),
      };
    },

    async variables({ variablesReference }: Dap.VariablesArguments): Promise<Dap.VariablesResponse["body"]> {
      const variables = await game.variables(variablesReference);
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
      const view = await game.setVariable(variablesReference, name, value);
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
      const view = await game.evaluate(source, levelOf(frameId), context === "watch");
      return { result: view.text, ...shapeOf(view) };
    },

    async dataBreakpointInfo({
      variablesReference,
      name,
    }: Dap.DataBreakpointInfoArguments): Promise<Dap.DataBreakpointInfoResponse["body"]> {
      const watch = variablesReference ? await game.watchFor(variablesReference, name) : undefined;
      if (!watch)
        return { dataId: null, description: t`Only a game object, or a property of one, can be watched.` };
      const description = t`Object #${watch.serial} ${watch.events.map(describeEvent).join(t` or `)}`;
      return { dataId: JSON.stringify(watch), description, accessTypes: ["write"] };
    },

    async setDataBreakpoints({
      breakpoints,
    }: Dap.SetDataBreakpointsArguments): Promise<Dap.SetDataBreakpointsResponse["body"]> {
      // The editor also sends its empty list before there is a game to take it.
      await game
        .setWatches(breakpoints.map(({ dataId }): Watch => JSON.parse(dataId)))
        .catch((error: unknown) => {
          if (breakpoints.length > 0) throw error;
        });
      return { breakpoints: breakpoints.map(() => ({ verified: true })) };
    },
  };
}

/** A script that is no file on disk has a reference, by which the editor asks for its text. */
export function sourceOf(
  { file, source, chunkId }: CallView,
  folder: ProjectFolder | undefined,
): Dap.Source & { path: string } {
  const name = file === undefined ? source : basename(file);
  const path = file === undefined ? undefined : folder?.fileOf(file);
  if (path && unlessFailing(() => statSync(path).isFile())) return { name, path };
  // The editor names the tab after the path's last part.
  return { name, path: name.replace(/[\\/]/g, " "), sourceReference: chunkId };
}

function toStackFrame(call: CallView, level: number, folder: ProjectFolder | undefined): Dap.StackFrame {
  return {
    id: level + 1,
    name: call.what.replace(/^function '(.*)'$/, "$1"),
    source: sourceOf(call, folder),
    line: call.line ?? 0,
    column: 1,
  };
}

export function levelOf(frameId: number | undefined): number | null {
  return frameId === undefined || frameId === NO_CALL_ID ? null : frameId - 1;
}

function shapeOf({ type, reference }: ValueView): { type: string; variablesReference: number } {
  return { type, variablesReference: reference };
}
