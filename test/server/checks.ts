import { expect } from "vitest";
import { diagnose } from "../../server/diagnostics/diagnose";
import { codeActions } from "../../server/features/codeActions";
import { Completion } from "../../server/features/completion/completion";
import { hover } from "../../server/features/hover";
import { applyEdits, markOf, open } from "./fixture";

export const ALWAYS = { intellisense: { enable: "always" } };
/** A case that is trimmed to what matters leaves many locals unused. */
const WITHOUT_UNUSED = { diagnostics: { severity: { "unused-local": "off" } } };

/** Carets mark every diagnostic of every script, each with its code. */
export function expectDiagnostics(fixture, settings = {}) {
  const { files, marks, scriptAt } = open(fixture, { ...ALWAYS, ...WITHOUT_UNUSED, ...settings });
  const scripts = [...files.keys()].filter((path) => path.endsWith(".lua")).map(scriptAt);
  const found = scripts.flatMap((script) =>
    diagnose(script).map(({ range, code }) => markOf(script.file.uri, range, code)),
  );
  expect(found).toEqual(marks);
}

/** The script in hand after the first quick fix on offer, which must also cure it. */
export function fixed(fixture, settings = {}) {
  const { script, workspace } = open(fixture, { ...ALWAYS, ...WITHOUT_UNUSED, ...settings });
  const { uri, text } = script.file;
  const [action] = codeActions(script, diagnose(script));
  const result = applyEdits(text, action.edit.changes[uri]);
  workspace.setText(uri, result);
  expect(diagnose(workspace.scriptAt(uri)).map(({ message }) => message)).toEqual([]);
  return result;
}

/** In the order that the editor shows them. */
export function completionItems(fixture, settings = ALWAYS) {
  const { script, offset } = open(fixture, settings);
  return new Completion().at(script, offset).items.sort((a, b) => (a.sortText < b.sortText ? -1 : 1));
}

export function completions(fixture, settings = ALWAYS) {
  return completionItems(fixture, settings).map(({ label }) => label);
}

export function hoverText(fixture, settings = ALWAYS, assets = {}) {
  const { script, offset } = open(fixture, settings, assets);
  return hover(script, offset)?.contents.value;
}

export const including = (...labels) => expect.arrayContaining(labels);
