import * as vscode from "vscode";
import type { PageOptions } from "../../host/pages/page";

/** Our pages run scripts, and can load no file but the bundles. */
export function webviewOptions(extensionUri: vscode.Uri): vscode.WebviewOptions {
  return { enableScripts: true, localResourceRoots: [bundlesOf(extensionUri)] };
}

/** How a page in this webview names the bundles. */
export function addressesIn(webview: vscode.Webview, extensionUri: vscode.Uri): Omit<PageOptions, "engine"> {
  return { bundles: String(webview.asWebviewUri(bundlesOf(extensionUri))), policySource: webview.cspSource };
}

export function bundlesOf(extensionUri: vscode.Uri): vscode.Uri {
  return vscode.Uri.joinPath(extensionUri, "dist");
}
