import * as vscode from "vscode";
import { realPath } from "../../host/disk/diskFiles";
import { compileProject, sharpProjectOf } from "../../host/project/sharpMod";
import { t } from "../../l10n";
import { splitLines } from "../../runtime/formats/editorSharp/document";
import {
  type CompiledMod,
  type CompiledScript,
  isSharpProject,
  syntaxProblemsOf,
} from "../../runtime/formats/editorSharp/mod";
import { followLines, type LineEdit } from "../../runtime/formats/editorSharp/sharpFile";

const MS_OF_PAUSE = 400;
/** Each takes a row in Problems, and a file that is not a project at all has one on every line. */
const MAX_PROBLEMS = 1000;

interface Tracked {
  lines: string[];
  timer?: NodeJS.Timeout;
  /** Absent since the last change. */
  script?: CompiledScript;
}

/** The open Editor Sharp files. It compiles each as it is edited, lists its problems, and keeps breakpoints on their nodes. */
export class SharpDocuments implements vscode.Disposable {
  private readonly moved = new vscode.EventEmitter<{
    uri: vscode.Uri;
    follow: ReturnType<typeof followLines>;
  }>();
  readonly onDidMoveLines = this.moved.event;
  private readonly compiled = new vscode.EventEmitter<vscode.Uri>();
  readonly onDidCompile = this.compiled.event;
  private readonly tracked = new Map<vscode.TextDocument, Tracked>();
  private readonly diagnostics = vscode.languages.createDiagnosticCollection("Editor Sharp");
  private readonly listeners = vscode.Disposable.from(
    vscode.workspace.onDidOpenTextDocument((document) => this.open(document)),
    vscode.workspace.onDidChangeTextDocument(
      ({ document, contentChanges }) => contentChanges.length > 0 && this.change(document),
    ),
    // A missing resource may have come since.
    vscode.workspace.onDidSaveTextDocument((document) => this.compileSoon(document)),
    vscode.workspace.onDidCloseTextDocument((document) => this.close(document)),
  );

  constructor() {
    for (const document of vscode.workspace.textDocuments) this.open(document);
  }

  /** Of the text as it is now, saved or not. */
  scriptOf(document: vscode.TextDocument): CompiledScript | undefined {
    return this.tracked.get(document)?.script ?? this.compile(document);
  }

  dispose(): void {
    for (const document of [...this.tracked.keys()]) this.close(document);
    for (const owned of [this.listeners, this.diagnostics, this.moved, this.compiled]) owned.dispose();
  }

  private open(document: vscode.TextDocument): void {
    if (document.uri.scheme !== "file" || !isSharpProject(document.uri.path)) return;
    this.tracked.set(document, { lines: splitLines(document.getText()) });
    this.compileSoon(document);
  }

  private close(document: vscode.TextDocument): void {
    clearTimeout(this.tracked.get(document)?.timer);
    if (this.tracked.delete(document)) this.diagnostics.delete(document.uri);
  }

  private change(document: vscode.TextDocument): void {
    const tracked = this.tracked.get(document);
    if (!tracked) return;
    const lines = splitLines(document.getText());
    const follow = followLines(tracked.lines, lines);
    Object.assign(tracked, { lines, script: undefined });
    // A text editor moves the breakpoints itself.
    if (!vscode.window.visibleTextEditors.some((editor) => editor.document === document))
      moveBreakpoints(document.uri, follow);
    this.moved.fire({ uri: document.uri, follow });
    this.compileSoon(document);
  }

  private compileSoon(document: vscode.TextDocument): void {
    const tracked = this.tracked.get(document);
    if (!tracked) return;
    clearTimeout(tracked.timer);
    tracked.timer = setTimeout(() => {
      this.compile(document);
      this.compiled.fire(document.uri);
    }, MS_OF_PAUSE);
  }

  private compile(document: vscode.TextDocument): CompiledScript | undefined {
    const tracked = this.tracked.get(document);
    if (!tracked) return undefined;
    const open = new Map([...this.tracked.keys()].map((each) => [realPath(each.uri.fsPath), each]));
    const mod = compileProject(sharpProjectOf(document.uri.fsPath), (file) => open.get(file)?.getText());
    const path = realPath(document.uri.fsPath);
    const scripts = mod.scripts.filter(({ source }) => source === path);
    const problems = problemsOf({ ...mod, scripts }).filter(({ file }) => file === path);
    this.diagnostics.set(
      document.uri,
      problems.slice(0, MAX_PROBLEMS).map(({ line, attribute, message, isWarning }) => {
        const { Warning, Error } = vscode.DiagnosticSeverity;
        const text = attribute === undefined ? message : `${attribute}: ${message}`;
        const diagnostic = new vscode.Diagnostic(
          document.lineAt(line - 1).range,
          text,
          isWarning ? Warning : Error,
        );
        return Object.assign(diagnostic, { source: "LuaSTG" });
      }),
    );
    return (tracked.script = scripts.at(0));
  }
}

function problemsOf(mod: CompiledMod): CompiledMod["problems"] {
  const missing = mod.resources
    .filter(({ path }) => path === undefined)
    .map((resource) => ({ ...resource, message: t`there is no file '${resource.source}'`, isWarning: true }));
  return [...mod.problems, ...syntaxProblemsOf(mod), ...missing];
}

/** As one step to undo. VS Code gives the new lines the document's own line ends. */
export async function applyLineEdits(
  document: vscode.TextDocument,
  edits: readonly LineEdit[],
): Promise<boolean> {
  const edit = new vscode.WorkspaceEdit();
  // Each line goes with the break before it, since the last line may have none after it.
  const endOf = (line: number): vscode.Position => document.lineAt(line - 1).range.end;
  for (const { line, count, lines } of edits) {
    const range = new vscode.Range(
      line > 1 ? endOf(line - 1) : new vscode.Position(0, 0),
      endOf(line - 1 + count),
    );
    edit.replace(document.uri, range, (line > 1 ? ["", ...lines] : lines).join("\n"));
  }
  return vscode.workspace.applyEdit(edit).then(undefined, () => false);
}

export function breakpointsIn(uri: vscode.Uri): vscode.SourceBreakpoint[] {
  return vscode.debug.breakpoints.filter(
    (breakpoint): breakpoint is vscode.SourceBreakpoint =>
      breakpoint instanceof vscode.SourceBreakpoint && String(breakpoint.location.uri) === String(uri),
  );
}

export const lineOf = ({ range }: { range: vscode.Range }): number => range.start.line + 1;

export const startOf = (uri: vscode.Uri, line: number): vscode.Location =>
  new vscode.Location(uri, new vscode.Position(line - 1, 0));

function moveBreakpoints(uri: vscode.Uri, follow: ReturnType<typeof followLines>): void {
  const stale = breakpointsIn(uri).filter(({ location }) => follow(lineOf(location)) !== lineOf(location));
  vscode.debug.removeBreakpoints(stale);
  vscode.debug.addBreakpoints(
    stale.flatMap(({ location, enabled, condition, hitCondition, logMessage }) => {
      const line = follow(lineOf(location));
      return line === undefined
        ? []
        : new vscode.SourceBreakpoint(startOf(uri, line), enabled, condition, hitCondition, logMessage);
    }),
  );
}
