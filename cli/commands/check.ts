import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import type { Command } from "commander";
import { URI } from "vscode-uri";
import { canonicalPath, DriveFiles, realPath } from "../../host/disk/diskFiles";
import { DraftScript } from "../../host/project/draftScript";
import { EVERY_GAME } from "../../host/project/gameFiles";
import { installMod, locateGame, nearbyHosts } from "../../host/project/locateGame";
import { SharpGame } from "../../host/project/sharpGame";
import { problemsOf, SharpMod, sharpProjectOf } from "../../host/project/sharpMod";
import type { Flavour } from "../../runtime/catalog/types";
import { parseLooseJson } from "../../runtime/files/text";
import { describeProblem } from "../../runtime/formats/editorSharp/document";
import { isSharpProject } from "../../runtime/formats/editorSharp/mod";
import { diagnose, SEVERITIES } from "../../server/diagnostics/diagnose";
import { openDrive } from "../../server/disk";
import { FileTree } from "../../server/files/fileTree";
import { type Settings, type Severity, withDefaults } from "../../server/settings";
import { Workspace } from "../../server/workspace";
import { allowReadOption, flavourOption, warnOfClosedFolders } from "../options/gameOptions";

interface CheckOptions {
  json?: boolean;
  flavour?: Flavour;
  allowRead?: string[];
  game?: string;
}

interface Problem {
  file: string;
  line: number;
  column: number;
  severity: Severity;
  code: string;
  message: string;
  /** For a node of an Editor Sharp file. */
  attribute?: string;
}

const WRONG_USAGE = 2;

export function addCheckCommand(program: Command): void {
  program
    .command("check")
    .description("Report the mistakes that the editor would show.")
    .argument("<path>", "a project, a folder in one, a script, or an Editor Sharp file")
    .option("--json", "print an array of {file, line, column, severity, code, message}")
    .option("--game <folder>", "the THlib game that a mod runs in")
    .addOption(flavourOption())
    .addOption(allowReadOption())
    .action((path: string, options: CheckOptions, command: Command) => {
      if (!existsSync(path)) command.error(`error: ${path} does not exist`);
      if (options.game !== undefined && !existsSync(options.game))
        command.error(`error: ${options.game} does not exist`);
      const problems = check(path, options);
      if (!problems) {
        if (options.json) console.log("[]");
        console.error(`error: Nothing was checked, because ${path} has no LuaSTG scripts.`);
        return void (process.exitCode = WRONG_USAGE);
      }
      console.log(options.json ? JSON.stringify(problems, undefined, 2) : describe(problems));
      process.exitCode = problems.some(({ severity }) => severity === "error") ? 1 : 0;
    });
}

/** Absent if there is nothing to check. */
function check(path: string, { flavour, allowRead, game: host }: CheckOptions): Problem[] | undefined {
  const target = canonicalPath(path);
  const isFolder = statSync(target).isDirectory();
  const settings = editorSettingsFor(isFolder ? target : dirname(target));
  settings.flavour = flavour ?? settings.flavour;
  settings.hostGame = host === undefined ? settings.hostGame : canonicalPath(host);
  settings.allowedFolders = { [EVERY_GAME]: allowRead };
  const game = locateGame(target);
  if (game && "files" in game) warnOfClosedFolders(game.files.opening(allowRead ?? []));
  // Naming what `run` would start says that it is LuaSTG's. Any other folder may hold any Lua.
  if (!isFolder || game) settings.intellisense.enable = "always";
  const workspace = new Workspace(openDrive, () => settings);
  const scripts = (
    isSharpProject(target) && !isFolder ? [] : workspace.scriptsUnder(URI.file(target).toString())
  ).flatMap((uri) => workspace.scriptAt(uri) ?? []);
  const sharpFiles = isFolder ? sharpFilesIn(target) : [target].filter(isSharpProject);
  if (scripts.length + sharpFiles.length === 0) return undefined;
  const inScripts = scripts.flatMap((script) =>
    diagnose(script).map(({ range: { start }, severity = 1, code, message }) => ({
      file: URI.parse(script.file.uri).fsPath,
      line: start.line + 1,
      column: start.character + 1,
      severity: SEVERITIES[severity - 1],
      code: String(code),
      message: String(message),
    })),
  );
  // Of a project, only the files that were asked about count, unless that is its `.lstgproj`.
  const inNodes = [...new Set(sharpFiles.map(sharpProjectOf))].flatMap((project) =>
    checkSharpProject(project, settings).filter(({ file }) =>
      [project, file].some((each) => sharpFiles.includes(each)),
    ),
  );
  return [...inScripts, ...inNodes].map((problem) => ({
    ...problem,
    file: join(path, relative(target, problem.file)).replaceAll("\\", "/"),
  }));
}

