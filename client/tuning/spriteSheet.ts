import { basename } from "node:path";
import * as vscode from "vscode";
import { sheetPage } from "../../host/pages/page";
import { t } from "../../l10n";
import { connect, type Connection } from "../../protocol/rpc";
import type { SheetHost, SheetPage, Texture } from "../../protocol/tuning";
import type { SpriteField } from "../../runtime/project/tuning/calls";
import { addressesIn, webviewOptions } from "../common/webviews";
import { type Cursor, followSpan, refuseIfMisread, sourceOf, StepQueue } from "./documents";
import type { Previews } from "./previews";
import { type PlacedCall, readTexture } from "./textures";

/** For the context menu, which is not worth a parse at each move of the cursor. */
const LOADER_NAME = /Load(Image|Ani)/;
const LINES_OF_A_CALL = 4;

/** The one page that shows a sprite's call on its texture. It follows the cursor from call to call. */
export class SpriteSheet implements vscode.Disposable {
  private panel: vscode.WebviewPanel | undefined;
  private readonly page: Connection<SheetPage>;
  /** A place in the call that is shown. */
  private anchor: { uri: vscode.Uri; start: number; end: number } | undefined;
  private id = 0;
  /** What the displayed texture was found by. */
  private textureKey: string | undefined;
  private isNearCall = false;
  private readonly steps = new StepQueue();
  private readonly listeners: vscode.Disposable;

  constructor(
    private readonly extensionUri: vscode.Uri,
    private readonly cursor: Cursor,
    private readonly previews: Previews,
    private readonly findTexture: (call: PlacedCall) => Promise<Texture | undefined>,
  ) {
    this.page = connect<SheetPage, SheetHost>((message) => this.panel?.webview.postMessage(message), {
      editor: {
        ready: () => {
          this.textureKey = undefined;
          return this.steps.add(() => this.send());
        },
        edit: (id, values) => this.steps.add(() => this.edit(id, values)),
        chooseTexture: () => this.steps.add(() => this.chooseTexture()),
      },
    });
    this.listeners = vscode.Disposable.from(
      this.steps,
      cursor.onDidMove(() => {
        this.keepContextKey();
        this.sendSoon({ followsCursor: true });
      }),
      vscode.workspace.onDidChangeTextDocument((event) => {
        if (!this.anchor || String(event.document.uri) !== String(this.anchor.uri)) return;
        // A node is written again as a whole, and stays where it starts.
        this.anchor = followSpan(this.anchor, event) ?? this.anchor;
        this.sendSoon({ followsCursor: false });
      }),
    );
    this.keepContextKey();
  }

  open(): Promise<void> {
    return this.steps.add(async () => {
      if (!(await this.followCursor()))
        throw new Error(
          t`Put the cursor in a call of LoadImage, LoadImageGroup or LoadAnimation, or select a node that loads an image.`,
        );
      if (!this.panel) return this.createPanel();
      this.panel.reveal(undefined, true);
      // Its file may have been painted on since.
      this.textureKey = undefined;
      await this.send();
    });
  }

  dispose(): void {
    this.panel?.dispose();
    this.listeners.dispose();
  }

  private createPanel(): void {
    const place = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
    const options = webviewOptions(this.extensionUri);
    const panel = (this.panel = vscode.window.createWebviewPanel(
      "luastg.spriteSheet",
      t`Sprite sheet`,
      place,
      options,
    ));
    panel.webview.html = sheetPage(addressesIn(panel.webview, this.extensionUri));
    panel.webview.onDidReceiveMessage((message) => this.page.receive(message));
    panel.onDidDispose(() => (this.panel = this.anchor = undefined));
  }

  private sendSoon({ followsCursor }: { followsCursor: boolean }): void {
    if (!this.panel) return;
    this.steps.addSoon(async () => {
      if (followsCursor) await this.followCursor();
      await this.send();
    });
  }

  /** Gives false, and keeps the last call, if the cursor is in none. */
  private async followCursor(): Promise<boolean> {
    const { location } = this.cursor;
    if (!location) return false;
    const document = await vscode.workspace.openTextDocument(location.uri);
    const offset = document.offsetAt(location.range.start);
    const sprite = sourceOf(document).spriteAt(offset);
    if (!sprite) return false;
    const start = sprite.start ?? document.offsetAt(location.range.start.with({ character: 0 }));
    if (start !== this.anchor?.start || String(document.uri) !== String(this.anchor.uri)) this.id++;
    this.anchor = { uri: document.uri, start, end: start + 1 };
    return true;
  }

  private async currentCall(): Promise<PlacedCall | undefined> {
    if (!this.anchor) return undefined;
    const document = await vscode.workspace.openTextDocument(this.anchor.uri);
    const start = this.anchor?.start ?? 0;
    const sprite = sourceOf(document).spriteAt(start);
    return sprite && { document, sprite, line: document.positionAt(start).line + 1 };
  }

  private async send(): Promise<void> {
    const call = await this.currentCall();
    const { sheet } = this.page.notify;
    if (!call) return sheet.showSlices(undefined);
    const { document, line, sprite } = call;
    const key = `${document.fileName} ${sprite.texture.code}`;
    if (key !== this.textureKey) {
      this.textureKey = key;
      sheet.showTexture(await this.findTexture(call));
    }
    const title = `${sprite.loader} · ${basename(document.fileName)}:${line}`;
    sheet.showSlices({ id: this.id, title, fields: sprite.fields, isRect: sprite.isRect });
  }

  private async edit(id: number, values: Partial<Record<SpriteField, number>>): Promise<void> {
    const call = id === this.id ? await this.currentCall() : undefined;
    if (call && !refuseIfMisread(call.document))
      await this.previews.edit(call.document, call.sprite.edits(call.document.getText(), values));
    await this.send();
  }

  private async chooseTexture(): Promise<void> {
    const [file] =
      (await vscode.window.showOpenDialog({
        title: t`Choose the texture's file`,
        defaultUri: this.anchor && vscode.Uri.joinPath(this.anchor.uri, ".."),
        filters: { [t`Images`]: ["png", "jpg", "jpeg", "webp", "bmp", "gif", "qoi"] },
      })) ?? [];
    if (file) this.page.notify.sheet.showTexture(await readTexture(file.fsPath));
  }

  private keepContextKey(): void {
    const editor = vscode.window.activeTextEditor;
    const line = editor?.selection.active.line ?? 0;
    const near = editor?.document.getText(
      new vscode.Range(Math.max(0, line + 1 - LINES_OF_A_CALL), 0, line + 1, 0),
    );
    if (LOADER_NAME.test(near ?? "") !== this.isNearCall)
      void vscode.commands.executeCommand(
        "setContext",
        "luastg.nearSpriteCall",
        (this.isNearCall = !this.isNearCall),
      );
  }
}
