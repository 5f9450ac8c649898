// The worker of an exported game. It steps the game directly, with no session and no timeline.

import { setTranslation, type Translation } from "../../../l10n";
import { toFailure } from "../../../protocol/output";
import type { Outcome } from "../../../protocol/player";
import type { SiteLaunch } from "../../../protocol/site";
import { Game } from "../../../runtime/engine/game";
import type { InputState } from "../../../runtime/engine/input/inputState";
import { hashQuickParts } from "../../../runtime/engine/stateHash";
import { createCompiledEngine } from "../../../runtime/lua/backends/compiled";
import { FramePacker } from "../../worker/framePacker";
import type { RunnerHost } from "../../worker/gameRunner";
import { MemoryGuard } from "../../worker/memoryGuard";
import { RunReporter } from "../../worker/runReporter";
import { type Runner, serveRuns } from "../../worker/serveRuns";
import { SiteFiles } from "./siteFiles";

class SiteRunner implements Runner {
  readonly frames = new FramePacker();
  private readonly reporter: RunReporter;
  private readonly memory = new MemoryGuard();
  /** Present from the start of the run to its end. */
  private game: Game | undefined;
  private workMs = 0;

  constructor(private readonly host: Pick<RunnerHost, "events" | "sendFrame">) {
    this.reporter = new RunReporter(host.events);
  }

  start(launch: SiteLaunch, translation: Translation): void {
    const { reporter, memory } = this;
    setTranslation(translation);
    const files = new SiteFiles(launch, (progress) => reporter.events.progress(progress));
    // scripts/siteBundles.ts has the engine's largest data read through this.
    Object.assign(globalThis, { luastgEngineFile: (name: string) => files.engineFile(name) });
    reporter.followSaves(launch.settings.saves ?? []);
    this.game = new Game(launch.settings, {
      files,
      createScriptEngine: (options) =>
        createCompiledEngine({
          ...options,
          watchdog: (bytesTaken) => options.watchdog?.(bytesTaken) ?? memory.complaint,
        }),
      print: (text) => reporter.output.add({ text }),
      log: (level, text) => reporter.output.add({ level, text }),
      now: () => reporter.now() - files.waitedMs,
    });
    this.withGame((game) => game.boot());
    reporter.events.progress(undefined);
  }

  async step(input: InputState): Promise<void> {
    this.withGame((game) => {
      const start = performance.now();
      const frame = game.step(input);
      const { world, script, objectCount, frameRate, title } = game;
      this.host.sendFrame({
        frame: {
          ...frame,
          drawList: this.frames.pack(frame.drawList, world.painter.verticesOf(frame.drawList)),
        },
        status: { frame: game.frame, objectCount, frameRate, title },
        // The editor takes these in a replay. Here the page must have them even if this thread never answers again.
        checks: { ...hashQuickParts(world, script.globals) },
      });
      this.reporter.flushOutput();
      this.reporter.saves?.note(game.saves);
      this.memory.check({ script, workMs: (this.workMs += performance.now() - start) });
      if (this.memory.complaint) throw new Error(this.memory.complaint);
      if (frame.quit) this.close();
    });
  }

  close(): void {
    this.withGame((game) => this.end({ reason: "finished", frame: game.frame, stateHash: game.stateHash() }));
  }

  stop(): void {
    this.end({ reason: "stopped" });
  }

  readonly reload = async (): Promise<undefined> => undefined;
  readonly past = async (): Promise<undefined> => undefined;

  private withGame(act: (game: Game) => void): void {
    try {
      if (this.game) act(this.game);
    } catch (error) {
      this.end({ reason: "failed", failure: toFailure(error) });
    }
  }

  /** As in the real engine, `GameExit` runs even after an error. */
  private end(outcome: Outcome): void {
    const { game, reporter } = this;
    this.game = undefined;
    try {
      game?.close();
    } catch (error) {
      reporter.output.add({ level: "error", text: toFailure(error).message });
    }
    if (game) reporter.saves?.note(game.saves);
    reporter.saves?.flush();
    reporter.events.ended(outcome);
  }
}

serveRuns((host) => new SiteRunner(host));
