// The nodes that a project defines for itself.

import { enabledNodes, type SharpDocument, type SharpNode } from "./document";
import { attributesOf, NODE_TYPES } from "./nodeTypes";

const DEFINITION = "Advanced.UserDefinedNode";

/** An attribute that each use of a user-defined node has, after its type. */
export interface Property {
  caption: string;
  input: string;
  isString: boolean;
}

/** The properties of each, by its name. It is a list so that it can be sent as JSON. */
export type UserNodes = readonly (readonly [string, Property[]])[];

/** By name. Of two with one name, the first counts. */
export function definitionsIn(documents: readonly SharpDocument[]): Map<string, SharpNode> {
  const nodes = documents.flatMap((document) => enabledNodes(document, DEFINITION));
  return new Map(nodes.reverse().map((node) => [node.attributes.at(0)?.value ?? "", node]));
}

export function userNodesIn(documents: readonly SharpDocument[]): UserNodes {
  return [...definitionsIn(documents)].map(([name, node]) => [name, propertiesOf(node)]);
}

export function propertiesOf(definition: SharpNode): Property[] {
  const type = NODE_TYPES.sharpX.get(DEFINITION);
  const values = type && attributesOf(definition, type);
  const valueOf = (key: string): string => values?.get(key)?.value ?? "";
  const properties: Property[] = [];
  for (let n = 1; values?.has(`propName${n}`); n++) {
    const [caption, input] = [valueOf(`propName${n}`), valueOf(`propEditWindow${n}`)];
    if (caption)
      properties.push({ caption, input, isString: /^\s*true\s*$/i.test(valueOf(`propIsString${n}`)) });
  }
  return properties;
}
