import { t } from "../../../l10n";
import { contentOf } from "../../source/names";
import { pathUses } from "../pathUses";
import type { Rule } from "../rule";

export const wrongCase: Rule = {
  code: "wrong-case",
  severity: "warning",
  *check(script) {
    const { project, file } = script;
    for (const { value, paths } of pathUses(script)) {
      const { written, found } =
        paths.find((path) => path.found && path.found.spelling !== path.written) ?? {};
      if (!found) continue;
      const span = value.kind === "string" ? contentOf(value) : value;
      const text = file.textOf(span).includes("\\\\")
        ? found.spelling.replaceAll("\\", "\\\\")
        : found.spelling;
      yield {
        span,
        message: t`The letter case of '${written}' is not that of the file, '${found.spelling}'.`,
        fix:
          value.kind === "string"
            ? { title: t`Change to '${found.spelling}'`, edits: [{ span, text }] }
            : undefined,
        // The older engines leave loose files to Windows, which ignores case.
        severity: project.api.traits.ignoresCase ? "information" : undefined,
      };
    }
  },
};
