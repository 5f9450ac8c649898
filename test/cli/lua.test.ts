import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { SCRIPT_ENGINES } from "../../runtime/lua/backends";
import { lstg } from "../support/lstg";

const cwd = mkdtempSync(join(tmpdir(), "lstg-lua-"));
afterAll(() => rmSync(cwd, { recursive: true }));

function lstgLua(args: string[], source: string, input = "") {
  writeFileSync(join(cwd, "main.lua"), source);
  return lstg(["lua", ...args], { cwd, input });
}

describe.each(Object.keys(SCRIPT_ENGINES))("lstg lua --engine %s", (engine) => {
  const withOption = ["--engine", engine, "main.lua"];
  // Without an option, the default engine starts sooner.
  const command = engine === "compiled" ? ["main.lua"] : withOption;

  it("gives a script its arguments, input, modules and files", () => {
    writeFileSync(join(cwd, "helper.lua"), "return '弹幕'");
    const source = `print(arg[0], #arg, ...) io.write(io.read("*n") * 2, require "helper") io.open("out", "w"):write("unclosed")`;
    expect(lstgLua([...withOption, "--help", "é"], source, "21")).toEqual({
      status: 0,
      stdout: "main.lua\t2\t--help\té\n42弹幕",
      stderr: "",
    });
    expect(readFileSync(join(cwd, "out"), "utf8")).toBe("unclosed");
  });

  it("recurses as deep as games can, and takes any number of tail calls", () => {
    const source = `local function depth(n) return n == 0 and 0 or 1 + depth(n - 1) end
      local function ping(n, pong) if n == 0 then return depth(18000) end return pong(n - 1, ping) end
      local function pong(n) return ping(n, pong) end
      local function grow(...) return 1 + grow(1, ...) end
      local levels = 0
      local function count() levels = levels + 1 count() end
      pcall(count)
      print(ping(1e5, pong), levels, select(2, pcall(depth, -1)), select(2, pcall(grow)))`;
    expect(lstgLua(command, source).stdout).toBe(
      "18000\t19998\tmain.lua:1: stack overflow\tmain.lua:4: stack overflow\n",
    );
  });

  it("reports an error with its traceback", () => {
    expect(lstgLua(command, "print(1)\nlocal boss\nboss.hp = 1")).toEqual({
      status: 1,
      stdout: "1\n",
      stderr:
        "lstg: main.lua:3: attempt to index local 'boss' (a nil value)\nstack traceback:\n\tmain.lua:3: in main chunk\n",
    });
  });
});

it("exits as the script says, with 1 if it cannot load it, and with 2 on wrong usage", () => {
  expect(lstgLua(["main.lua"], "io.write('end') os.exit(7)")).toMatchObject({ status: 7, stdout: "end" });
  expect(lstgLua(["main.lua"], "x =")).toMatchObject({
    status: 1,
    stderr: "lstg: main.lua:1: unexpected symbol near '<eof>'\n",
  });
  expect(lstgLua(["absent.lua"], "")).toMatchObject({
    status: 1,
    stderr: "lstg: cannot open absent.lua: No such file or directory\n",
  });
  expect(lstgLua(["--engine", "other", "main.lua"], "").status).toBe(2);
});
