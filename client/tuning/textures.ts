import { readFile } from "node:fs/promises";
import type * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { realPath } from "../../host/disk/diskFiles";
import { compileProject, sharpProjectOf } from "../../host/project/sharpMod";
import { READ_TEXTURE, type TextureFile } from "../../protocol/languageServer";
import { CODE_SCHEME } from "../../protocol/sharpTree";
import type { Texture } from "../../protocol/tuning";
import { isSharpProject } from "../../runtime/formats/editorSharp/mod";
import type { SpriteCall } from "../../runtime/project/tuning/calls";
import type { RunController } from "../run/runController";

export interface PlacedCall {
  document: vscode.TextDocument;
  line: number;
  sprite: SpriteCall;
}

/** The source tells which file it is, unless its name is computed. Then a running game may know. */
export async function findTexture(
  call: PlacedCall,
  session: RunController,
  languageClient: LanguageClient,
): Promise<Texture | undefined> {
  const inSource = isSharpProject(call.document.fileName) ? ofNode(call) : ofScript(call, languageClient);
  // Each fails if its file or its process has gone, and then the user is asked for the file.
  return (await inSource.catch(() => undefined)) ?? ofRunningGame(call, session).catch(() => undefined);
}

export async function readTexture(path: string): Promise<Texture> {
  // A copy, because VS Code would send a Buffer as JSON.
  return { path, bytes: new Uint8Array(await readFile(path)) };
}

async function ofScript(
  { document, sprite }: PlacedCall,
  client: LanguageClient,
): Promise<Texture | undefined> {
  const found = await client.sendRequest<TextureFile | null>(READ_TEXTURE, {
    textDocument: { uri: String(document.uri) },
    position: client.code2ProtocolConverter.asPosition(document.positionAt(sprite.texture.end ?? 0)),
  });
  return found ? { path: found.path, bytes: new Uint8Array(Buffer.from(found.base64, "base64")) } : undefined;
}

async function ofNode({ document, line }: PlacedCall): Promise<Texture | undefined> {
  const own = realPath(document.fileName);
  const { resources } = compileProject(sharpProjectOf(own), (file) =>
    file === own ? document.getText() : undefined,
  );
  const path = resources.find((resource) => resource.file === own && resource.line === line)?.path;
  return path === undefined ? undefined : readTexture(path);
}

async function ofRunningGame(
  { document, sprite }: PlacedCall,
  session: RunController,
): Promise<Texture | undefined> {
  const { game, current } = session;
  const isInGame =
    document.uri.scheme === CODE_SCHEME || current?.folder.pathOf(document.fileName) !== undefined;
  if (!current || !isInGame) return undefined;
  const resources = await game.listResources();
  const asset = resources.find(({ kind, name }) => kind === "texture" && name === sprite.texture.name)?.asset;
  const source = asset === undefined ? undefined : await game.assetSource(asset);
  const bytes = source && (source.bytes ?? (await current.files.read([source.path]))[0]);
  return bytes ? { path: source.path, bytes } : undefined;
}
