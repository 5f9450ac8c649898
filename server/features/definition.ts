import type { Location } from "vscode-languageserver";
import { uniqueBy } from "../collections";
import type { Definition } from "../source/definitions";
import { isAssigned } from "../source/names";
import { fileOf } from "../source/tree";
import type { Script } from "../workspace";
import { nameSiteOf, referentAt } from "./references";
import type { TargetOf } from "./target";

const FILE_START = { line: 0, character: 0 };

export function definition(script: Script, offset: number): Location[] {
  const { project, file } = script;
  const target = referentAt(script, offset);
  switch (target?.kind) {
    case "type":
      return project.memberTable.declarationsOf(target.name).map((place) => place.file.locationOf(place));
    case "variable":
      return [file.locationOf(target.variable)];
    case "member":
      return ofMember(script, target);
    case "resource":
      return [...new Set(project.resources.named(target.name, target.kinds).map(nameSiteOf))].map((site) =>
        fileOf(site).locationOf(site),
      );
    case "file":
      return [{ uri: project.layout.uriOf(target.path), range: { start: FILE_START, end: FILE_START } }];
    default:
      return [];
  }
}

function ofMember({ project }: Script, { member, owner }: TargetOf<"member">): Location[] {
  if (member.property) return [];
  if (member.definitions.length > 0)
    return principal(member.definitions).map((place) => fileOf(place.node).locationOf(place));
  // Of a value of no known type, whatever is given a member of that name is the best there is to show.
  const isVague = owner.some(
    (shape) => shape.kind === "unknown" || (shape.kind === "object" && !shape.class),
  );
  const writes = isVague
    ? project.mentions.accessesOf(member.name).filter(({ node }) => isAssigned(node))
    : [];
  return writes.map(({ node, key }) => fileOf(node).locationOf(key));
}

/** Every function, or else the first assignment in each file. */
function principal(definitions: readonly Definition[]): Definition[] {
  const functions = definitions.filter(({ value }) => value?.kind === "function");
  return functions.length > 0 ? functions : uniqueBy(definitions, ({ node }) => fileOf(node));
}
