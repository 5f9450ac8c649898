import { describe, expect, test } from "vitest";
import { expectDiagnostics, fixed } from "./checks";
import { GAME } from "./fixture";

const X = { flavour: "x" };
const inInit = (code) => `a = Class(object) function a:init() ${code} end`;

describe("read-only-property", () => {
  test("is found on every kind of object", () => {
    expectDiagnostics(`${GAME}
      a = Class(object)
      function a:frame() task.Do(self) end
      function a:colli(other)
        self.dx, other.ani = 1, 2
        --   ^^ read-only-property
        --             ^^^ read-only-property
        task.New(self, function() local me = task.GetSelf() me.dy = 0 end)
        --                                                     ^^ read-only-property
        New(a).dx = 1
        --     ^^ read-only-property
        for _, unit in ObjList(1) do unit.dx = 0 end
        --                                ^^ read-only-property
      end`);
  });

  test("is found in every kind of class", () => {
    expectDiagnostics(`${GAME}
      _editor_class["A"] = Class(object)
      _editor_class["A"].frame = function(me) me.dx = 1 end
      --                                         ^^ read-only-property
      local raw = { function(o) o.dx = 1 end, is_class = true }
      --                          ^^ read-only-property
      local made = lstg.CreateGameObjectClass()
      function made:del() self.dx = 1 end
      --                       ^^ read-only-property
      Class(object, { render = function(self) self.dx = 1 end })
      --                                           ^^ read-only-property
      local function register(class) class.is_class = true end
      local marked = {}
      function marked:init() self.dx = 1 end
      --                          ^^ read-only-property
      register(marked)
      function lstg.CreateGameObjectClass() end`);
  });

  test("spares other tables, and guesses", () => {
    expectDiagnostics(`${GAME}
      local widget = {}
      function widget:init() self.dx = 1 end
      local function push(obj) obj.dx = 1 end`);
  });

  test("follows the flavour", () => expectDiagnostics(inInit("self.ani = 0"), X));
  test("offers the velocity", () => expect(fixed(inInit("self.dx = 1"))).toContain("self.vx = 1"));
});

describe("invalid-value", () => {
  test("checks types, ranges and names", () => {
    expectDiagnostics(`${GAME}
      a = Class(object)
      function a:init(t)
        self.group = 16
        --           ^^ invalid-value
        self.group = GROUP_ALL
        --           ^^^^^^^^^ invalid-value
        self.status = "dead"
        --             ^^^^ invalid-value
        self.x, self.bound = "left", 0
        --                   ^^^^^^ invalid-value
        --                           ^ invalid-value
        SetImgState(self, "mul+ad", 1, 2, 3, 4)
        --                 ^^^^^^ invalid-value
        if self.status == "killed" then self.group, self.x, self.img, t.status = 15, "1", nil, "dead" end
        --                 ^^^^^^ invalid-value
      end`);
  });

  test("knows LuaSTG-x's shapes", () => {
    expectDiagnostics(inInit(`self.rect = "ellipse"`), X);
    expect(fixed(inInit(`self.rect = "elipse"`), X)).toContain(`"ellipse"`);
  });
});

describe("misspelt names", () => {
  test("of properties", () => {
    expectDiagnostics(`
      a = Class(object)
      function a:init()
        self.hsacle = self.timre
        --   ^^^^^^ misspelt-property
        --                 ^^^^^ misspelt-property
        self.time, self.rot0, self.hp = 0, 0, 0
      end
      function a:frame() self.x = self.time end`);
    expect(fixed(inInit("self.Layer = 1"))).toContain("self.layer");
  });

  test("of callbacks", () => {
    expectDiagnostics(`
      a = Class(object)
      function a:rendr() end
      --         ^^^^^ misspelt-callback
      function a:update() end
      --         ^^^^^^ misspelt-callback
      function a:fill() end
      a.fill(stage)`);
    expect(fixed(`${GAME}function Renderfunc() end`)).toContain("RenderFunc");
  });
});

