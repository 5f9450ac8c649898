import { fromText, toBytes, toText } from "../../files/bytes";
import { BadFile } from "../../files/reader";
import { isSameGame, parseReplayFile, type ReplayFile } from "../../formats/thlibReplay";
import { ScriptError } from "../../lua/errors";
import { callPausably, type Pausable } from "../../lua/scriptDebugger";
import type { ScriptEngine } from "../../lua/scriptEngine";
import type { LuaTable, LuaValue } from "../../lua/values/values";
import source from "../../scripts/engine/gameReplay.lua";
import { defineFields } from "../../state/layouts";
import { runBuiltin } from "../bindings/common/builtinScripts";
import { toRecord } from "../bindings/common/records";
import type { GameReplay } from "../gameTypes";
import type { World } from "../world";

/** Where the game finds the file. THlib for Plus opens only names that its code page can spell. */
const PATH_IN_GAME = "lstg-game-replay.rep";

/** The fields of `lstg.var` that every THlib carries from one stage to the next, besides the score. */
export const CARRIED_VARIABLES = ["lifeleft", "bomb", "power"] as const;

/** How far the game has come with a stage of the replay. */
export interface PlayedStage {
  /** How many it has read. */
  inputs: number;
  score: number;
  variables: Partial<Record<string, number>>;
  /** `left` if the game ended the stage itself. Absent while the stage is playing. */
  ending?: "left" | "gameOver" | "outOfInputs" | "stalled";
}

/** Has a game's own THlib play a `.rep` file, and notes how each stage went. */
export class ReplayPlayback {
  readonly file: ReplayFile;
  readonly played: PlayedStage[] = [];
  /** The frame in which the last stage ended. */
  lastFrame: number | undefined;
  private afterFrame: LuaValue;

  constructor(
    private readonly script: ScriptEngine,
    private readonly world: World,
    readonly replay: GameReplay,
  ) {
    this.file = parseOrFail(replay);
    const { stages, gameName } = this.file;
    const records = script.createTable();
    for (const [i, { name, inputs }] of stages.entries())
      records.set(i + 1, toRecord(script, { name: fromText(name), inputs }));
    runBuiltin(
      script,
      { name: "gameReplay", source },
      {
        afterEachFrame: [1, (callback) => void (this.afterFrame = callback)],
        writeFile: [0, () => this.writeFile()],
        note: [2, (index, progress) => this.note(index as number, progress as LuaTable)],
        isOfGame: [1, (name) => isSameGame(toText(name as string), gameName)],
        warn: [1, (message) => world.reporter.log("warning", toText(message as string))],
      },
      {
        stages: records,
        fileName: fromText(replay.name),
        gameName: fromText(gameName),
        isModChosen: world.settings.mod !== undefined,
      },
    );
  }

  get isOver(): boolean {
    return this.lastFrame !== undefined;
  }

  *finishFrame(): Pausable<void> {
    if (!this.isOver) yield* callPausably(this.script, this.afterFrame);
  }

  private writeFile(): string {
    const failure = this.world.files.directory.write(PATH_IN_GAME, this.replay.contents);
    if (failure) throw new ScriptError(`${this.replay.name} cannot be given to the game: ${failure.reason}.`);
    return PATH_IN_GAME;
  }

  private note(index: number, progress: LuaTable): undefined {
    const ending = progress.get("ending") as PlayedStage["ending"];
    const { score = 0, ...variables } = Object.fromEntries(
      ["score", ...CARRIED_VARIABLES].map((name) => [name, finiteNumber(progress.get(name))]),
    );
    // THlib stores the whole part.
    this.played[index - 1] = {
      inputs: progress.get("inputs") as number,
      score: Math.floor(score),
      variables,
      ending,
    };
    if (ending && index === this.file.stages.length) this.lastFrame = this.world.clock.frame;
  }
}

defineFields(ReplayPlayback, { skipped: ["file", "replay"] });

function finiteNumber(value: LuaValue): number | undefined {
  return typeof value === "number" && Number.isFinite(value) ? value : undefined;
}

/** A recording may hold anything. */
function parseOrFail({ name, contents }: GameReplay): ReplayFile {
  try {
    return parseReplayFile(toBytes(contents));
  } catch (error) {
    throw error instanceof BadFile
      ? new ScriptError(`The replay ${name} is damaged: ${error.message}.`)
      : error;
  }
}
