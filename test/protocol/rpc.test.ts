import { expect, test } from "vitest";
import { connect } from "../../protocol/rpc";

/** Two ends that exchange JSON, as VS Code's webviews do. */
function connectTo(services) {
  const near = connect((message) => far.receive(JSON.parse(JSON.stringify(message))), {});
  const far = connect((message) => near.receive(JSON.parse(JSON.stringify(message))), services);
  return near;
}

test("two services may have a method of the same name", async () => {
  const { call } = connectTo({ game: { name: () => "game" }, exporter: { name: () => "exporter" } });
  expect([await call.game.name(), await call.exporter.name()]).toEqual(["game", "exporter"]);
});

test("undefined arguments and errors survive JSON", async () => {
  const { call } = connectTo({
    game: { kinds: (a, b) => [typeof a, typeof b], fail: () => Promise.reject(new Error("No such frame.")) },
  });
  expect(await call.game.kinds(undefined, 1)).toEqual(["undefined", "number"]);
  await expect(call.game.fail()).rejects.toThrow("No such frame.");
});

test("calls and notifications keep their order", async () => {
  const heard = [];
  const { call, notify } = connectTo({ log: { add: (entry) => void heard.push(entry) } });
  const first = call.log.add(1);
  notify.log.add(2);
  await Promise.all([first, call.log.add(3)]);
  expect(heard).toEqual([1, 2, 3]);
});

test("a call rejects if its service is absent, or the other end goes", async () => {
  const connection = connectTo({ game: undefined, page: { wait: () => new Promise(() => undefined) } });
  await expect(connection.call.game.goTo(1)).rejects.toThrow("No game is running.");
  const waiting = connection.call.page.wait();
  connection.rejectPending();
  await expect(waiting).rejects.toThrow("No game is running.");
});
