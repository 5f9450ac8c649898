import type { Hover } from "vscode-languageserver";
import type { Script } from "../workspace";
import { describe } from "./describing";
import { targetAt } from "./target";

export function hover(script: Script, offset: number): Hover | undefined {
  const target = targetAt(script, offset);
  const value = target && describe(script.project, target);
  return value
    ? { contents: { kind: "markdown", value }, range: script.file.rangeOf(target.span) }
    : undefined;
}