describe("flavours and class flags", () => {
  test("in Sub", () => {
    expectDiagnostics(
      `${GAME}
      GetCurrentObject = lstg.GetCurrentObject
      a = xclass(object)
      --  ^^^^^^ other-flavour
      function a:init()
        self.rmove, self.z = true, 1
        --   ^^^^^ other-flavour
        self.x = self.z
        GetCurrentObject(1)
      --^^^^^^^^^^^^^^^^ other-flavour
        if lstg.Execute then lstg.Execute("x") end
        lstg.NextObject(1, 2)
        --   ^^^^^^^^^^ other-flavour
      end`,
      { flavour: "sub" },
    );
  });

  test("in LuaSTG-x", () => {
    expectDiagnostics(
      `
      plain, flat, deep = Class(object), xclass(object), xclass(object3d)
      function plain:init() self.rm = "" self.omega = 1 end
      --                         ^^ class-lacks-property
      --                                      ^^^^^ other-flavour
      function flat:init() self.rm = "" self.z = 1 end
      --                                     ^ class-lacks-property
      function deep:init() self.rm = "" self.z = 1 self.dz = 1 end
      --                                                ^^ read-only-property`,
      X,
    );
    expect(fixed(inInit("self.A = 128"), X)).toContain("xclass(object)");
  });
});

test("reserved-index", () => {
  expectDiagnostics(`
    a = Class(object)
    function a:init(t) self[2], self[5], t[1] = self[1], 1, 1 end
    --                 ^^^^^^^ reserved-index`);
});

describe("hitbox-overwritten", () => {
  test("only when the hitbox is lost", () => {
    expectDiagnostics(`
      a = Class(object)
      function a:init() self.a, self.b = 4, 4 self.img = "glow" end
      --                                      ^^^^^^^^ hitbox-overwritten
      function a:del() self.a = 4 self.img = "glow" self.a = 5 end
      function a.grow(self) self.a = 4 task.Wait(9) self.img = "glow" end`);
  });

  test("moves the picture up", () => {
    const lines = (...body) => `a = Class(object)\nfunction a:init()\n  ${body.join("\n  ")}\nend`;
    expect(fixed(lines("self.a = 4", "self.x = 1", `self.img = "glow"`))).toBe(
      lines(`self.img = "glow"`, "self.a = 4", "self.x = 1"),
    );
  });
});

describe("callbacks", () => {
  test("wrong parameters", () => {
    expectDiagnostics(`
      a = Class(object)
      function a:frame(dt) self.x = dt end
      --               ^^ callback-parameters
      function a:init(self) end
      --              ^^^^ callback-parameters
      function a.colli(other) Del(other) end
      --               ^^^^^ callback-parameters
      function a:render(alpha) self.x = alpha end
      a.render(stage, 1)`);
  });

  test.each([
    ["a:init(self, x)", "a:init(x)"],
    ["a:init(self)", "a:init()"],
    ["a:init(self, ...)", "a:init(...)"],
    ["a.init(self, self)", "a.init(self)"],
    ["a.init(self, self, ...)", "a.init(self, ...)"],
  ])("a second self is removed from %s", (header, expected) =>
    expect(fixed(`a = Class(object) function ${header} end`)).toBe(
      `a = Class(object) function ${expected} end`,
    ),
  );

  test("in a constructor go by their index, which other fields do not count towards", () => {
    expectDiagnostics(`
      a = { is_class = true, print, print, function() ran:Sign() end, function() ran:Sign() end }
      --                                                                         ^^^^^^^^^^ random-in-render
      b = { is_class = true, [4] = function() ran:Sign() end }
      --                                      ^^^^^^^^^^ random-in-render`);
  });

  test("defined twice", () => {
    expectDiagnostics(`
      a = Class(object)
      function a:init() end
      function a:init() end
      --         ^^^^ duplicate-callback
      function a:del() end
      local old = a.del
      function a:del() old(self) end
      a = Class(object)
      function a:init() end`);
  });

  test("without self", () => {
    expectDiagnostics(`
      function main() self.x = 1 end
      --              ^^^^ no-self`);
    expect(fixed("a = Class(object) function a.frame() self.x = 1 end")).toContain("a:frame()");
    expect(fixed("a = Class(object) a.frame = function() self.x = 1 end")).toContain("function(self)");
  });
});

