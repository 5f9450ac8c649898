import { readdirSync, readFileSync } from "node:fs";

/** In each Lua file of a folder, `--- title` starts a case. Its code keeps its line numbers, and prints true. */
export function casesIn(folder: URL) {
  return readdirSync(folder).map((file) => {
    const text = readFileSync(new URL(file, folder), "utf8");
    const cases = [...text.matchAll(/^--- (.*)\n(?:(?!--- ).*\n)*/gm)].map(
      ({ 0: source, 1: title, index }) => ({
        title,
        code: `${text.slice(0, index).replace(/.+/g, "")}${source}print(checks > 0)`,
      }),
    );
    return [file, cases] as const;
  });
}
