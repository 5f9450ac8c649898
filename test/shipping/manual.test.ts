import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import manifest from "../../package.json";
import { commandsPage, settingsPage } from "../../scripts/manifestPages";

const read = (path: string) => readFileSync(path, "utf8");
const inDocs = readdirSync("docs", { recursive: true, encoding: "utf8" }).map(
  (path) => `docs/${path.replaceAll("\\", "/")}`,
);
const PAGES = [
  "README.md",
  "CHANGELOG.md",
  "CONTRIBUTING.md",
  ...inDocs.filter((path) => path.endsWith(".md")),
];
const IMAGES = inDocs.filter((path) => path.startsWith("docs/guide/images/"));

const proseOf = (page: string) => read(page).replace(/^```[^]*?^```/gm, "");

/** As GitHub and VS Code make them. */
const anchorsOf = (page: string) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

const LINKS = PAGES.flatMap((page) =>
  [
    ...proseOf(page)
      .replace(/`.*?`/g, "")
      .matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g),
  ].map(([, path, anchor]) => ({
    page,
    anchor,
    target: path ? posix.join(posix.dirname(page), path) : page,
  })),
);

test("every link leads to a file, and to a heading of that file", () => {
  expect(LINKS.length).toBeGreaterThan(200);
  const broken = LINKS.filter(
    ({ target, anchor }) => !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor)),
  );
  expect(broken.map(({ page, target, anchor }) => `${page}: ${target}#${anchor}`)).toEqual([]);
});

test("every path of our source that a page names exists", () => {
  const sourcePath =
    /`((?:cli|client|docs|examples|host|l10n|protocol|runtime|scripts|server|syntaxes|templates|test|webview)\/[\w./-]*)`/g;
  const named = PAGES.flatMap((page) =>
    [...read(page).matchAll(sourcePath)].map(([, path]) => ({ page, path })),
  );
  expect(named.length).toBeGreaterThan(50);
  // As in `docs/walkthrough/NAME.md`, these words stand for any name.
  expect(named.filter(({ path }) => !/\b(NAME|LOCALE)\b/.test(path) && !existsSync(path))).toEqual([]);
});

test("the contents list every page", () => {
  const listed = LINKS.filter(({ page }) => page === "docs/README.md").map(({ target }) => target);
  const pages = PAGES.filter((page) => /^docs\/(guide|reference|internals)\//.test(page));
  expect(pages.filter((page) => !listed.includes(page))).toEqual([]);
});

test("every image is used, and together they are small enough to pack", () => {
  const isUsed = (image: string) =>
    LINKS.some(({ target }) => target === image) || JSON.stringify(manifest).includes(image);
  expect(IMAGES.filter((image) => !isUsed(image))).toEqual([]);
  expect(IMAGES.reduce((bytes, image) => bytes + statSync(image).size, 0)).toBeLessThan(1.4e6);
});

test.each([
  ["commands.md", commandsPage],
  ["settings.md", settingsPage],
])("docs/reference/%s is current; `npm run docs` rewrites it", async (name, generate) => {
  expect(read(`docs/reference/${name}`)).toBe(await generate());
});
