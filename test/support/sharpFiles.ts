/** A node of an Editor Sharp file: its type, its attributes by caption, and its children. A `!` before the type disables it. */
export type Tree = [type: string, attributes?: Record<string, string>, ...children: Tree[]];

export const SHARP_X = "0.78.0";
export const SHARP = "0.0.7.7";

function linesOf([type, attributes = {}, ...children]: Tree, depth: number): string[] {
  const json = {
    $type: `.${type.replace("!", "")}, LuaSTGEditorSharp`,
    Attributes: Object.entries(attributes).map(([attrCap, attrInput]) => ({
      attrCap,
      attrInput,
      EditWindow: "",
    })),
    ...(type.startsWith("!") && { IsBanned: true }),
    AttributeCount: Object.keys(attributes).length,
  };
  return [`${depth},${JSON.stringify(json)}`, ...children.flatMap((child) => linesOf(child, depth + 1))];
}

/** The text of a file, without its byte order mark. The first of `nodes` is on line 3. */
export function sharpFile(nodes: Tree[], version = SHARP_X, root = "RootFolder") {
  const tree: Tree = [root, { Name: "File" }, ["EditorVersion", { "Editor version": version }], ...nodes];
  return linesOf(tree, 0).join("\r\n") + "\r\n";
}

export const code = (lua: string): Tree => ["General.Code", { Code: lua }];
