import { readdirSync } from "node:fs";
import { join } from "node:path";
import { build, type Metafile } from "esbuild";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/bundles";

const FOLDERS = [
  "cli",
  "client",
  "host",
  "protocol",
  "runtime",
  "scripts",
  "server",
  "syntaxes",
  "test",
  "webview",
];

test("no module imports itself by way of others", async () => {
  const sources = FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
      .filter((path) => /(?<!\.d)\.tsx?$/.test(path))
      .map((path) => `./${folder}/${path}`),
  );
  const graph = await importsOf(sources.map((path) => `import ${JSON.stringify(path)};`).join("\n"));
  expect(Object.keys(graph).length).toBeGreaterThan(sources.length);
  expect(cyclesIn(graph)).toEqual([]);
});

/** Imports of types alone are gone by then, and do no harm. */
async function importsOf(contents: string): Promise<Metafile["inputs"]> {
  const { metafile } = await build({
    stdin: { contents, resolveDir: ROOT },
    absWorkingDir: ROOT,
    bundle: true,
    packages: "external",
    format: "esm",
    loader: { ".lua": "empty", ".png": "empty" },
    write: false,
    metafile: true,
    logLevel: "error",
  });
  return metafile.inputs;
}

function cyclesIn(graph: Metafile["inputs"]): string[] {
  const cycles: string[] = [];
  const visited = new Set<string>();
  function visit(file: string, importers: string[]): void {
    if (importers.includes(file))
      cycles.push([...importers.slice(importers.indexOf(file)), file].join(" → "));
    if (visited.has(file)) return;
    visited.add(file);
    for (const { path, external } of graph[file].imports) if (!external) visit(path, [...importers, file]);
  }
  for (const file of Object.keys(graph)) visit(file, []);
  return cycles;
}
