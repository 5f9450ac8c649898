import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { IN_NODE, ROOT } from "../../scripts/bundles";

export function outputOf(program: string, args: string[]): string {
  return execFileSync(program, args, { encoding: "utf8", stdio: "pipe" });
}

export function outputOfNode(...args: string[]): string {
  return outputOf(process.execPath, args);
}

/** For a script that loads the runtime, whose Lua files only the bundler can import. Gives the bundle's path. */
export function bundleProbe(name: string): string {
  const outfile = join(ROOT, ".cache", "bench", `${name}.js`);
  const loader = { ".lua": "text", ".png": "binary" } as const;
  buildSync({
    ...IN_NODE,
    entryPoints: [`test/bench/${name}.ts`],
    outfile,
    bundle: true,
    target: "es2022",
    loader,
  });
  return outfile;
}
