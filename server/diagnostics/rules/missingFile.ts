import { t } from "../../../l10n";
import { nearestTo } from "../../../runtime/catalog/spelling";
import { baseName, resolvePath } from "../../../runtime/files/paths";
import { MOD_ENTRY } from "../../../runtime/project/scripts";
import type { Naming } from "../../inference/paths";
import { contentOf } from "../../source/names";
import type { Script } from "../../workspace";
import { pathUses } from "../pathUses";
import { misnamed, type Rule } from "../rule";

export const missingFile: Rule = {
  code: "missing-file",
  severity: "warning",
  *check(script) {
    const { project } = script;
    if (!project.isComplete) return;
    const hasArchives = project.knownFiles().some((path) => /\.zip$/i.test(path));
    for (const { value, naming, isRequired, paths } of pathUses(script)) {
      if (!isRequired) continue;
      const isModule = naming === "module";
      const missing = paths.filter(
        ({ written, found }) =>
          !found && written !== MOD_ENTRY && !(isModule && project.paths.isNativeModule(written)),
      );
      if (missing.length === 0) continue;
      const { written } = missing[0];
      const others = missing.length > 1 ? t`, nor ${missing.length - 1} more that this loads` : "";
      const doubt = hasArchives ? t`, unless it is in an archive` : "";
      const problem = isModule
        ? t`There is no module '${written}'${others}${doubt}.`
        : t`There is no file '${written}'${others}${doubt}.`;
      const finding =
        value.kind === "string"
          ? misnamed(contentOf(value), problem, suggest(script, naming, written))
          : { span: value, message: problem };
      yield { ...finding, severity: hasArchives ? "hint" : undefined };
    }
  },
};

/** The same name in another folder, or else a path that is spelt much the same. */
function suggest({ project, file }: Script, naming: Naming, written: string): string | undefined {
  const isModule = naming === "module";
  const wanted = isModule ? `${written.replaceAll(".", "/")}.lua` : resolvePath(written);
  const ending = wanted.slice(wanted.lastIndexOf("."));
  const roots = project.paths.searchPathsFor(file).toSorted((a, b) => b.length - a.length);
  const candidates = project
    .knownFiles()
    .filter((path) => path.endsWith(ending))
    .map((path) => {
      const root = roots.find((candidate) => path.startsWith(`${candidate}/`));
      return root ? path.slice(root.length + 1) : path;
    });
  // One of a numbered series is no typo of another.
  const digitsOf = (path: string): string => path.replace(/\D/g, "");
  const moved = candidates.find(
    (candidate) =>
      candidate.endsWith(`/${wanted}`) || (!isModule && baseName(candidate) === baseName(wanted)),
  );
  const path =
    moved ??
    nearestTo(
      wanted,
      candidates.filter((candidate) => digitsOf(candidate) === digitsOf(wanted)),
    );
  return isModule ? path?.slice(0, -ending.length).replaceAll("/", ".") : path;
}
