import { expect, test, vi } from "vitest";
import { Heartbeat } from "../../client/run/heartbeat";

async function beat(heartbeat: Heartbeat, times: number) {
  for (let i = 0; i < times; i++) {
    void heartbeat.beat();
    await new Promise(setImmediate);
  }
}

test("a page that gets its pings and answers none is dead", async () => {
  const onDeath = vi.fn();
  const heartbeat = new Heartbeat(async () => true, onDeath);
  await beat(heartbeat, 8);
  heartbeat.noteAnswer();
  await beat(heartbeat, 8);
  expect(onDeath).not.toHaveBeenCalled();
  await beat(heartbeat, 1);
  expect(onDeath).toHaveBeenCalledOnce();
});

test("a page whose window is out of reach is not, however long that lasts", async () => {
  const onDeath = vi.fn();
  let reconnect: () => void;
  const connected = new Promise<void>((resolve) => (reconnect = resolve));
  const heartbeat = new Heartbeat(() => connected, onDeath);
  await beat(heartbeat, 300);
  reconnect();
  // Its answer comes after the window's.
  await beat(heartbeat, 3);
  expect(onDeath).not.toHaveBeenCalled();
});
