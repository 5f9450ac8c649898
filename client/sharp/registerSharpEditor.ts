import * as vscode from "vscode";
import { simplePage } from "../../host/pages/page";
import { SHARP_VIEW_TYPE } from "../../protocol/sharpTree";
import { givenUri, registerCommands } from "../common/commands";
import { addressesIn, webviewOptions } from "../common/webviews";
import { levelOf } from "../debug/requestHandlers";
import type { RunController } from "../run/runController";
import { CodeFiles } from "./codeFiles";
import { convertToLua } from "./convertCommand";
import { GeneratedLua, offerSources } from "./generatedLua";
import { NodeIntellisense } from "./nodeIntellisense";
import { lineOf, SharpDocuments, SHOW_NODE, startOf } from "./sharpDocuments";
import { SharpEditor, type SharpServices } from "./sharpEditor";

/** Gives what the language client and tuning need for nodes. */
export function registerSharpEditor(
  context: vscode.ExtensionContext,
  session: RunController,
): { intellisense: NodeIntellisense; code: CodeFiles } {
  const documents = new SharpDocuments();
  const code = new CodeFiles(documents, context.workspaceState);
  const intellisense = new NodeIntellisense(documents, code);
  const services: SharpServices = {
    session,
    documents,
    code,
    intellisense,
    lua: new GeneratedLua(documents),
  };
  const editors = new Set<SharpEditor>();
  /** VS Code tells a custom editor nothing of the line that it was opened for, and may not have made it yet. */
  let awaited: vscode.Location | undefined;
  const reveal = (location: vscode.Location): void => {
    const open = [...editors].filter((editor) => editor.shows(location.uri));
    awaited = open.length === 0 ? location : undefined;
    for (const editor of open) editor.reveal(lineOf(location));
  };

  const provider: vscode.CustomTextEditorProvider = {
    resolveCustomTextEditor(document, panel) {
      const { webview } = panel;
      const editor = new SharpEditor(document, webview, services);
      editors.add(editor);
      panel.onDidDispose(() => {
        editors.delete(editor);
        editor.dispose();
      });
      webview.options = webviewOptions(context.extensionUri);
      webview.html = simplePage("sharp", addressesIn(webview, context.extensionUri));
      if (awaited) reveal(awaited);
    },
  };
  const showStop = async (item: typeof vscode.debug.activeStackItem): Promise<void> => {
    const stop = await locationOf(item, session);
    if (item !== vscode.debug.activeStackItem) return;
    markStop(stop);
    if (stop) reveal(stop);
  };
  const markStop = (stop: vscode.Location | undefined): void => {
    services.stop = stop;
    for (const editor of editors) editor.sendMarks();
  };

  context.subscriptions.push(
    documents,
    code,
    intellisense,
    services.lua,
    offerSources(),
    vscode.window.registerCustomEditorProvider(SHARP_VIEW_TYPE, provider, {
      webviewOptions: { retainContextWhenHidden: true },
    }),
    session.navigation.onDidShowNode(reveal),
    services.lua.onDidPointAtNode(reveal),
    vscode.debug.onDidChangeActiveStackItem(showStop),
    session.listen({ resumed: () => markStop(undefined), ended: () => markStop(undefined) }),
  );
  registerCommands(context, {
    "luastg.convertToLua": (source) => convertToLua(givenUri(source)),
    [SHOW_NODE]: (file, line) => {
      const { uri, range } = startOf(
        vscode.Uri.parse(Buffer.from(String(file), "base64url").toString()),
        Number(line),
      );
      return session.navigation.show(uri, { selection: range });
    },
    // Without a text editor, VS Code's own F5 would ask which debugger to use.
    "luastg.debug": () =>
      vscode.debug.startDebugging(undefined, { type: "luastg", request: "launch", name: "LuaSTG" }),
  });
  return { intellisense, code };
}

async function locationOf(
  item: typeof vscode.debug.activeStackItem,
  { game, folder }: RunController,
): Promise<vscode.Location | undefined> {
  const level =
    item instanceof vscode.DebugStackFrame && item.session.type === "luastg" ? levelOf(item.frameId) : null;
  if (level === null || !folder) return undefined;
  // The game may have gone on already.
  const { file, line } = (await game.stack().catch(() => [])).at(level) ?? {};
  return file !== undefined && line ? startOf(vscode.Uri.file(folder.fileOf(file)), line) : undefined;
}
