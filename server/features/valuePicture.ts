// Pictures for the form of an Editor Sharp node.

import type { TextDocumentIdentifier } from "vscode-languageserver";
import type { PicturedValue } from "../../protocol/languageServer";
import type { Constant } from "../inference/constants";
import type { Project } from "../inference/project";
import { shapesOf } from "../inference/types";
import type { Script } from "../workspace";
import { pictureOfResource } from "./pictures";

const QUOTED = /^(["'])(.*)\1$/;

/** A `data:` address. Empty unless the value is a resource's name in quotes, or the name of a bullet style. */
export function valuePicture(
  { project }: Script,
  { value, color }: PicturedValue & { textDocument: TextDocumentIdentifier },
): string {
  const name = QUOTED.exec(value)?.[2] ?? spriteOfStyle(project, value, numberOf(project, color));
  if (typeof name !== "string") return "";
  const found = project.resources.named(name);
  const resource = found.find(({ kind }) => kind !== "texture") ?? found.at(0);
  return /data:[^)]*/.exec((resource && pictureOfResource(project, resource)) ?? "")?.[0] ?? "";
}

/** A color that only a run would tell is shown as the first. */
function numberOf({ constants, members }: Project, color = ""): number {
  const value = Number(color) || constants.valueOf(members.global(color).definitions.at(0)?.value);
  return typeof value === "number" ? value : 1;
}

/** A style is a class whose `init` chooses `self.img` by the color. */
function spriteOfStyle({ constants, members }: Project, style: string, color: number): Constant {
  const init = shapesOf(members.typeOf(members.typeOf(members.globals, style), "init"), "closure").at(
    0,
  )?.node;
  for (const statement of init?.body.statements ?? []) {
    if (!init || statement.kind !== "assignment") continue;
    const at = statement.targets.findIndex(
      (target) => target.kind === "field" && target.field.name === "img",
    );
    if (at >= 0)
      return constants.valueOf(statement.values[at], { values: new Map([[init.parameters[1], color]]) });
  }
  return undefined;
}
