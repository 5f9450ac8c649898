// What people read, in their language. docs/development.md says how to add a message.
import chinese from "./zh.json";

export type Language = "en" | "zh";

/** By the English text, with `{0}`, `{1}`… for what is substituted, as in VS Code's own bundles. */
const BUNDLES: Record<Language, ReadonlyMap<string, string>> = {
  en: new Map(),
  zh: new Map(Object.entries(chinese)),
};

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

/** Translates a message: t`'${name}' is not defined.` The values go in as they are. */
export function t(english: TemplateStringsArray, ...values: (string | number | undefined)[]): string {
  return tParts(english, ...values).join("");
}

/** Translates a message that holds more than text, such as a link, and gives its parts in order. */
export function tParts<Values extends unknown[]>(
  english: TemplateStringsArray,
  ...values: Values
): (string | Values[number])[] {
  const key = english.reduce((start, text, index) => `${start}{${index - 1}}${text}`);
  return (BUNDLES[current].get(key) ?? key)
    .split(/\{(\d+)\}/)
    .map((part, index) => (index % 2 === 0 ? part : values[Number(part)]));
}
