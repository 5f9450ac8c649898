import * as vscode from "vscode";
import type { ScriptEngineName } from "../../runtime/lua/scriptEngine";

/** In an untrusted workspace no page may turn text into JavaScript. */
export function scriptEngineFor(file: vscode.Uri): ScriptEngineName {
  const wanted = vscode.workspace.getConfiguration("luastg", file).get("run.engine");
  return vscode.workspace.isTrusted && wanted !== "fengari" ? "compiled" : "fengari";
}
