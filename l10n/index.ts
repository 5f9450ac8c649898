// What people read, in their language. docs/internals/development.md says how to add a message or a language.
import * as l10n from "@vscode/l10n";

/** Plain data, which a host reads from a bundle and passes on to its pages and their workers. */
export interface Translation {
  locale: string;
  messages: l10n.l10nJsonFormat;
}

export const ENGLISH: Translation = { locale: "en", messages: {} };

/** What messages count, at the start of the text after a number. A noun that is not here stays plural after 1. */
const COUNTED_NOUN =
  /^ (argument|bullet|byte|card|cell|column|edit|error|file|frame|hit|input|line|object|problem|row|script|second|stage|value|warning)s\b/;

let current = ENGLISH;

export function translation(): Translation {
  return current;
}

/** Which of the catalog's two descriptions to show. */
export function language(): "en" | "zh" {
  return current.locale.startsWith("zh") ? "zh" : "en";
}

/** For the entry point of a process, page or worker. */
export function setTranslation(chosen: Translation): void {
  current = chosen;
  l10n.config({ contents: chosen.messages });
}

/** For what answers readers of several languages. `work` must not be asynchronous. */
export function withTranslation<Result>(chosen: Translation, work: () => Result): Result {
  const before = current;
  setTranslation(chosen);
  try {
    return work();
  } finally {
    setTranslation(before);
  }
}

/** Translates a message: t`'${name}' is not defined.` The values go in as they are, and "1 frames" becomes "1 frame". */
export function t(english: TemplateStringsArray, ...values: (string | number | undefined)[]): string {
  return tParts(english, ...values).join("");
}

/** Translates a message that holds more than text, such as a link, and gives its parts in order. */
export function tParts<Values extends unknown[]>(
  english: TemplateStringsArray,
  ...values: Values
): (string | Values[number])[] {
  const parts = l10n.t(english, ...values.map((_, index) => `{${index}}`)).split(/\{(\d+)\}/);
  return parts.map((part, index) => {
    if (index % 2 === 1) return values[Number(part)];
    const before = values[Number(parts[index - 1])];
    return before === 1 || before === "1" ? part.replace(COUNTED_NOUN, " $1") : part;
  });
}
