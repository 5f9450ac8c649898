import { createVSIX } from "@vscode/vsce";
import { ROOT } from "../bundles";

/** Packs what is in dist/ now. The bundles hold every dependency. */
export function createVsix(packagePath: string): Promise<void> {
  return createVSIX({
    cwd: ROOT,
    packagePath,
    readmePath: "dist/README.md",
    changelogPath: "dist/CHANGELOG.md",
    dependencies: false,
    allowMissingRepository: true,
  });
}
