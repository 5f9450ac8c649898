import { expect, test } from "vitest";
import snippets from "../../syntaxes/snippets.json";
import { expectDiagnostics } from "../server/checks";

test.each(Object.entries(snippets))("the snippet %s is sound as it first expands", (_, { body }) => {
  const defaults = {};
  const code = body
    .join("\n")
    .replace(
      /\$\{(\d):([^}]*)\}|\$(\d)/g,
      (_, stop, text, mirror) => (defaults[stop ?? mirror] ??= text ?? ""),
    );
  expect(code).not.toContain("$");
  expectDiagnostics(`local self = {}\n${code}\n-- file: picture.png\n`);
});
