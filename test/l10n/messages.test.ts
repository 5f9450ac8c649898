import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { language, t, tParts, withTranslation } from "../../l10n";
import { readTranslation } from "../../l10n/bundles";
import { temporaryFolder } from "../support/temporaryFolder";
import { messagesInSource } from "./messagesInSource";

const CHINESE = readTranslation("zh-cn", "l10n");
const LOCALES = readdirSync("l10n").flatMap((name) => /^bundle\.l10n\.(.+)\.json$/.exec(name)?.[1] ?? []);
const messages = messagesInSource();

describe.each(LOCALES)("the bundle for %s", (locale) => {
  const bundle = readTranslation(locale, "l10n").messages as Record<string, string>;
  const differingIn = (pattern: RegExp) => {
    const found = (text: string) => String([...new Set(text.match(pattern))].sort());
    return Object.entries(bundle).filter(([english, translation]) => found(english) !== found(translation));
  };

  test("has every message", () => {
    expect(messages.filter(({ key }) => !bundle[key])).toEqual([]);
  });

  test("has nothing else", () => {
    const used = new Set(messages.map(({ key }) => key));
    expect(Object.keys(bundle).filter((key) => !used.has(key))).toEqual([]);
  });

  test("keeps each message's placeholders and icons", () => {
    expect(differingIn(/\{\d+\}|\$\([\w-]+\)/g)).toEqual([]);
  });

  test("adds no markup, since pages hold its text unescaped", () => {
    expect(differingIn(/[<>&"]/g)).toEqual([]);
  });
});

test("no message is translated before the language is known", () => {
  expect(messages.filter(({ isTooEarly }) => isTooEarly)).toEqual([]);
});

test("another language needs only its bundle, and an exact locale comes first", () => {
  const folder = temporaryFolder({
    "bundle.l10n.pt-br.json": '{ "frame {0}": "quadro {0}" }',
    "bundle.l10n.pt-pt.json": '{ "frame {0}": "fotograma {0}" }',
  });
  const read = (locale: string) =>
    withTranslation(readTranslation(locale, folder), () => [t`frame ${2}`, t`Cancel`, language()]);
  expect(read("pt")).toEqual(["quadro 2", "Cancel", "en"]);
  expect(read("pt-PT")).toEqual(["fotograma 2", "Cancel", "en"]);
});

test.each([
  ["zh-cn", "zh"],
  ["zh-TW", "zh"],
  ["zh-CN,zh;q=0.9,en;q=0.8", "zh"],
  ["en-US,zh;q=0.9", "en"],
  ["ja", "en"],
  [undefined, "en"],
])("the locale %s gets %s", (locale, expected) => {
  expect(withTranslation(readTranslation(locale, "l10n"), language)).toBe(expected);
  expect(language()).toBe("en");
});

test("values go in as they are, in the translation's order", () => {
  const name = "{1} $& <b>";
  const message = () => t`This replaces the '${name}' defined at line ${7}.`;
  expect(message()).toBe("This replaces the '{1} $& <b>' defined at line 7.");
  expect(withTranslation(CHINESE, message)).toBe("这会覆盖第 7 行定义的 '{1} $& <b>'。");

  const link = {};
  expect(withTranslation(CHINESE, () => tParts`frame ${link}`)).toEqual(["第 ", link, " 帧"]);
});

test("a count of one has its noun in the singular", () => {
  expect([0, 1, "1", 21].map((count) => t`${count} objects`)).toEqual([
    "0 objects",
    "1 object",
    "1 object",
    "21 objects",
  ]);
  expect(t`Saved ${1} frames to ${"1 frames"}`).toBe("Saved 1 frame to 1 frames");
  expect(t`${1} has not saved anything.`).toBe("1 has not saved anything.");
});
