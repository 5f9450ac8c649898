import type { Rule } from "../rule";
import { foreignSyntaxAt } from "./unsupportedSyntax";

const MAX_ERRORS = 20;

export const syntaxError: Rule = {
  code: "syntax-error",
  severity: "error",
  isGeneralLua: true,
  check: ({ file }) =>
    file.errors
      .slice(0, MAX_ERRORS)
      .filter((error) => !foreignSyntaxAt(file, error))
      .map((error) => ({ span: error, message: error.message })),
};
