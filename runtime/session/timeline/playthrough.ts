import { Game } from "../../engine/game";
import type { Frame, GameHost, RunSettings } from "../../engine/gameTypes";
import { ScriptError } from "../../lua/errors";
import type { Pausable } from "../../lua/scriptDebugger";
import type { Amendments } from "../debugger/amendments";
import type { Breakpoints } from "../debugger/breakpoints";
import { NotFetched } from "../errors";
import { AssetLedger } from "../frames/assetSet";
import { censusNotesOf, CensusTaker } from "../frames/census";
import type { Moment } from "../frames/moment";
import { TargetLedger } from "../frames/targetLedger";
import type { Edit, EditList } from "./edits";
import type { InputLog } from "./inputLog";

/** With the project's files, this decides a run. */
export interface Course {
  settings: RunSettings;
  inputs: InputLog;
  edits: Edit[];
  /** Present under the debugger. */
  amendments?: Amendments;
  /** Present under the debugger. They count their hits in every game, so that the counts rewind with it. */
  breakpoints?: Breakpoints;
}

/** A debugger, as a running frame sees it. Either promise may reject, to abandon the frame. */
export interface Supervisor {
  beforeFrame(game: Game): void;
  stopped(game: Game): Promise<void>;
  failed(game: Game, error: ScriptError): Promise<void>;
  /** The game lacks a file. Another will run its statements again, and go on from there. */
  interrupted(game: Game): void;
}

/** What is to come of a frame. */
interface Destiny {
  /** If not, its moment has no true picture and no objects, unless it is the game's last. */
  isShown: boolean;
  /** Memory in which to make its bulk. */
  room?: Uint8Array<ArrayBuffer>;
}

const NO_BYTES = new Uint8Array(0);

/** One game on its way along a course. If a step throws, it is of no further use. */
export class Playthrough {
  readonly game: Game;
  /** The frames completed. */
  frame = 0;
  /** How long the last of them took. */
  milliseconds = 0;
  private readonly assetLedger = new AssetLedger();
  private readonly targetLedger = new TargetLedger();
  private readonly censusTaker = new CensusTaker();

  constructor(
    private readonly course: Course,
    private readonly edits: EditList,
    private readonly host: GameHost,
  ) {
    this.game = new Game(course.settings, host);
  }

  /** Runs the next frame, and the edits that follow it. The first includes the boot. */
  async step(destiny: Destiny, supervisor?: Supervisor): Promise<Moment> {
    const { game } = this;
    if (game.script.debugger) game.script.debugger.isEnabled = supervisor !== undefined;
    this.course.breakpoints?.install(game);
    supervisor?.beforeFrame(game);
    this.course.amendments?.beforeFrame(game, this.frame + 1);
    if (this.frame === 0) await this.supervise(game.bootPausably(), supervisor);
    this.milliseconds = 0;
    const { painter } = game.engine;
    painter.isUnseen = !destiny.isShown;
    painter.drawInto(destiny.room);
    const frame = await this.supervise(game.stepPausably(this.course.inputs.at(this.frame + 1)), supervisor);

    game.engine.pool.meter?.finishFrame(this.milliseconds);
    const moment = this.toMoment(frame, destiny);
    painter.drawInto();
    this.course.amendments?.afterFrame(game);
    this.edits.replay(game);
    this.frame++;
    return moment;
  }

  private async supervise<Result>(
    work: Pausable<Result>,
    supervisor: Supervisor | undefined,
  ): Promise<Result> {
    try {
      for (;;) {
        const start = this.host.now();
        const step = work.next();
        this.milliseconds += this.host.now() - start;
        if (step.done) return step.value;
        await supervisor?.stopped(this.game);
      }
    } catch (error) {
      if (error instanceof ScriptError) await supervisor?.failed(this.game, error);
      if (error instanceof NotFetched) supervisor?.interrupted(this.game);
      throw error;
    }
  }

  private toMoment({ assets, drawList: list, voices, quit }: Frame, { isShown, room }: Destiny): Moment {
    const { engine, objectCount, frameRate, title } = this.game;
    const { width, height, commands, quadCount } = list;
    const drawList = { width, height, commands, quadCount };
    const vertices = engine.painter.verticesOf(drawList);
    const census =
      isShown || quit ? this.censusTaker.take(this.game, room?.subarray(vertices.length)) : undefined;
    const bulk = { vertices, objects: census?.bytes ?? NO_BYTES, laserNodes: census?.laserNodes ?? NO_BYTES };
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
      censusNotes: censusNotesOf(this.game),
    };
  }
}
