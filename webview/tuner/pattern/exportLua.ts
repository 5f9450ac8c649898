import { type Cell, isOwnValue, type Item, type Pattern } from "./pattern";

/** A Lua module that builds the same chain as loading the file does. */
export function exportLua({ columns, rows }: Pattern): string {
  const table = rows.map(({ name, initial, cells }) => [
    literal(name),
    initial === undefined || isOwnValue(name) ? "nil" : literal(initial),
    ...cells.map((cell) => cellCode(cell, name === "s_script" ? "script" : "cell")),
  ]);
  const width = (index: number): number => Math.max(...table.map((codes) => codes[index].length)) + 1;
  const lines = table.map((codes) => {
    const padded = codes.map((code, i) => (i < codes.length - 1 ? `${code},`.padEnd(width(i)) : code));
    return `    { ${padded.join(" ")} },\n`;
  });

  return `local columns = require("lstg.columns")
local cell, script = columns.cell, columns.script

-- Start it with :spark(master).
return columns.matrix({
    names = { ${columns.map(literal).join(", ")} },
${lines.join("")}})
`;
}

function cellCode(cell: Cell, library: string): string {
  const code = (item: Item): string => {
    if (typeof item !== "object") return item === "INFINITE" ? "math.huge" : literal(item);
    const [[name, args]] = Object.entries(item);
    return `${library}.${name}(${args.map(literal).join(", ")})`;
  };
  if (!Array.isArray(cell)) return code(cell);
  return cell.length > 0 ? `{ ${cell.map(code).join(", ")} }` : "false";
}

function literal(value: number | string): string {
  if (typeof value === "number") return String(value);
  const escape = (character: string): string => `\\${String(character.charCodeAt(0)).padStart(3, "0")}`;
  return `"${value.replace(/["\\]/g, "\\$&").replace(/[^ -\u{10ffff}]/gu, escape)}"`;
}
