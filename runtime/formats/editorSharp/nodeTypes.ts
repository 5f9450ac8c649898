// Gives the nodes of a file their types, and their attributes by name.

import type { SharpDocument, SharpNode } from "./document";
import { ADVANCED_NODES } from "./nodes/advanced";
import { BOSS_NODES } from "./nodes/bosses";
import { BULLET_NODES } from "./nodes/bullets";
import { DRAWING_NODES } from "./nodes/drawing";
import { GENERAL_NODES } from "./nodes/general";
import { OBJECT_NODES } from "./nodes/objects";
import { PLAYER_NODES } from "./nodes/players";
import { RESOURCE_NODES } from "./nodes/resources";
import { STAGE_NODES } from "./nodes/stages";
import type { Attribute, NodeType, SharpDialect } from "./nodeType";

/** As in the editors. */
export const MAX_REPEATS = 100;

const ALL_TYPES = [
  ...[GENERAL_NODES, ADVANCED_NODES, STAGE_NODES, BULLET_NODES, BOSS_NODES],
  ...[OBJECT_NODES, PLAYER_NODES, RESOURCE_NODES, DRAWING_NODES],
].flatMap((types) => Object.entries(types));

/** Each has the other's own types too, so that a file that was moved between the editors still compiles. */
export const NODE_TYPES: Record<SharpDialect, ReadonlyMap<string, NodeType>> = {
  sharpX: new Map(ALL_TYPES),
  sharp: new Map(ALL_TYPES.map(([name, type]) => [name, { ...type, ...type.inSharp }])),
};

/** Editor Sharp's versions start with `0.0.`. Sharp X leaves that version in a file that it has taken over. */
export function dialectOf({ nodes }: SharpDocument): SharpDialect {
  const version = nodes.find(({ type }) => type === "EditorVersion")?.attributes.at(0)?.value ?? "0.0.";
  return version.startsWith("0.0.") && !nodes.some(isFromSharpX) ? "sharp" : "sharpX";
}

/** Whether only Sharp X has a node's type, or one of its attributes. */
function isFromSharpX({ type, attributes: stored }: SharpNode): boolean {
  const { only, attributes = [], inSharp: { attributes: shared } = {} } = NODE_TYPES.sharpX.get(type) ?? {};
  if (!shared) return only === "sharpX";
  return attributes.some(({ caption }) => hasCaption(stored, caption) && !hasCaption(shared, caption));
}

export interface AttributeValue extends Attribute {
  value: string;
  /** Its place among the node's stored attributes. Absent if the file is older than the attribute. */
  index: number | undefined;
}

/** By key. Fixed attributes are matched by caption, since their order differs between versions. */
export function attributesOf(node: SharpNode, type: NodeType): Map<string, AttributeValue> {
  const values = new Map<string, AttributeValue>();
  const add = (
    attribute: Attribute,
    index: number,
    caption = attribute.caption,
    key = attribute.key,
  ): string => {
    const { initial, input, kind, isDependency } = attribute;
    const stored = index < 0 ? undefined : node.attributes.at(index);
    const value = stored?.value ?? initial;
    // A spread here would take a third of a compilation.
    values.set(key, { caption, key, initial, input, kind, isDependency, value, index: stored && index });
    return value;
  };

  let last = "";
  type.attributes.forEach((attribute, position) => (last = add(attribute, findStored(node, type, position))));
  const { repeated = [] } = type;
  const count = repeated.length > 0 && /^\s*\+?\d+\s*$/.test(last) ? Math.min(Number(last), MAX_REPEATS) : 0;
  for (let number = 1; number <= count; number++) {
    const start = type.attributes.length + (number - 1) * repeated.length;
    repeated.forEach((attribute, offset) =>
      add(attribute, start + offset, attribute.caption.replace("#", String(number)), attribute.key + number),
    );
  }
  return values;
}

const simplified = (caption: string): string => caption.toLowerCase().replace(/[^a-z0-9]/g, "");

const hasCaption = (attributes: readonly { caption: string }[], wanted: string): boolean =>
  attributes.some(({ caption }) => simplified(caption) === simplified(wanted));

function findStored({ attributes: stored }: SharpNode, { attributes }: NodeType, position: number): number {
  const { caption } = attributes[position];
  const inPlace = stored.at(position);
  if (inPlace?.caption === caption) return position;
  const index = stored.findIndex((other) => simplified(other.caption) === simplified(caption));
  // An attribute that was renamed has kept its place.
  return index < 0 && inPlace && !hasCaption(attributes, inPlace.caption) ? position : index;
}
