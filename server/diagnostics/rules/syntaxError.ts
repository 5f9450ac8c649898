import { t } from "../../../l10n";
import type { Rule } from "../rule";
import { withOtherCause } from "./lookalikeCharacter";
import { foreignSyntaxAt } from "./unsupportedSyntax";

const MAX_ERRORS = 20;

export const syntaxError: Rule = {
  code: "syntax-error",
  severity: "error",
  isGeneralLua: true,
  isOfSyntax: true,
  *check(script) {
    const { project, file } = script;
    if (project.layout.isSavedAsUtf16(file.path)) {
      const message = t`This file is saved as UTF-16, which Lua cannot read. Save it as UTF-8.`;
      yield { span: { start: 0, end: Math.min(1, file.text.length) }, message };
    }
    for (const error of withOtherCause(script, file.errors.slice(0, MAX_ERRORS)))
      if (!foreignSyntaxAt(file, error)) yield { span: error, message: error.message };
  },
};
