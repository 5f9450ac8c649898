import { isDeepStrictEqual } from "node:util";
import * as vscode from "vscode";
import { realPath, unlessFailing } from "../../host/disk/diskFiles";
import { type Draft, DraftScript } from "../../host/project/draftScript";
import { SharpGame } from "../../host/project/sharpGame";
import { compileProject, problemsOf, sharpProjectOf } from "../../host/project/sharpMod";
import { describeProblem, type Problem, splitLines } from "../../runtime/formats/editorSharp/document";
import { type CompiledMod, isSharpProject } from "../../runtime/formats/editorSharp/mod";
import { followLines, type LineEdit } from "../../runtime/formats/editorSharp/sharpFile";
import { gameWithoutAsking } from "../project/hostGame";

const MS_OF_PAUSE = 400;
/** Each takes a row in Problems, and a file that is not a project at all has one on every line. */
const MAX_PROBLEMS = 1000;
/** VS Code cuts a range off at the end of its line. */
const END_OF_LINE = 2 ** 30;

/** The id of the draft in a form. That of a Code editor's is its URI. */
export const FORM_DRAFT = "form";
/** The command that a problem links to. It takes a URI in base64, and a line. */
export const SHOW_NODE = "luastg.showNode";

/** A project as its editors have it, saved or not. It is compiled when it is next asked about. */
export class OpenProject {
  /** The files whose problems are listed. */
  listed: vscode.Uri[] = [];
  private drafts: readonly Draft[] = [];
  private compiled: CompiledMod | undefined;
  private spliced: DraftScript[] | undefined;

  constructor(
    public game: SharpGame,
    private readonly unsaved: (file: string) => string | undefined,
  ) {}

  get mod(): CompiledMod {
    return (this.compiled ??= compileProject(this.game.project, this.unsaved, { drafts: this.drafts }));
  }

  get scripts(): DraftScript[] {
    return (this.spliced ??= this.mod.scripts.map(
      (script) => new DraftScript(this.mod, script, this.drafts),
    ));
  }

  forget(): void {
    this.compiled = this.spliced = undefined;
  }

  setDrafts(drafts: readonly Draft[]): void {
    const placesOf = (list: readonly Draft[]): string => JSON.stringify(list, ["file", "line", "key"]);
    if (placesOf(drafts) !== placesOf(this.drafts)) this.forget();
    [this.drafts, this.spliced] = [drafts, undefined];
  }
}

interface Tracked {
  /** Its real path. */
  file: string;
  lines: string[];
  project?: OpenProject;
}

/** The open Editor Sharp files. It compiles them as they are edited, lists their problems, and keeps breakpoints on their nodes. */
export class SharpDocuments implements vscode.Disposable {
  private readonly moved = new vscode.EventEmitter<{
    uri: vscode.Uri;
    follow: ReturnType<typeof followLines>;
  }>();
  readonly onDidMoveLines = this.moved.event;
  private readonly compiled = new vscode.EventEmitter<OpenProject>();
  readonly onDidCompile = this.compiled.event;
  private readonly closed = new vscode.EventEmitter<OpenProject>();
  readonly onDidCloseProject = this.closed.event;
  private readonly tracked = new Map<vscode.TextDocument, Tracked>();
  /** By the path of each one's main file. */
  private readonly projects = new Map<string, OpenProject>();
  private readonly drafts = new Map<string, Draft>();
  /** The documents that have changed since their problems were listed. */
  private readonly due = new Set<vscode.TextDocument>();
  private timer: NodeJS.Timeout | undefined;
  private readonly diagnostics = vscode.languages.createDiagnosticCollection("Editor Sharp");
  private readonly listeners = vscode.Disposable.from(
    vscode.workspace.onDidOpenTextDocument((document) => this.open(document)),
    vscode.workspace.onDidChangeTextDocument(
      ({ document, contentChanges }) => contentChanges.length > 0 && this.change(document),
    ),
    // A missing resource may have come since, or a file may have joined a `.lstgproj`.
    vscode.workspace.onDidSaveTextDocument((document) => this.tracked.has(document) && this.relocate()),
    vscode.workspace.onDidChangeConfiguration(
      (change) => change.affectsConfiguration("luastg.thlib.game") && this.relocate(),
    ),
    vscode.workspace.onDidCloseTextDocument((document) => this.tracked.delete(document) && this.relocate()),
  );

  constructor() {
    for (const document of vscode.workspace.textDocuments) this.open(document);
  }

  projectOf(document: vscode.TextDocument): OpenProject | undefined {
    const tracked = this.tracked.get(document);
    if (!tracked || tracked.project) return tracked?.project;
    const path = unlessFailing(() => sharpProjectOf(tracked.file)) ?? tracked.file;
    const game = unlessFailing(() => new SharpGame(path, gameWithoutAsking(document.uri)?.files.root));
    // Its folder may have been deleted.
    if (!game) return undefined;
    const project =
      this.projects.get(path) ?? new OpenProject(game, (file) => this.documentOf(file)?.getText());
    project.game = game;
    project.setDrafts([...this.drafts.values()]);
    this.projects.set(path, project);
    return (tracked.project = project);
  }

