import type { Command } from "commander";
import { asScriptError } from "../../host/playtest/headless";
import { failureText, toFailure } from "../../protocol/output";
import type { Launch } from "../../protocol/player";
import { muted } from "../../runtime/engine/gameTypes";
import type { ProjectFiles } from "../../runtime/files/projectFiles";
import type { Practice } from "../../runtime/project/thlib/practice";
import { chooseByName, formatScenes, isPlayedOn, type SceneList } from "../../runtime/project/thlib/scenes";
import { listScenes, withCalls } from "../../runtime/session/thlib/listing";
import { addGameOptions, findGame, type GameOptions } from "../options/gameOptions";
import { withoutUnusedChoices } from "../options/modOptions";
import { orExit } from "../terminal/failures";
import { TerminalHost } from "../terminal/terminalHost";

export function addListCommand(program: Command): void {
  addGameOptions(
    program.command("list").description("Boot a THlib mod or game, and list its stages and cards."),
  )
    .option("--json", "print an array of {kind, id, name, difficulty, file, line}")
    .action(list);
}

function list(path: string, options: GameOptions & { json?: true }, command: Command): void {
  const { files, launch } = findGame(path, withoutUnusedChoices(options), command);
  const found = bootAndList(launch, files);
  if (!found) return void (process.exitCode = 1);
  const { practice } = launch.settings;
  const scenes =
    practice && "query" in practice
      ? [chooseOrExit(found, practice, command)]
      : found.scenes.filter((scene) => isPlayedOn(scene, found.difficulties, options.difficulty));

  if (options.json) {
    const entries = scenes.map(({ kind, id, name, difficulty = null, place }) => {
      return { kind, id, name, difficulty, file: place?.file ?? null, line: place?.line ?? null };
    });
    console.log(JSON.stringify(entries));
  } else if (scenes.length > 0) console.log(formatScenes(scenes).join("\n"));
  else console.error(`${launch.name} makes no THlib stage or card as it loads.`);
}

/** Has a launch refuse a wrong name at once, and stay with its card or stage when that moves or is renamed. */
export function pinScene(launch: Launch, files: ProjectFiles, command: Command): void {
  const { practice } = launch.settings;
  const found = practice && "query" in practice && bootAndList(launch, files);
  if (!found) return;
  const { kind: _kind, query: _query, ...choices } = practice;
  const [{ id, place, call, difficulty }] = withCalls([chooseOrExit(found, practice, command)], files);
  if (place && call)
    launch.settings.practice = {
      ...choices,
      file: place.file,
      scene: call,
      id,
      difficulty: difficulty ?? choices.difficulty,
    };
}

/** Absent if the game fails, of which the user has been told. What the game prints would bury the list. */
function bootAndList({ settings, engine }: Launch, files: ProjectFiles): SceneList | undefined {
  try {
    return listScenes(settings, muted(new TerminalHost(files, engine)));
  } catch (error) {
    console.error(`error: ${failureText(toFailure(asScriptError(error)))}`);
    return undefined;
  }
}

export function chooseOrExit(
  { scenes, difficulties }: SceneList,
  practice: Extract<Practice, { query: string }>,
  command: Command,
): SceneList["scenes"][number] {
  return orExit(command, () => chooseByName(scenes, difficulties, practice)[0]);
}
