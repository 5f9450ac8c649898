import { once } from "node:events";
import { symlinkSync, writeFileSync } from "node:fs";
import { request, Server } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { strToU8, zipSync } from "fflate";
import { describe, expect, it, vi } from "vitest";
import { type PlayOptions, startPlayServer } from "../../host/browser/playServer";
import { splitFiles } from "../../protocol/files/fileService";
import { lstgPlay, messagesOf } from "../support/browser/lstgPlay";
import { temporaryFolder } from "../support/temporaryFolder";
import { lstgInProcess } from "./inProcess";

const FILES = {
  "game/main.lua": "function FrameFunc() end",
  "game/数据/a b.txt": "inside",
  "outside/secret.txt": "outside",
  "outside/secret.zip": zipSync({ a: strToU8("outside") }),
};

async function serve() {
  const folder = temporaryFolder(FILES);
  const { url } = await lstgPlay(join(folder, "game"));
  async function get(route: string, path = "", headers = {}) {
    const [response] = await once(
      request(`${url}${route}?${new URLSearchParams({ path })}`, { headers }).end(),
      "response",
    );
    return { status: response.statusCode, body: await text(response) };
  }
  return { folder, url, get };
}

function post(url: string, send: (connection) => void) {
  return fetch(`${url}rpc`, { method: "POST", body: JSON.stringify(messagesOf(send)) });
}

async function resultOf(url: string, send: (connection) => void) {
  return (await (await post(url, send)).json())[0].rpc.r;
}

describe("lstg play", () => {
  it("serves the player and the project on loopback", async () => {
    const { url, get } = await serve();
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect((await get("")).body).toContain("<canvas");
    expect(await get("file", "数据/a b.txt")).toEqual({ status: 200, body: "inside" });
  });

  it("listens on loopback alone", async () => {
    const listen = vi.spyOn(Server.prototype, "listen");
    const server = await startPlayServer({ port: 0 } as PlayOptions);
    const address = (listen.mock.contexts[0] as Server).address();
    server.close();
    listen.mockRestore();
    expect(address).toMatchObject({ address: "127.0.0.1" });
  });

  it.each(["a path", "a link"])("serves nothing outside the project by %s", async (by) => {
    const { folder, url, get } = await serve();
    const outside = join(folder, "outside");
    if (by === "a link") symlinkSync(outside, join(folder, "game/link"), "junction");
    const paths = by === "a link" ? ["link"] : ["../outside", "..\\outside", "数据/../../outside", outside];
    for (const path of paths) {
      expect((await get("file", `${path}/secret.txt`)).status).toBe(404);
      expect(JSON.stringify(await resultOf(url, ({ call }) => call.files.index(path)))).not.toContain(
        "secret",
      );
      expect(await resultOf(url, ({ call }) => call.files.indexPack(`${path}/secret.zip`))).toBeNull();
      const body = JSON.stringify([`${path}/secret.txt`, `${path}/secret.zip/a`, "数据/a b.txt"]);
      const batch = await fetch(`${url}files`, { method: "POST", body });
      expect(splitFiles(new Uint8Array(await batch.arrayBuffer()))).toEqual([null, null, strToU8("inside")]);
    }
    expect((await get("dist/cli.js")).status).toBe(404);
  });

  it("refuses other hosts and origins, and outlives a malformed request", async () => {
    const { url, get } = await serve();
    const strangers = [
      { host: "other.test" },
      { host: "localhost.other.test" },
      { origin: "http://other.test" },
      { origin: "null" },
      { "sec-fetch-site": "cross-site" },
      { "sec-fetch-site": "same-site" },
    ];
    for (const route of ["file", "files", "rpc", "dist/worker.js"]) {
      for (const headers of strangers) expect((await get(route, "main.lua", headers)).status).toBe(403);
    }
    for (const body of ["{", "7", JSON.stringify(messagesOf(({ notify }) => notify.events.output()))]) {
      expect((await fetch(`${url}rpc`, { method: "POST", body })).status).toBe(400);
    }
    expect((await get("")).status).toBe(200);
  });

  it("says when the saves cannot be stored, and still restarts", async () => {
    const folder = temporaryFolder(FILES);
    const served = await lstgPlay(join(folder, "game"), "--saves", join(folder, "saves"));
    writeFileSync(join(folder, "saves"), "a file in the folder's place");
    const changes = [{ kind: "file", path: "score", contents: "7" }];
    const launch = await resultOf(served.url, ({ notify, call }) => {
      notify.events.saved(changes);
      void call.server.launch();
    });
    expect(launch).toMatchObject({ name: "game" });
    await expect.poll(() => served.stderr).toContain("error: The game's saves were not stored.");
  });

  it("explains a path that is no game, and a port that is taken", async () => {
    const { folder, url } = await serve();
    expect(await lstgInProcess(["play", join(folder, "outside")])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("outside"),
    });
    const { port } = new URL(url);
    expect(await lstgInProcess(["play", join(folder, "game"), "--port", port])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(port),
    });
  });
});
