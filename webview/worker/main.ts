import { ChunkCache } from "../../runtime/lua/chunkCache";
import { GameRunner, type WorkerCache } from "./gameRunner";
import { serveRuns } from "./serveRuns";

const workerCache: WorkerCache = {
  missedFiles: { packs: new Set(), files: new Set() },
  chunkCache: new ChunkCache(),
};
serveRuns((host) => new GameRunner({ ...host, workerCache }));
