import { readdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { URI } from "vscode-uri";
import { RULES } from "../../server/diagnostics/rules";
import { openDrive } from "../../server/disk";
import type { Project } from "../../server/inference/project";
import { withDefaults } from "../../server/settings";
import { SourceFile } from "../../server/source/sourceFile";
import { nodeAt } from "../../server/source/tree";
import { Workspace } from "../../server/workspace";
import { isSwitchedOff, MISTAKES, type Seed } from "./mistakes";

const SEEDS_PER_KIND = Number(process.env.LUASTG_BENCH_SEEDS ?? 20);

/** How many seeded mistakes the diagnostics find, in each game in the folder LUASTG_BENCH_GAMES. */
function reportRecall(): string {
  const games = process.env.LUASTG_BENCH_GAMES;
  if (!games)
    return "not measured. Set LUASTG_BENCH_GAMES to a folder that has a game in each of its folders.";
  const reports = readdirSync(games).flatMap((name) => {
    const project = largestGameIn(realpathSync(join(games, name)));
    return project ? `${name}: ${recallIn(project)}` : [];
  });
  return ["seeded mistakes that are found", ...reports].join("\n  ");
}

function largestGameIn(folder: string): Project | undefined {
  const workspace = new Workspace(openDrive, () => withDefaults());
  for (const uri of workspace.scriptsUnder(URI.file(folder).toString()))
    if (/\/(core|main)\.lua$/.test(uri)) workspace.scriptAt(uri);
  const size = ({ files }: Project) => [...files.values()].reduce((sum, { text }) => sum + text.length, 0);
  return workspace
    .loadedProjects()
    .filter(({ layout }) => layout.kind === "game")
    .sort((a, b) => size(b) - size(a))[0];
}

function recallIn(project: Project): string {
  const scripts = [...project.files.values()].filter(
    ({ isBuiltIn, errors }) => !isBuiltIn && errors.length === 0,
  );
  const misses: string[] = [];
  let count = 0;
  for (const mistake of MISTAKES) {
    project.settle();
    const seeds = scripts.flatMap((file) => mistake.seedsIn(file).map((seed) => ({ file, seed })));
    for (const { file, seed } of evenlyFrom(seeds, SEEDS_PER_KIND)) {
      if (isSwitchedOff(nodeAt(file.chunk, seed.span.start))) continue;
      count++;
      const place = `${file.path}:${file.lines.lineOf(seed.span.start)}`;
      if (!isFound(project, file, seed, mistake.code))
        misses.push(`${mistake.name} at ${place}: ${seed.text}`);
    }
  }
  const found = count - misses.length;
  return [`${found} of ${count}, ${((100 * found) / count).toFixed(1)}%`, ...misses].join("\n    missed ");
}

/** Only the one script is indexed again, and only the one rule runs. Its finding must be new, and on the line. */
function isFound(
  project: Project,
  file: SourceFile,
  { span, text, at = span.start }: Seed,
  code: string,
): boolean {
  const rule = RULES.find((candidate) => candidate.code === code);
  const messagesIn = (version: SourceFile): string[] => {
    project.update(file.path, version);
    return [...rule.check({ project, file: version, settings: withDefaults() })]
      .filter((finding) => version.lines.lineOf(finding.span.start) === file.lines.lineOf(at))
      .map(({ message }) => message);
  };
  const { uri, path } = file;
  const seeded = messagesIn(
    new SourceFile({ uri, path, text: file.text.slice(0, span.start) + text + file.text.slice(span.end) }),
  );
  const original = messagesIn(file);
  return seeded.some((message) => !original.includes(message));
}

function evenlyFrom<Item>(items: Item[], count: number): Item[] {
  if (items.length <= count) return items;
  return Array.from(
    { length: count },
    (_, index) => items[Math.floor(((index + 0.5) * items.length) / count)],
  );
}

process.stdout.write(reportRecall());
