import type { Expression } from "../../runtime/lua/syntax/ast";
import { GAP } from "../inference/constants";
import type { FoundPath, Naming } from "../inference/paths";
import type { Script } from "../workspace";
import { isCheckedFirst } from "./guards";

interface PathUse {
  value: Expression;
  naming: Naming;
  isRequired: boolean;
  /** One for each iteration of the loops around it. */
  paths: { written: string; found: FoundPath | undefined }[];
}

/** Absolute, or with a scheme, and so not the project's to find. */
const ELSEWHERE = /^([\\/]|\w+:|\$\{)/;

/** The arguments that name files or modules, as far as they are known. */
export function* pathUses({ project, file }: Script): Generator<PathUse> {
  const { constants, expectations, paths } = project;
  for (const call of file.index.calls) {
    for (const value of call.arguments) {
      if (value.kind !== "string" && !(value.kind === "binary" && value.operator === "..")) continue;
      const expected = expectations
        .of(value)
        .filter(({ meaning }) => meaning.is === "path" || meaning.is === "module");
      if (expected.length === 0) continue;
      const naming = expected[0].meaning.is === "module" ? "module" : "path";
      const texts =
        value.kind === "string"
          ? [value.value]
          : constants.passesThrough(value).map((pass) => constants.textOf(value, pass));
      const known = [...new Set(texts)].filter(
        (text) => text !== "" && !text.includes(GAP) && !ELSEWHERE.test(text),
      );
      yield {
        value,
        naming,
        isRequired:
          expected.some(({ isStrict }) => isStrict) && !(value.kind === "string" && isCheckedFirst(value)),
        paths: known.map((written) => ({ written, found: paths.find(naming, written, file) })),
      };
    }
  }
}
