import { expect, test } from "vitest";
import manifest from "../../package.json";
import english from "../../package.nls.json";
import chinese from "../../package.nls.zh.json";

const SHOWN_FIELD =
  /^(title|name|displayName|label|contents|altText|patternErrorMessage|(markdown)?(enum)?descriptions?)$/i;
const PROPER_NAME = /^LuaSTG( Sub| ExPlus| IDE|-x|Plus)?$/;

function shownTexts(value: unknown, field = ""): string[] {
  if (typeof value === "string") return SHOWN_FIELD.test(field) && !PROPER_NAME.test(value) ? [value] : [];
  return Object.entries(value ?? {}).flatMap(([key, inner]) =>
    shownTexts(inner, Array.isArray(value) ? field : key),
  );
}

test("all that the manifest shows is a key of both bundles, and they have no others", () => {
  const keys = [...new Set(shownTexts({ ...manifest, name: undefined }))].sort();
  for (const bundle of [english, chinese])
    expect(
      Object.keys(bundle)
        .map((key) => `%${key}%`)
        .sort(),
    ).toEqual(keys);
});

test("each is in Chinese, with the same links and code", () => {
  const fixedParts = (text: string) => text.match(/\(command:.*?\)|`.*?`/g)?.sort();
  for (const [key, text] of Object.entries(chinese)) {
    expect(text, key).toMatch(/\p{Script=Han}/u);
    expect(fixedParts(text), key).toEqual(fixedParts(english[key]));
  }
});
