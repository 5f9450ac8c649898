import {
  type Connection,
  LSPErrorCodes,
  ResponseError,
  type TextDocumentIdentifier,
  type TextDocumentPositionParams,
} from "vscode-languageserver";
import { RenameRefused } from "./features/rename";
import type { Script } from "./workspace";

/** As `Workspace.scriptAt`, once the settings are in. */
export type ScriptFinder = (uri: string, typingLine?: number) => Promise<Script | undefined>;

type Handler<Params, Result> = (params: Params) => Promise<Result | undefined>;

type ScriptWrapper = <Params extends { textDocument: TextDocumentIdentifier }, Result>(
  answer: (script: Script, params: Params) => Result | Promise<Result>,
  typingLineOf?: (params: Params) => number,
) => Handler<Params, Result>;

type CursorWrapper = <Params extends TextDocumentPositionParams, Result>(
  answer: (script: Script, offset: number, params: Params) => Result,
) => Handler<Params, Result>;

/** Turn features into handlers. A fault costs one answer, and goes to the log rather than to a pop-up at each key. */
export function requestWrappers(
  connection: Connection,
  scriptAt: ScriptFinder,
): { inScript: ScriptWrapper; atCursor: CursorWrapper; whileTyping: CursorWrapper } {
  const inScript: ScriptWrapper = (answer, typingLineOf) => async (params) => {
    try {
      const script = await scriptAt(params.textDocument.uri, typingLineOf?.(params));
      return script && (await answer(script, params));
    } catch (error) {
      if (error instanceof RenameRefused) throw new ResponseError(LSPErrorCodes.RequestFailed, error.message);
      connection.console.error(error instanceof Error ? String(error.stack) : String(error));
      return undefined;
    }
  };
  const withCursor =
    (isTyping: boolean): CursorWrapper =>
    <Params extends TextDocumentPositionParams, Result>(
      answer: (script: Script, offset: number, params: Params) => Result,
    ) =>
      inScript<Params, Result>(
        (script, params) => answer(script, script.file.offsetAt(params.position), params),
        isTyping ? ({ position }) => position.line : undefined,
      );
  return { inScript, atCursor: withCursor(false), whileTyping: withCursor(true) };
}

/** For the requests that the protocol does not let go unanswered. */
export function orElse<Params, Result>(
  empty: NoInfer<Result>,
  handler: Handler<Params, Result>,
): (params: Params) => Promise<Result> {
  return async (params) => (await handler(params)) ?? empty;
}
