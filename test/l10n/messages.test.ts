import { describe, expect, test } from "vitest";
import { language, t, tParts, withLanguage } from "../../l10n";
import chinese from "../../l10n/zh.json";
import { messagesInSource } from "./messagesInSource";

describe("the Chinese bundle", () => {
  const messages = messagesInSource();
  const differingIn = (pattern: RegExp) => {
    const found = (text: string) => String([...new Set(text.match(pattern))].sort());
    return Object.entries(chinese).filter(([english, translation]) => found(english) !== found(translation));
  };

  test("has every message", () => {
    expect(messages.filter(({ key }) => !chinese[key])).toEqual([]);
  });

  test("has nothing else", () => {
    const used = new Set(messages.map(({ key }) => key));
    expect(Object.keys(chinese).filter((key) => !used.has(key))).toEqual([]);
  });

  test("keeps each message's placeholders and icons", () => {
    expect(differingIn(/\{\d+\}|\$\([\w-]+\)/g)).toEqual([]);
  });

  test("adds no markup, since pages hold its text unescaped", () => {
    expect(differingIn(/[<>&"]/g)).toEqual([]);
  });

  test("is not asked before the language is known", () => {
    expect(messages.filter(({ isTooEarly }) => isTooEarly)).toEqual([]);
  });
});

test.each([
  ["zh-cn", "zh"],
  ["zh-TW", "zh"],
  ["zh-CN,zh;q=0.9,en;q=0.8", "zh"],
  ["en-US,zh;q=0.9", "en"],
  ["ja", "en"],
  [undefined, "en"],
])("the locale %s gets %s", (locale, expected) => {
  expect(withLanguage(locale, language)).toBe(expected);
  expect(language()).toBe("en");
});

test("values go in as they are, in the translation's order", () => {
  const name = "{1} $& <b>";
  const message = () => t`This replaces the '${name}' defined at line ${7}.`;
  expect(message()).toBe("This replaces the '{1} $& <b>' defined at line 7.");
  expect(withLanguage("zh", message)).toBe("这会覆盖第 7 行定义的 '{1} $& <b>'。");

  const link = {};
  expect(withLanguage("zh", () => tParts`frame ${link}`)).toEqual(["第 ", link, " 帧"]);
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
