// What the nodes for bullets, lasers, enemies and other objects have in common.

import {
  block,
  type Lines,
  type NodeType,
  part,
  raw,
  statement,
  type Template,
  text,
  topLevel,
} from "../nodeType";

export const CLASS = '_editor_class["$className"]';
export const TARGET = "Target @target = self";
export const POSITION = "Position @position = self.x, self.y";
export const COLOR = "Color @color = COLOR_RED";
export const NAME_AND_DIFFICULTY = [text("Name"), text("Difficulty @objDifficulty = All")];

/** The English and Chinese for a kind of object. */
type Noun = [string, string];

export function defineClass(
  [en, zh]: Noun,
  base: string,
  children: string[],
  specs = NAME_AND_DIFFICULTY,
): NodeType {
  return topLevel(
    [`Define the ${en} $className`, `定义${zh} $className`],
    specs,
    [`${CLASS} = Class(${base})`, "$children"],
    { role: "class", children },
  );
}

/** A class's `init`. Its first attribute lists the parameters that follow the position. */
export function initOf(parent: string, specs: string[], body: Template, list = "Parameter List"): NodeType {
  const parameters = raw(list);
  const lua =
    (more: string): Template =>
    (node) =>
      block(`${CLASS}.init = function(self, _x, _y${more})`, typeof body === "function" ? body(node) : body);
  const key = parameters.key;
  return {
    ...part(
      parent,
      [`On creation ($${key})`, `创建时 ($${key})`],
      [parameters, ...specs],
      lua(`, $(${key}|_)`),
    ),
    inSharp: { lua: lua(`$(,${key})`) },
  };
}

/**
 * For a node that makes an object. Only Editor Sharp lets it have children, in which `self` is that object. A file
 * that has moved there still has Sharp X's version, so both dialects compile them.
 */
export const creating =
  (before: Lines, after: Lines = []): Template =>
  (node) => [before, node.children().length > 0 ? block("do", "local self = last") : [], after];

export const CHILDREN_IN_SHARP = { inSharp: { children: [] } };

/** Makes an object of a class that the project defines. `kind` names the editor's lists of such classes. */
export function createInstance([en, zh]: Noun, kind: string): NodeType {
  return statement(
    [
      `Create the ${en} $name at ($position) with ($parameters)`,
      `在 ($position) 创建${zh} $name，参数 ($parameters)`,
    ],
    [`Name @${kind}Def`, POSITION, `Parameters @${kind}Param`],
    creating("last = New(_editor_class[$name], $position, $(parameters|_))"),
    { inSharp: { children: [], lua: creating("last = New(_editor_class[$name], $position$(,parameters))") } },
  );
}
