// The card or stage that a node belongs to, for running it alone.

import { ancestry, enabledNodes, type SharpDocument, type SharpNode } from "./document";
import { attributesOf, NODE_TYPES } from "./nodeTypes";

const [CARD, STAGE] = ["Boss.BossSpellCard", "Stage.Stage"];
/** Later nodes may need what these declare. */
const DECLARATIONS = ["Data.LocalVar", "Data.Function"];

export interface SceneOfNode {
  kind: "card" | "stage";
  /** The line of the card's or the stage's own node. */
  line: number;
  /** A stage's id in the running game. For a card it is only a title, as Code nodes may add cards before it. */
  name: string;
  difficulty: string | undefined;
}

/** Absent if the node is in none, or in one that is disabled. */
export function sceneOf(document: SharpDocument, node: SharpNode): SceneOfNode | undefined {
  const scene = ancestry(node).find(({ type }) => type === CARD || type === STAGE);
  const owner = scene && containerOf(scene);
  if (!scene || !owner || ancestry(scene).some(({ isDisabled }) => isDisabled)) return undefined;
  const { line } = scene;
  const [name, ownerName] = [valueOf(scene, "name"), valueOf(owner, "name")];
  if (scene.type === STAGE)
    return { kind: "stage", line, name: `${name}@${ownerName}`, difficulty: ownerName };

  const cards = enabledNodes(document, CARD).filter((card) => containerOf(card) === owner);
  const difficulty = valueOf(owner, "difficulty").replace(/^All$/, "") || undefined;
  return {
    kind: "card",
    line,
    name: name || `${classNameOf(owner)} ${cards.indexOf(scene) + 1}`,
    difficulty,
  };
}

/** The name of a class that a node defines, with its difficulty. */
export function classNameOf(node: SharpNode): string {
  const difficulty = valueOf(node, "difficulty");
  return valueOf(node, "name") + (["", "All"].includes(difficulty) ? "" : `:${difficulty}`);
}

/**
 * What is skipped to run a stage from a node. As in Sharp X, the task's first folder and what precedes it still run,
 * since they set the stage up. From inside a loop or a branch, the stage starts at that loop or branch.
 */
export function nodesBefore(node: SharpNode): SharpNode[] {
  const path = ancestry(node).reverse();
  const at = path.findIndex((task) => task.type === "Task.TaskNode" && containerOf(task)?.type === STAGE);
  if (at < 0) return [];
  const skipped: SharpNode[] = [];
  for (let level = at; level + 1 < path.length && (level === at || isFolder(path[level])); level++) {
    const earlier = path[level].children.slice(0, path[level].children.indexOf(path[level + 1]));
    const setup = level === at ? path[at].children.findIndex(isFolder) : -1;
    if (setup === earlier.length) break;
    skipped.push(...earlier.slice(setup < earlier.length ? setup + 1 : 0));
  }
  return skipped.flatMap(withoutDeclarations);
}

/** A folder is no scope, so what is declared in it counts too. */
function withoutDeclarations(node: SharpNode): SharpNode[] {
  if (isFolder(node)) return node.children.flatMap(withoutDeclarations);
  return DECLARATIONS.includes(node.type) ? [] : [node];
}

export const isFolder = ({ type }: SharpNode): boolean => NODE_TYPES.sharpX.get(type)?.role === "folder";

export const containerOf = ({ parent }: SharpNode): SharpNode | undefined =>
  ancestry(parent).find((node) => !isFolder(node));

export function valueOf(node: SharpNode, key: string): string {
  const type = NODE_TYPES.sharpX.get(node.type);
  return (type && attributesOf(node, type).get(key)?.value) ?? "";
}
