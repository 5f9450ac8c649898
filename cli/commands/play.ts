import type { Command } from "commander";
import { startPlayServer } from "../../host/browser/playServer";
import { savesSettled, type SaveStore } from "../../host/disk/saveStore";
import { ProjectService } from "../../host/project/projectService";
import { failureText, outputText } from "../../protocol/output";
import type { Failure, Launch, OutputEntry, PlayerEvents } from "../../protocol/player";
import type { SaveChange } from "../../runtime/files/saves";
import { addGameOptions, findGame, type GameOptions, storeSaves, wholeNumber } from "../options/gameOptions";
import { Interruption } from "../terminal/interruption";
import { STDERR, STDOUT, writeText } from "../terminal/standardStreams";
import { pinScene } from "./list";

export function addPlayCommand(program: Command): void {
  const command = program
    .command("play")
    .description("Serve a project or sketch to a browser on this machine.");
  addGameOptions(command)
    .option("--port <port>", "the port to listen on (default: any that is free)", wholeNumber(0, 65535))
    .action(async (path: string, options: GameOptions & { port?: number }) => {
      const { files, launch, store } = findGame(path, options, command);
      pinScene(launch, files, command);
      const { port = 0 } = options;
      const listener: Partial<PlayerEvents> = {
        output: (entries) => entries.forEach(write),
        failure: writeFailure,
        ended: (outcome) => outcome.reason === "failed" && writeFailure(outcome.failure),
        saved: (changes) => store && void keep(changes, store, launch),
      };
      const server = await startPlayServer({
        launch,
        files: new ProjectService(files),
        port,
        listener,
      }).catch((error: Error) => command.error(`error: cannot listen on port ${port} (${error.message})`));
      // The saves that have arrived are stored first.
      const { signal } = new Interruption({ catchesSignals: store !== undefined });
      signal.addEventListener("abort", () =>
        setImmediate(() => void savesSettled().then(() => process.exit(signal.reason))),
      );
      console.error(`Play ${launch.name} at ${server.url} (Ctrl+C stops the server)`);
    });
}

/** Stores what the game has written, and gives it to the next restart. */
async function keep(changes: SaveChange[], store: SaveStore, launch: Launch): Promise<void> {
  try {
    await storeSaves(store, changes);
    launch.settings.saves = store.load();
  } catch (error) {
    write({ level: "error", text: `The game's saves were not stored. ${(error as Error).message}` });
  }
}

function writeFailure(failure: Failure | undefined): void {
  if (failure) write({ level: "error", text: failureText(failure) });
}

function write(entry: OutputEntry): void {
  writeText(entry.level ? STDERR : STDOUT, outputText(entry));
}
