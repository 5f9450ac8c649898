// Reads the bundles in this folder. Only Node programs import this file.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ENGLISH, type Translation } from ".";

/** VS Code's name for a bundle. */
const BUNDLE_NAME = /^bundle\.l10n\.(.+)\.json$/;

/**
 * The bundle of a locale, or else of another locale of its language, or else English. `vscode.l10n` would not do:
 * it takes only the exact locale, and exists only in the extension host.
 * @param wanted a locale, or an Accept-Language header, whose first choice counts
 * @param folder by default, as seen from a program in dist/
 */
export function readTranslation(wanted = "en", folder?: string): Translation {
  const [first] = wanted.toLowerCase().split(/[,;]/);
  if (languageOf(first) === "en") return ENGLISH;
  folder ??= join(__dirname, "..", "l10n");
  const locales = readdirSync(folder).flatMap((name) => BUNDLE_NAME.exec(name)?.[1] ?? []);
  const locale =
    locales.find((each) => each === first) ?? locales.find((each) => languageOf(each) === languageOf(first));
  if (!locale) return ENGLISH;
  const text = readFileSync(join(folder, `bundle.l10n.${locale}.json`), "utf8");
  return { locale, messages: JSON.parse(text) as Translation["messages"] };
}

function languageOf(locale: string): string {
  return locale.split(/[-_]/)[0];
}
