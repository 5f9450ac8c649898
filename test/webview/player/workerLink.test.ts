import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { connect } from "../../../protocol/rpc";
import { WorkerLink } from "../../../webview/player/workerLink";

beforeEach(() => void vi.useFakeTimers({ toFake: ["setInterval", "clearInterval", "setTimeout"] }));
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** A run whose worker never answers Stop. The page's thread loses the CPU for `preemptedMs` after each millisecond. */
async function stopped(preemptedMs: number, files = {}) {
  let [time, readings] = [0, 0];
  vi.spyOn(performance, "now").mockImplementation(() => (time += ++readings % 2 ? 1 : preemptedMs));
  const worker = { postMessage: vi.fn(), onmessage: undefined };
  const giveBack = vi.fn();
  const link = new WorkerLink({ take: async () => worker, giveBack }, {}, files);
  await vi.advanceTimersByTimeAsync(0);
  void link.stop();
  const isCutOffAfter = async (ms: number) => {
    await vi.advanceTimersByTimeAsync(ms);
    return giveBack.mock.calls.length > 0;
  };
  return { worker, isCutOffAfter };
}

test.each([
  ["an idle machine", 0, 1000],
  ["a fifth of a core", 4, 5000],
])("GameExit has one second of work on %s", async (_, preemptedMs, allowedMs) => {
  const { isCutOffAfter } = await stopped(preemptedMs);
  expect(await isCutOffAfter(allowedMs - 1)).toBe(false);
  expect(await isCutOffAfter(251)).toBe(true);
});

test("GameExit's wait for a file does not count", async () => {
  const read = () => new Promise((resolve) => setTimeout(resolve, 3000, [null]));
  const { worker, isCutOffAfter } = await stopped(0, { read });
  void connect((data) => worker.onmessage({ data }), {}).call.files.read(["a"]);
  expect(await isCutOffAfter(3500)).toBe(false);
  expect(await isCutOffAfter(750)).toBe(true);
});
