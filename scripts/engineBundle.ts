// The game's, the tuner's and the scene list's workers all run the engine. It is shipped once, as a shared library:
// dist/engine.js puts its modules in a global, and is loaded before each worker's own bundle.

import { relative, sep } from "node:path";
import type { BuildOptions, Plugin } from "esbuild";

const GLOBAL = "globalThis.luastgEngine";
/** l10n/ is shared too, as it holds the current language. */
const SHARED_MODULE = /^(runtime|l10n)\/.*\.ts$/;

/** Makes a bundle take the engine's modules from the global, and adds the path of each to `imported`. */
export function linkToEngine(root: string, imported: Set<string>): Plugin {
  return {
    name: "link-to-engine",
    setup(build) {
      build.onLoad({ filter: /\.ts$/ }, ({ path }) => {
        const name = relative(root, path).replaceAll(sep, "/");
        if (!SHARED_MODULE.test(name)) return undefined;
        imported.add(name);
        return { contents: `module.exports = ${GLOBAL}[${JSON.stringify(name)}];` };
      });
    },
  };
}

/** dist/engine.js, which offers the modules that the workers have imported. */
export function engineBundle(root: string, imported: ReadonlySet<string>): BuildOptions {
  const names = [...imported].sort();
  const imports = names.map((name, i) => `import * as module${i} from ${JSON.stringify(`./${name}`)};`);
  const fields = names.map((name, i) => `${JSON.stringify(name)}: module${i}`);
  return {
    stdin: { contents: `${imports.join("\n")}\n${GLOBAL} = { ${fields.join(", ")} };`, resolveDir: root },
    outdir: undefined,
    outfile: "dist/engine.js",
    // It runs in Node as it does in a browser.
    define: { process: "undefined", "process.env.FENGARICONF": "undefined" },
    minify: true,
  };
}
