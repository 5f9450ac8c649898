import { Game } from "../../engine/game";
import type { Frame, GameHost, RunSettings } from "../../engine/gameTypes";
import type { InputState } from "../../engine/input/inputState";
import type { ProfilerHooks } from "../../engine/objects/passes/pass";
import { ScriptError } from "../../lua/errors";
import type { Pausable } from "../../lua/scriptDebugger";
import type { Snapshot as GameSnapshot } from "../../state/snapshot";
import type { Breakpoints, HitCounts } from "../debugger/breakpoints";
import type { DebuggerEdits } from "../debugger/debuggerEdits";
import { NotFetched } from "../errors";
import { AssetLedger } from "../frames/assetSet";
import type { FrameRecord } from "../frames/frameRecord";
import { objectIndexContextOf, ObjectIndexWriter } from "../frames/objectIndex";
import { passBytesBeyond, TargetLedger, type TargetSnapshot } from "../frames/targetLedger";
import { forgetClassLabels } from "../values/classNames";
import type { Edit, EditList } from "./edits";
import type { InputLog } from "./inputLog";
import type { OutputLog } from "./outputLog";
import type { StoredSnapshot } from "./snapshotStore";

/** With the project's files, this decides a run. */
export interface RunInputs {
  settings: RunSettings;
  inputs: InputLog;
  edits: Edit[];
  /** Present under the debugger. */
  debuggerEdits?: DebuggerEdits;
  /** Present under the debugger. They count their hits in replays too, and the counts rewind with the game. */
  breakpoints?: Breakpoints;
}

/** A debugger, as a running frame sees it. Either promise may reject, to abandon the frame. */
export interface StopHandler {
  beforeFrame(game: Game): void;
  stopped(game: Game): Promise<void>;
  failed(game: Game, error: ScriptError): Promise<void>;
  /** The game lacks a file. It will run its statements again, and go on from there. */
  interrupted(game: Game): void;
}

/** A game between two frames, with all that the session has worked out from its earlier frames. */
export interface Snapshot extends StoredSnapshot {
  game: GameSnapshot;
  assets: AssetLedger;
  targets: TargetSnapshot;
  outputCount: number;
  /** Present under the debugger. */
  hitCounts: HitCounts | undefined;
}

export function bytesBeyond({ game, targets }: Snapshot, earlier: Snapshot): number {
  return game.bytesBeyond(earlier.game) + passBytesBeyond(targets, earlier.targets);
}

interface StepOptions {
  input: InputState;
  /** If not, its record has no true picture and no objects, unless it is the game's last. */
  isShown: boolean;
  /** Memory in which to make its bulk. */
  room?: Uint8Array<ArrayBuffer>;
  profiler?: ProfilerHooks;
  stopHandler?: StopHandler;
  onBooted?(): void;
}

const NO_BYTES = new Uint8Array(0);

/** The live game of a timeline. It turns frames into records, and can be put back to any of its snapshots. */
export class GameInstance {
  readonly game: Game;
  /** The frames completed. */
  frame = 0;
  /** The most that `frame` has been. */
  furthestFrame = 0;
  /** How long the last frame took. */
  milliseconds = 0;
  isBooted = false;
  /** False from when a step throws, or the game otherwise leaves the run, until it is restored. */
  isValid = true;
  private assetLedger = new AssetLedger();
  private readonly targetLedger = new TargetLedger();
  private readonly objectIndexWriter = new ObjectIndexWriter();

  constructor(
    private readonly runInputs: RunInputs,
    private readonly edits: EditList,
    private readonly output: OutputLog,
    private readonly host: GameHost,
  ) {
    output.made = 0;
    runInputs.breakpoints?.restore(undefined);
    this.game = new Game(runInputs.settings, host);
  }

  /** @param previous the last snapshot before this one, with which it shares what has not changed */
  snapshot(previous: Snapshot | undefined): Snapshot {
    const game = this.game.snapshot(previous?.game);
    const targets = this.targetLedger.snapshot();
    return {
      frame: this.frame,
      bytes: game.bytes + passBytesBeyond(targets, previous?.targets),
      totalBytes: game.totalBytes + passBytesBeyond(targets, undefined),
      game,
      assets: this.assetLedger.copy(),
      targets,
      outputCount: this.output.made,
      hitCounts: this.runInputs.breakpoints?.countsIn(this.game),
    };
  }

  restore(snapshot: Snapshot): void {
    const { game } = this;
    game.restore(snapshot.game);
    game.script.setFrame(snapshot.frame);
    game.script.debugger?.stopAt(undefined);
    this.frame = snapshot.frame;
    this.isValid = true;
    this.assetLedger = snapshot.assets.copy();
    this.targetLedger.restore(snapshot.targets);
    this.output.made = snapshot.outputCount;
    this.runInputs.breakpoints?.restore(snapshot.hitCounts);
    this.forgetListings();
    forgetClassLabels(game);
  }

  /** No function that differs may have run yet. The snapshots then have the new code too. */
  replaceScripts(sources: ReadonlyMap<string, string>): void {
    for (const [file, source] of sources) this.game.script.replaceChunk(file, source);
    this.forgetListings();
    forgetClassLabels(this.game);
  }

  /** Files may have come or gone since the game last looked. */
  forgetListings(): void {
    this.game.world.files.directory.saveLayer.forgetListings();
  }

  /** Runs the next frame, and the edits that follow it. The first includes the boot. */
  async step(options: StepOptions): Promise<FrameRecord> {
    try {
      return await this.run(options);
    } catch (error) {
      this.isValid = false;
      throw error;
    } finally {
      this.game.world.painter.drawInto();
      this.game.world.pool.profilerHooks = undefined;
    }
  }

  private async run(options: StepOptions): Promise<FrameRecord> {
    const { game } = this;
    const { stopHandler, profiler } = options;
    const { painter, pool } = game.world;
    if (game.script.debugger) game.script.debugger.isEnabled = stopHandler !== undefined;
    this.runInputs.breakpoints?.install(game);
    stopHandler?.beforeFrame(game);
    this.runInputs.debuggerEdits?.beforeFrame(game, this.frame + 1);
    if (!this.isBooted) {
      await this.supervise(game.bootPausably(), stopHandler);
      this.isBooted = true;
      options.onBooted?.();
    }
    this.milliseconds = 0;
    painter.isUnseen = !options.isShown;
    painter.drawInto(options.room);
    pool.profilerHooks = profiler;
    game.script.setFrame(this.frame + 1);
    const frame = await this.supervise(game.stepPausably(options.input), stopHandler);

    profiler?.finishFrame(this.milliseconds);
    const frameRecord = this.toFrameRecord(frame, options);
    this.runInputs.debuggerEdits?.afterFrame(game);
    this.edits.replay(game);
    this.furthestFrame = Math.max(this.furthestFrame, ++this.frame);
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
    { assets, drawList: list, voices, wantsText, quit }: Frame,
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
      wantsText,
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
