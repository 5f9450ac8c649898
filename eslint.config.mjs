import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";

/** The top level of a function that makes bindings, whose variables live on in their closures. */
const IN_BINDING = "FunctionDeclaration[id.name=/^(bind|open[A-Z])|Functions$/] > BlockStatement";
const HIDDEN_STATE = [
  "NewExpression[callee.name=/^(WeakMap|WeakSet|WeakRef|FinalizationRegistry)$/]",
  "PrivateIdentifier",
  ":matches(Program, ExportNamedDeclaration) > VariableDeclaration[kind=let]",
  `${IN_BINDING} > VariableDeclaration[kind=let]`,
  `${IN_BINDING} > * > VariableDeclarator > NewExpression[callee.name=/^(Map|Set|WeakStateMap)$/][arguments.length=0]`,
];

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
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      "@typescript-eslint/await-thenable": "error",
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      // VS Code's own promises are only thenables.
      "@typescript-eslint/no-floating-promises": ["error", { checkThenables: true }],
      "@typescript-eslint/no-for-in-array": "error",
      "@typescript-eslint/no-misused-promises": "error",
      "@typescript-eslint/return-await": ["error", "error-handling-correctness-only"],
    },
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
  {
    files: ["runtime/engine/**", "runtime/lua/library/**"],
    rules: {
      "no-restricted-syntax": [
        "error",
        ...HIDDEN_STATE.map((selector) => ({
          selector,
          message: "Snapshots cannot see this state; see docs/internals/snapshots.md.",
        })),
      ],
    },
  },
);
