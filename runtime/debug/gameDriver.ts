import { Game } from "../engine/game";
import type { Frame, GameHost, RunSettings } from "../engine/gameTypes";
import type { InputState } from "../engine/input/inputState";
import { InputLog } from "./inputLog";

/** Thrown by `ProjectFiles` for something that the host has yet to fetch. */
export class NotFetched extends Error {
  constructor(
    path: string,
    readonly fetch: () => Promise<void>,
  ) {
    super(`'${path}' has not been fetched`);
  }
}

export interface DriverHost extends GameHost {
  /** Called for each step that is run again. */
  replaying(done: number, total: number): void;
}

/**
 * Runs a game on files that arrive on demand. A script cannot wait for one, so the game is dropped, the
 * file fetched, and a new game brought to the same point with the same input. To the caller it is one
 * unbroken run: no frame, asset event or line of output comes twice.
 */
export class GameDriver {
  private readonly inputs = new InputLog();
  private current: Game;
  private upToDate = false;
  /** How many prints and log entries the host has had. */
  private outputCount = 0;

  constructor(
    private readonly settings: RunSettings,
    private readonly host: DriverHost,
  ) {
    this.current = this.createGame();
  }

  /** For looking at. Any step may replace it. */
  get game(): Game {
    return this.current;
  }

  /** The first step boots the game. Wait for each before the next. */
  async step(input: InputState): Promise<Frame> {
    const frame = await this.withFiles(() => this.current.step(input));
    this.inputs.append(input);
    return frame;
  }

  close(): Promise<void> {
    return this.withFiles(() => this.current.close());
  }

  private async withFiles<Result>(action: () => Result): Promise<Result> {
    for (;;) {
      try {
        if (!this.upToDate) this.catchUp();
        return action();
      } catch (error) {
        if (!(error instanceof NotFetched)) throw error;
        await error.fetch();
        this.current = this.createGame();
        this.upToDate = false;
      }
    }
  }

  private catchUp(): void {
    this.upToDate = true;
    this.current.boot();
    let done = 0;
    for (const input of this.inputs) {
      this.host.replaying(done++, this.inputs.length);
      this.current.step(input);
    }
  }

  private createGame(): Game {
    const { host } = this;
    let written = 0;
    const isNew = (): boolean => {
      if (++written <= this.outputCount) return false;
      this.outputCount = written;
      return true;
    };
    return new Game(this.settings, {
      ...host,
      print: (text) => {
        if (isNew()) host.print(text);
      },
      log: (level, message) => {
        if (isNew()) host.log(level, message);
      },
    });
  }
}