/** Games are often kept with a copy of the editor, whose templates are no part of them. */
function sharpFilesIn(folder: string): string[] {
  return new FileTree(new DriveFiles(folder), "")
    .allFiles()
    .filter((path) => isSharpProject(path) && !/(^|\/)Templates\//.test(path))
    .sort()
    .map((path) => realPath(join(folder, path)));
}

function checkSharpProject(project: string, settings: Settings): Problem[] {
  const { compiled } = SharpMod.of(project);
  const mod = { modFolder: dirname(project), project };
  const hosts = settings.hostGame === undefined ? nearbyHosts(mod) : [settings.hostGame];
  const game = new SharpGame(project, hosts.length === 1 ? installMod(mod, hosts[0])?.files.root : undefined);
  const intellisense = { ...settings.intellisense, enable: "always" } as const;
  const workspace = new Workspace(openDrive, () => ({ ...settings, intellisense }));
  const uriOf = (name: string): string => URI.file(game.inMod(name)).toString();
  for (const { name, lua } of compiled.scripts) workspace.setText(uriOf(name), lua);

  const found = compiled.scripts.flatMap((generated) => {
    const script = workspace.scriptAt(uriOf(generated.name));
    const nodes = new DraftScript(compiled, generated, []);
    return (script ? diagnose(script) : []).flatMap(({ range, severity = 1, code, message }) => {
      const problem = nodes.problemOf({ range, code: String(code), message: String(message) });
      return problem ? { ...problem, code: String(code), severity: SEVERITIES[severity - 1] } : [];
    });
  });
  const own = problemsOf(compiled).map((each) => ({ ...each, severity: SEVERITIES[each.isWarning ? 1 : 0] }));
  return [...own, ...found]
    .sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line)
    .map((problem) => {
      const { file, line, severity, code, attribute } = problem;
      return { file, line, column: 1, severity, code, message: describeProblem(problem), attribute };
    });
}

/** Those of the nearest `.vscode/settings.json`, so that the editor and a build agree. */
function editorSettingsFor(folder: string): Settings {
  const path = join(folder, ".vscode", "settings.json");
  if (!existsSync(path))
    return dirname(folder) === folder ? withDefaults() : editorSettingsFor(dirname(folder));
  const stored = parseLooseJson(readFileSync(path)) ?? {};
  return withDefaults(
    {
      flavour: stored["luastg.flavour"],
      diagnostics: {
        severity: stored["luastg.diagnostics.severity"],
        globals: stored["luastg.diagnostics.globals"],
      },
      thlib: { game: stored["luastg.thlib.game"] },
    },
    folder,
  );
}

function describe(problems: Problem[]): string {
  const lines = problems.map(
    ({ file, line, column, severity, code, message }) =>
      `${file}:${line}:${column}: ${severity}: ${message} [${code}]`,
  );
  const counts = SEVERITIES.map(
    (level) => [level, problems.filter(({ severity }) => severity === level).length] as const,
  );
  const summary = counts.flatMap(([level, count]) =>
    count === 0 ? [] : `${count} ${level}${count === 1 || level === "information" ? "" : "s"}`,
  );
  return [...lines, summary.join(", ") || "No problems found."].join("\n");
}
