import type * as vscode from "vscode";

/** Each feature registers itself here, and puts what it must dispose in `context.subscriptions`. */
export function activate(_context: vscode.ExtensionContext): void {
  return;
}
