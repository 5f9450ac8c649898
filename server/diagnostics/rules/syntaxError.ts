import type { Rule } from "../rule";
import { foreignSyntaxAt } from "./unsupportedSyntax";

const MAX_ERRORS = 20;
/** Its byte order mark and a zero byte, read as UTF-8. */
const UTF_16 = /^\ufffd\ufffd[^\0]*\0/;
const SAVED_AS_UTF_16 = "the file is saved as UTF-16; save it as UTF-8";

export const syntaxError: Rule = {
  code: "syntax-error",
  severity: "error",
  isGeneralLua: true,
  check({ file }) {
    if (UTF_16.test(file.text)) return [{ span: { start: 0, end: 1 }, message: SAVED_AS_UTF_16 }];
    return file.errors
      .slice(0, MAX_ERRORS)
      .filter((error) => !foreignSyntaxAt(file, error))
      .map((error) => ({ span: error, message: error.message }));
  },
};
