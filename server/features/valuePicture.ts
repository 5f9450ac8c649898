// Pictures for the form of an Editor Sharp node.

import type { TextDocumentIdentifier } from "vscode-languageserver";
import type { PicturedValue } from "../../protocol/languageServer";
import type { Script } from "../workspace";
import { pictureOfBullet } from "./bulletPictures";
import { pictureOfResource } from "./pictures";

const QUOTED = /^(["'])(.*)\1$/;

/** A `data:` address. Empty unless the value is a resource's name in quotes, or the name of a bullet style. */
export function valuePicture(
  { project }: Script,
  { value, color }: PicturedValue & { textDocument: TextDocumentIdentifier },
): string {
  const name = QUOTED.exec(value)?.[2];
  if (name === undefined) return pictureOfBullet(project, value, color ?? "") ?? "";
  const found = project.resources.named(name);
  const resource = found.find(({ kind }) => kind !== "texture") ?? found.at(0);
  return /data:[^)]*/.exec((resource && pictureOfResource(project, resource)) ?? "")?.[0] ?? "";
}
