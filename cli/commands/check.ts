import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import type { Command } from "commander";
import { URI } from "vscode-uri";
import { canonicalPath } from "../../host/disk/diskFiles";
import { EVERY_GAME } from "../../host/project/gameFiles";
import { locateGame } from "../../host/project/locateGame";
import type { Flavour } from "../../runtime/catalog/types";
import { parseLooseJson } from "../../runtime/files/text";
import { diagnose, SEVERITIES } from "../../server/diagnostics/diagnose";
import { openDrive } from "../../server/disk";
import { type Settings, type Severity, withDefaults } from "../../server/settings";
import { Workspace } from "../../server/workspace";
import { allowReadOption, flavourOption, warnOfClosedFolders } from "../options/gameOptions";

interface CheckOptions {
  json?: boolean;
  flavour?: Flavour;
  allowRead?: string[];
}

interface Problem {
  file: string;
  line: number;
  column: number;
  severity: Severity;
  code: string;
  message: string;
}

const WRONG_USAGE = 2;

export function addCheckCommand(program: Command): void {
  program
    .command("check")
    .description("Report the mistakes that the editor would show.")
    .argument("<path>", "a project, a folder in one, or a script")
    .option("--json", "print an array of {file, line, column, severity, code, message}")
    .addOption(flavourOption())
    .addOption(allowReadOption())
    .action((path: string, options: CheckOptions, command: Command) => {
      if (!existsSync(path)) command.error(`error: ${path} does not exist`);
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
function check(path: string, { flavour, allowRead }: CheckOptions): Problem[] | undefined {
  const target = canonicalPath(path);
  const isFolder = statSync(target).isDirectory();
  const settings = editorSettingsFor(isFolder ? target : dirname(target));
  settings.flavour = flavour ?? settings.flavour;
  settings.allowedFolders = { [EVERY_GAME]: allowRead };
  const game = locateGame(target);
  if (game && "files" in game) warnOfClosedFolders(game.files.opening(allowRead ?? []));
  // Naming what `run` would start says that it is LuaSTG's. Any other folder may hold any Lua.
  if (!isFolder || game) settings.intellisense.enable = "always";
  const workspace = new Workspace(openDrive, () => settings);
  const scripts = workspace
    .scriptsUnder(URI.file(target).toString())
    .flatMap((uri) => workspace.scriptAt(uri) ?? []);
  if (scripts.length === 0) return undefined;
  return scripts.flatMap((script) =>
    diagnose(script).map(({ range: { start }, severity = 1, code, message }) => ({
      file: join(path, relative(target, URI.parse(script.file.uri).fsPath)).replaceAll("\\", "/"),
      line: start.line + 1,
      column: start.character + 1,
      severity: SEVERITIES[severity - 1],
      code: String(code),
      message: String(message),
    })),
  );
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