  scriptOf(document: vscode.TextDocument): DraftScript | undefined {
    const { file } = this.tracked.get(document) ?? {};
    return this.projectOf(document)?.scripts.find(({ script }) => script.source === file);
  }

  /** As the editor spells it, if it is open. */
  uriOf(file: string): vscode.Uri {
    return this.documentOf(file)?.uri ?? vscode.Uri.file(file);
  }

  /** Has the generated Lua show an attribute as it is being typed. Without `place`, that has ended. */
  setDraft(id: string, place?: Omit<Draft, "id">): void {
    const [before, draft] = [this.drafts.get(id), place && { id, ...place }];
    if (isDeepStrictEqual(before, draft)) return;
    if (draft) this.drafts.set(id, draft);
    else this.drafts.delete(id);
    for (const project of this.projects.values()) project.setDrafts([...this.drafts.values()]);
    const document = this.documentOf((draft ?? before)?.file ?? "");
    if (document) this.compileSoon(document);
  }

  dispose(): void {
    clearTimeout(this.timer);
    for (const owned of [this.listeners, this.diagnostics, this.moved, this.compiled, this.closed])
      owned.dispose();
  }

  private documentOf(file: string): vscode.TextDocument | undefined {
    return [...this.tracked].find(([, tracked]) => tracked.file === file)?.[0];
  }

  private open(document: vscode.TextDocument): void {
    if (document.uri.scheme !== "file" || !isSharpProject(document.uri.path)) return;
    this.tracked.set(document, {
      file: realPath(document.uri.fsPath),
      lines: splitLines(document.getText()),
    });
    this.projectOf(document)?.forget();
    this.compileSoon(document);
  }

  /** Finds each file's project and game again. */
  private relocate(): void {
    for (const tracked of this.tracked.values()) tracked.project = undefined;
    const inUse = new Set([...this.tracked.keys()].map((document) => this.projectOf(document)));
    for (const [path, project] of this.projects) {
      project.forget();
      if (inUse.has(project)) continue;
      this.projects.delete(path);
      for (const uri of project.listed) this.diagnostics.delete(uri);
      this.closed.fire(project);
    }
    for (const document of this.tracked.keys()) this.compileSoon(document);
  }

  private change(document: vscode.TextDocument): void {
    const tracked = this.tracked.get(document);
    if (!tracked) return;
    const lines = splitLines(document.getText());
    const follow = followLines(tracked.lines, lines);
    tracked.lines = lines;
    tracked.project?.forget();
    this.setDraft(FORM_DRAFT);
    // A text editor moves the breakpoints itself.
    if (!vscode.window.visibleTextEditors.some((editor) => editor.document === document))
      moveBreakpoints(document.uri, follow);
    this.moved.fire({ uri: document.uri, follow });
    this.compileSoon(document);
  }

  private compileSoon(document: vscode.TextDocument): void {
    this.due.add(document);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      // Half of a word in the form is no mistake yet.
      if (this.drafts.has(FORM_DRAFT)) return;
      const projects = new Set([...this.due].flatMap((each) => this.projectOf(each) ?? []));
      this.due.clear();
      for (const project of projects) this.listProblems(project);
    }, MS_OF_PAUSE);
  }

  private listProblems(project: OpenProject): void {
    const scripts = project.scripts.map(({ script }) => script);
    const problems = problemsOf({ ...project.mod, scripts });
    const before = project.listed.map((uri): [vscode.Uri, undefined] => [uri, undefined]);
    project.listed = scripts.map(({ source }) => this.uriOf(source));
    const now = scripts.map(({ source }): [vscode.Uri, vscode.Diagnostic[]] => {
      const [uri, own] = [this.uriOf(source), problems.filter(({ file }) => file === source)];
      return [uri, own.slice(0, MAX_PROBLEMS).map((problem) => diagnosticOf(uri, problem, problem.code))];
    });
    this.diagnostics.set([...before, ...now]);
    this.compiled.fire(project);
  }
}

export function diagnosticOf(uri: vscode.Uri, problem: Problem, code: string): vscode.Diagnostic {
  const { Warning, Error } = vscode.DiagnosticSeverity;
  const severity = problem.isWarning ? Warning : Error;
  return {
    ...onNode(uri, problem.line, code),
    message: describeProblem(problem),
    severity,
    source: "LuaSTG",
  };
}

/** VS Code tells a tree nothing of the problem that it was opened for, so the problem's code is a link to its node. */
export function onNode(
  uri: vscode.Uri,
  line: number,
  code: string,
): Pick<vscode.Diagnostic, "range" | "code"> {
  // VS Code decodes the link more than once, which would spoil a path with `%` or `#`.
  const query = JSON.stringify([Buffer.from(String(uri)).toString("base64url"), line]);
  return {
    range: new vscode.Range(line - 1, 0, line - 1, END_OF_LINE),
    code: { value: code, target: vscode.Uri.from({ scheme: "command", path: SHOW_NODE, query }) },
  };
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
