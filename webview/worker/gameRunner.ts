import { GameDriver } from "../../runtime/debug/gameDriver";
import { BYTES_PER_QUAD, type DrawList } from "../../runtime/engine/drawing/drawList";
import type { InputState } from "../../runtime/engine/input/inputState";
import { SCRIPT_ENGINES } from "../../runtime/lua/engines";
import { toFailure } from "../failure";
import { FetchedFiles } from "../files/fetchedFiles";
import type { FileService } from "../files/fileService";
import type { Launch, Outcome } from "../protocol";
import type { WorkerCommand, WorkerEvent } from "./messages";
import { OutputBuffer } from "./outputBuffer";

const STEPS_BETWEEN_RESOURCE_CHECKS = 60;
const MS_BETWEEN_PROGRESS = 100;

/** The worker's side of one run. */
export class GameRunner {
  private readonly output = new OutputBuffer();
  private queue = Promise.resolve();
  /** Present from the start of the run to its end. */
  private driver: GameDriver | undefined;
  private reportedResources = "";
  private progressAt = 0;

  constructor(
    private readonly service: FileService,
    private readonly post: (event: WorkerEvent, transfer?: ArrayBuffer[]) => void,
  ) {}

  enqueue(command: WorkerCommand): void {
    this.queue = this.queue.then(() => this.obey(command)).catch((error: unknown) => this.fail(error));
  }

  private async obey(command: WorkerCommand): Promise<void> {
    if (command.type === "start") await this.start(command.launch);
    else if (!this.driver) return;
    else if (command.type === "step") await this.step(this.driver, command.input, command.spare);
    else await this.finish(this.driver);
  }

  private async start({ engine, settings }: Launch): Promise<void> {
    const files = new FetchedFiles(this.service);
    await files.fetchAhead((done, total) => this.showProgress("Reading scripts", done, total));
    this.post({ type: "progress", progress: { label: "Starting the game" } });
    this.driver = new GameDriver(settings, {
      files,
      createScriptEngine: SCRIPT_ENGINES[engine],
      print: (text) => this.output.add({ text }),
      log: (level, text) => this.output.add({ level, text }),
      now: () => performance.now(),
      replaying: (done, total) => this.showProgress("Catching up", done, total),
    });
  }

  private async step(driver: GameDriver, input: InputState, spare: ArrayBuffer | undefined): Promise<void> {
    const { drawList, ...rest } = await driver.step(input);
    const { frame, objectCount, frameRate, title } = driver.game;
    this.flushOutput();
    if (!this.reportedResources || frame % STEPS_BETWEEN_RESOURCE_CHECKS === 0) this.reportResources(driver);

    const vertices = copyVertices(drawList, spare);
    const status = { frame, objectCount, frameRate, title };
    this.post({ type: "frame", frame: { ...rest, drawList: { ...drawList, vertices } }, status }, [vertices]);
    if (rest.quit) await this.finish(driver);
  }

  private async finish(driver: GameDriver): Promise<void> {
    const outcome: Outcome = {
      reason: "finished",
      frame: driver.game.frame,
      stateHash: driver.game.stateHash(),
    };
    this.reportResources(driver);
    await driver.close();
    this.end(outcome);
  }

  private fail(error: unknown): void {
    if (this.driver) this.reportResources(this.driver);
    this.end({ reason: "failed", failure: toFailure(error) });
  }

  private end(outcome: Outcome): void {
    this.driver = undefined;
    this.flushOutput();
    this.post({ type: "ended", outcome });
  }

  private flushOutput(): void {
    const entries = this.output.take();
    if (entries.length) this.post({ type: "output", entries });
  }

  private reportResources({ game }: GameDriver): void {
    const names = game.resourceNames();
    const text = JSON.stringify(names);
    if (text !== this.reportedResources) this.post({ type: "resources", names });
    this.reportedResources = text;
  }

  private showProgress(label: string, done: number, total: number): void {
    if (performance.now() - this.progressAt < MS_BETWEEN_PROGRESS) return;
    this.progressAt = performance.now();
    this.post({ type: "progress", progress: { label, fraction: total ? done / total : 0 } });
  }
}

/** The engine keeps its own buffer, so the page gets a copy. Room to spare lets the copy be used again. */
function copyVertices({ vertices, quadCount }: DrawList, spare: ArrayBuffer | undefined): ArrayBuffer {
  const used = new Uint8Array(vertices, 0, quadCount * BYTES_PER_QUAD);
  const copy = spare && spare.byteLength >= used.length ? spare : new ArrayBuffer(used.length * 2);
  new Uint8Array(copy).set(used);
  return copy;
}
