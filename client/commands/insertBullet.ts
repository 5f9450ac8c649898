import * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { simplePage } from "../../host/pages/page";
import { t } from "../../l10n";
import {
  BULLET_EDIT,
  BULLET_GALLERY,
  type BulletChoice,
  type BulletEdit,
  type GalleryHost,
  type GalleryRow,
} from "../../protocol/bulletGallery";
import { connect } from "../../protocol/rpc";
import { registerCommands } from "../common/commands";
import { addressesIn, webviewOptions } from "../common/webviews";

export function registerInsertBullet(context: vscode.ExtensionContext, client: LanguageClient): void {
  registerCommands(context, {
    /** A key binding may name the bullet, as `{ "style": "grain_a", "colour": "COLOR_RED" }`. */
    "luastg.insertBullet": async (given) => {
      const editor = vscode.window.activeTextEditor;
      if (editor?.document.languageId !== "lua") throw new Error(t`Put the cursor in a script first.`);
      const { document, viewColumn } = editor;
      const textDocument = client.code2ProtocolConverter.asTextDocumentIdentifier(document);
      const choice = isChoice(given)
        ? given
        : await chooseIn(
            await client.sendRequest<GalleryRow[] | null>(BULLET_GALLERY, { textDocument }),
            context.extensionUri,
          );
      if (!choice) return;
      const shown = await vscode.window.showTextDocument(document, viewColumn);
      const position = shown.selection.active;
      const params = {
        ...choice,
        ...client.code2ProtocolConverter.asTextDocumentPositionParams(document, position),
      };
      const edit = await client.sendRequest<BulletEdit | null>(BULLET_EDIT, params);
      if (!edit) throw new Error(noStyles());
      const offset = document.offsetAt(position);
      const range = new vscode.Range(
        document.positionAt(offset - edit.before),
        document.positionAt(offset + edit.after),
      );
      await shown.insertSnippet(new vscode.SnippetString(edit.snippet), range);
    },
  });
}

function isChoice(given: unknown): given is BulletChoice {
  const { style, colour } = (given ?? {}) as Partial<BulletChoice>;
  return typeof style === "string" && typeof colour === "string";
}

function noStyles(): string {
  return t`No bullet styles were found. The script must be a sketch, or be in a game whose THlib is not in a zip.`;
}

function chooseIn(rows: GalleryRow[] | null, extensionUri: vscode.Uri): Promise<BulletChoice | undefined> {
  if (!rows?.length) throw new Error(noStyles());
  const options = webviewOptions(extensionUri);
  const panel = vscode.window.createWebviewPanel(
    "luastg.bullets",
    t`Insert Bullet`,
    vscode.ViewColumn.Beside,
    options,
  );
  const { webview } = panel;
  let chosen: BulletChoice | undefined;
  const choose = (choice?: BulletChoice): void => {
    chosen = choice;
    panel.dispose();
  };
  const page = connect<object, GalleryHost>((message) => webview.postMessage(message), {
    gallery: { rows: () => rows, choose },
  });
  webview.onDidReceiveMessage((message) => page.receive(message));
  webview.html = simplePage("gallery", addressesIn(webview, extensionUri));
  return new Promise((resolve) => panel.onDidDispose(() => resolve(chosen)));
}
