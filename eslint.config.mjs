import { builtinModules } from "node:module";
import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";

const ours = (...folders) => ({
  regex: `^(\\.\\./)+(${folders.join("|")})(/|$)`,
  message: "This crosses a layer boundary; see docs/internals/architecture.md.",
});
const node = { regex: `^(node:.*|${builtinModules.join("|")})$`, message: "This layer runs without Node." };
const vscode = { regex: "^vscode$", message: "Only client/ talks to VS Code." };

const forbid = (files, ...patterns) => ({
  files,
  rules: { "no-restricted-imports": ["error", { patterns }] },
});
const outsideRuntime = [ours("client", "server", "webview", "cli", "test"), node, vscode];
// A run must not depend on the reader's language.
const seenByScripts = [...outsideRuntime, ours("l10n")];
const scriptEngines = {
  regex: "^\\.(?!.*/scripts/).*/(machine|backends)(/|$)",
  message: "Only the ScriptEngine interface is visible from here.",
};

export default defineConfig(
  { ignores: ["dist", ".cache", ".vscode-test"] },
  js.configs.recommended,
  tseslint.configs.strict,
  tseslint.configs.stylistic,
  {
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/consistent-type-imports": "error",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  {
    files: ["**/*.{ts,tsx}"],
    ignores: ["test/**"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    files: ["client/**"],
    ignores: ["client/common/prompts.ts"],
    rules: {
      "no-restricted-properties": [
        "error",
        ...["showQuickPick", "showInputBox"].map((property) => ({
          property,
          message: "Use client/common/prompts.ts.",
        })),
      ],
    },
  },
  forbid(["runtime/**"], ...outsideRuntime),
  forbid(["runtime/engine/**"], ...seenByScripts, scriptEngines),
  forbid(["runtime/lua/**"], ...seenByScripts, ours("engine")),
  forbid(
    ["runtime/lua/backends/shared/**", "runtime/lua/backends/interpreter/**"],
    ...seenByScripts,
    ours("compiled"),
  ),
  forbid(["runtime/lua/library/**", "runtime/catalog/**"], ...seenByScripts, ours("engine"), scriptEngines),
  forbid(["webview/**"], ours("client", "server", "cli", "test"), node, vscode),
  forbid(["server/**"], ours("client", "webview", "cli", "test", "runtime/engine"), vscode, scriptEngines),
  forbid(["cli/**"], ours("test"), vscode),
  forbid(["client/**"], ours("cli", "test")),
);
