import { Game } from "../../engine/game";
import type { Frame, GameHost, RunSettings } from "../../engine/gameTypes";
import { ScriptError } from "../../lua/errors";
import type { Pausable } from "../../lua/scriptDebugger";
import type { Breakpoints } from "../debugger/breakpoints";
import type { DebuggerEdits } from "../debugger/debuggerEdits";
import { NotFetched } from "../errors";
import { AssetLedger } from "../frames/assetSet";
import type { FrameRecord } from "../frames/frameRecord";
import { objectIndexContextOf, ObjectIndexWriter } from "../frames/objectIndex";
import { TargetLedger } from "../frames/targetLedger";
import type { Edit, EditList } from "./edits";
import type { InputLog } from "./inputLog";

/** With the project's files, this decides a run. */
export interface RunInputs {
  settings: RunSettings;
  inputs: InputLog;
  edits: Edit[];
  /** Present under the debugger. */
  debuggerEdits?: DebuggerEdits;
  /** Present under the debugger. They count their hits in every game, so that the counts rewind with it. */
  breakpoints?: Breakpoints;
}

/** A debugger, as a running frame sees it. Either promise may reject, to abandon the frame. */
export interface StopHandler {
  beforeFrame(game: Game): void;
  stopped(game: Game): Promise<void>;
  failed(game: Game, error: ScriptError): Promise<void>;
  /** The game lacks a file. Another will run its statements again, and go on from there. */
  interrupted(game: Game): void;
}

/** What is to come of a frame. */
interface StepOptions {
  /** If not, its moment has no true picture and no objects, unless it is the game's last. */
  isShown: boolean;
  /** Memory in which to make its bulk. */
  room?: Uint8Array<ArrayBuffer>;
}

const NO_BYTES = new Uint8Array(0);

/** One game on its way through a run. If a step throws, it is of no further use. */
export class GameInstance {
  readonly game: Game;
  /** The frames completed. */
  frame = 0;
  /** How long the last of them took. */
  milliseconds = 0;
  private readonly assetLedger = new AssetLedger();
  private readonly targetLedger = new TargetLedger();
  private readonly objectIndexWriter = new ObjectIndexWriter();

  constructor(
    private readonly runInputs: RunInputs,
    private readonly edits: EditList,
    private readonly host: GameHost,
  ) {
    this.game = new Game(runInputs.settings, host);
  }

  /** Runs the next frame, and the edits that follow it. The first includes the boot. */
  async step(stepOptions: StepOptions, stopHandler?: StopHandler): Promise<FrameRecord> {
    const { game } = this;
    if (game.script.debugger) game.script.debugger.isEnabled = stopHandler !== undefined;
    this.runInputs.breakpoints?.install(game);
    stopHandler?.beforeFrame(game);
    this.runInputs.debuggerEdits?.beforeFrame(game, this.frame + 1);
    if (this.frame === 0) await this.supervise(game.bootPausably(), stopHandler);
    this.milliseconds = 0;
    const { painter } = game.world;
    painter.isUnseen = !stepOptions.isShown;
    painter.drawInto(stepOptions.room);
    const frame = await this.supervise(
      game.stepPausably(this.runInputs.inputs.at(this.frame + 1)),
      stopHandler,
    );

    game.world.pool.profilerHooks?.finishFrame(this.milliseconds);
    const frameRecord = this.toFrameRecord(frame, stepOptions);
    painter.drawInto();
    this.runInputs.debuggerEdits?.afterFrame(game);
    this.edits.replay(game);
    this.frame++;
    return frameRecord;
  }

  private async supervise<Result>(
    work: Pausable<Result>,
    stopHandler: StopHandler | undefined,
  ): Promise<Result> {
    try {
      for (;;) {
        const start = this.host.now();
        const step = work.next();
        this.milliseconds += this.host.now() - start;
        if (step.done) return step.value;
        await stopHandler?.stopped(this.game);
      }
    } catch (error) {
      if (error instanceof ScriptError) await stopHandler?.failed(this.game, error);
      if (error instanceof NotFetched) stopHandler?.interrupted(this.game);
      throw error;
    }
  }

  private toFrameRecord(
    { assets, drawList: list, voices, quit }: Frame,
    { isShown, room }: StepOptions,
  ): FrameRecord {
    const { world, objectCount, frameRate, title } = this.game;
    const { width, height, commands, quadCount } = list;
    const drawList = { width, height, commands, quadCount };
    const vertices = world.painter.verticesOf(drawList);
    const objectIndex =
      isShown || quit ? this.objectIndexWriter.take(this.game, room?.subarray(vertices.length)) : undefined;
    const bulk = {
      vertices,
      objects: objectIndex?.bytes ?? NO_BYTES,
      laserNodes: objectIndex?.laserNodes ?? NO_BYTES,
    };
    const assetSet = this.assetLedger.next(assets);
    return {
      voices,
      quit,
      frame: this.frame + 1,
      objectCount,
      frameRate,
      title,
      assets: assetSet,
      targets: this.targetLedger.next(commands, vertices, assets, assetSet),
      drawList,
      bulk,
      objectIndexContext: objectIndexContextOf(this.game),
    };
  }
}
