// What people read, in their language. docs/internals/development.md says how to add a message.
import chinese from "./zh.json";

export type Language = "en" | "zh";

/** By the English text, with `{0}`, `{1}`… for what is substituted, as in VS Code's own bundles. */
const BUNDLES: Record<Language, ReadonlyMap<string, string>> = {
  en: new Map(),
  zh: new Map(Object.entries(chinese)),
};

/** What messages count, at the start of the text after a number. A noun that is not here stays plural after 1. */
const COUNTED_NOUN =
  /^ (argument|bullet|byte|card|cell|column|edit|error|file|frame|input|line|object|problem|row|script|second|stage|value|warning)s\b/;

let current: Language = "en";

export function language(): Language {
  return current;
}

/** For the entry point of a process, page or worker. Any locale that is not Chinese gets English. */
export function setLanguage(locale = "en"): void {
  current = /^zh\b/i.test(locale) ? "zh" : "en";
}

/** For what answers readers of several languages. `work` must not be asynchronous. */
export function withLanguage<Result>(locale: string | undefined, work: () => Result): Result {
  const before = current;
  setLanguage(locale);
  try {
    return work();
  } finally {
    current = before;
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
  const key = english.reduce((start, text, index) => `${start}{${index - 1}}${text}`);
  const parts = (BUNDLES[current].get(key) ?? key).split(/\{(\d+)\}/);
  return parts.map((part, index) => {
    if (index % 2 === 1) return values[Number(part)];
    const before = values[Number(parts[index - 1])];
    return before === 1 || before === "1" ? part.replace(COUNTED_NOUN, " $1") : part;
  });
}