describe("classes", () => {
  test("defined after registration", () => {
    expectDiagnostics(`${GAME}
      a = Class(object)
      function a:init() b = Class(object) end
      --                    ^^^^^ late-class
      function a:del() c = Class(object) InitAllClass() end
      function makeClass() return Class(object) end
      InitAllClass()
      d = Class(object)
      --  ^^^^^ late-class`);
  });

  test("New on something else", () => {
    expectDiagnostics(`${GAME}
      a, plain = Class(object), {}
      ---@param name string
      function a:init(name) New(name) New(self.class) New(self) New(plain) New(a.nothing) end
      --                                                  ^^^^ not-a-class
      --                                                            ^^^^^ not-a-class`);
    expect(fixed(`New("object")`)).toBe("New(object)");
  });

  test("unknown by name", () => {
    expectDiagnostics(`${GAME}
      _editor_class["Fairy"] = Class(object)
      New(_editor_class["Fairy"]) New(_editor_class["Fiary"]) New(_editor_class["stock"] or object)
      --                                             ^^^^^ unknown-class`);
  });

  test("a class that a helper defines under the name that it is given", () => {
    expectDiagnostics(`${GAME}
      local function define(name) _editor_class[name] = Class(object) end
      define("Fairy")
      New(_editor_class["Fairy"]) New(_editor_class["Fiary"])
      --                                             ^^^^^ unknown-class`);
  });
});

describe("tasks", () => {
  test("ran while rendering", () => {
    expectDiagnostics(`
      local function jitter() return ran:Float(-1, 1) end
      a = Class(object)
      function a:frame() self.x = jitter() end
      function a:render() self.x = ran:Sign() + jitter() + math.random() end
      --                           ^^^^^^^^^^ random-in-render
      --                                        ^^^^^^ random-in-render`);
    expect(fixed("a = Class(object) function a:render() self.x = ran:Int(1, 5) end")).toContain(
      "math.random(1, 5)",
    );
  });

  test("a wait outside a task", () => {
    expectDiagnostics(`
      local function pause() task.Wait(5) end
      local function maybe(t) if t then task.Wait(t) end end
      a = Class(bullet)
      function a:init() pause() maybe() task.New(self, function() pause() end) end
      --                ^^^^^^^ wait-outside-task
      function main() task.Wait(1) end`);
  });

  test("an endless loop", () => {
    expectDiagnostics(`
      local function pause() task.Wait(5) end
      function main(unknown)
        while true do New(bullet, "ball", "red") for i = 1, 2 do break end end
      --^^^^^^^^^^^^^ endless-loop
        while true do pause() end
        while true do unknown() end
        repeat if player.x > 0 then break end until false
      end`);
    expect(fixed("function main()\n  while true do\n    print(1)\n  end\nend")).toContain(
      "print(1)\n    task.Wait(1)\n  end",
    );
  });

  test("tasks that never run", () => {
    expectDiagnostics(`
      idle, busy, heir, abstract = Class(object), Class(object), Class(bullet), Class(object)
      function idle:init() task.New(self, print) end
      --                   ^^^^^^^^ tasks-never-run
      function busy:init() task.New(self, print) end
      function busy:frame() bullet.frame(self) end
      function heir:init() task.New(self, print) end
      function abstract:init() task.New(self, print) end
      concrete = Class(abstract)
      concrete.frame = task.Do`);
    expect(fixed(inInit("task.New(self, print)"))).toContain("function a:frame()\n    task.Do(self)\nend");
    expect(fixed(`${inInit("task.New(self, print)")}\nfunction a:frame()\n\tprint(1)\nend`)).toContain(
      "frame()\n\ttask.Do(self)\n\tprint",
    );
  });
});
