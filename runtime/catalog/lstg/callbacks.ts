import { any, boolean, integer, optional } from "../parameters";
import { gameObject } from "../shorthands";
import type { CallbackEntry } from "../types";

const SELF = gameObject("self");
const ARGUMENTS = any("arguments");

/** The engine reads a class by slot. Bit `1 << slot` of its `default_function` skips that callback. */
export const CLASS_CALLBACKS = {
  init: {
    slot: 1,
    parameters: [SELF],
    rest: ARGUMENTS,
    en: "Called by `New`, with its further arguments.",
    zh: "由 `New` 调用，并传入其余参数。",
  },
  del: {
    slot: 2,
    parameters: [SELF],
    rest: ARGUMENTS,
    en: "Called by `Del` with its further arguments, and by `BoundCheck` with a reason.",
    zh: "由 `Del` 调用并传入其余参数；越界时由 `BoundCheck` 调用并传入原因。",
  },
  frame: {
    slot: 3,
    parameters: [SELF],
    en: "Called by `ObjFrame`, before the object moves.",
    zh: "由 `ObjFrame` 在对象移动之前调用。",
  },
  render: {
    slot: 4,
    parameters: [SELF],
    en: "Called by `ObjRender` to draw the object.",
    zh: "由 `ObjRender` 调用，用于绘制对象。",
  },
  colli: {
    slot: 5,
    parameters: [SELF, gameObject("other")],
    en: "Called by `CollisionCheck` when the object touches one of the second group.",
    zh: "对象碰到第二组的对象时，由 `CollisionCheck` 调用。",
  },
  kill: {
    slot: 6,
    parameters: [SELF],
    rest: ARGUMENTS,
    en: "Called by `Kill`, with its further arguments.",
    zh: "由 `Kill` 调用，并传入其余参数。",
  },
} as const satisfies Record<string, CallbackEntry>;

export const GLOBAL_CALLBACKS = {
  GameInit: {
    parameters: [],
    flavours: ["sub", "explus", "plus"],
    en: "Called once, after the entry script.",
    zh: "入口脚本执行完毕后调用一次。",
  },
  FrameFunc: {
    parameters: [],
    results: [optional(boolean("quit"))],
    en: "Called every frame to advance the game. Returning true ends it.",
    zh: "每帧调用以推进游戏，返回 true 则退出。",
  },
  RenderFunc: {
    parameters: [],
    en: "Called every frame after `FrameFunc`, to draw.",
    zh: "每帧在 `FrameFunc` 之后调用，用于绘制。",
  },
  GameExit: {
    parameters: [],
    flavours: ["sub", "explus"],
    en: "Called when the game ends, even after an error.",
    zh: "游戏结束时调用，出错退出时也会调用。",
  },
  FocusLoseFunc: {
    parameters: [],
    en: "Called when the game loses the keyboard focus.",
    zh: "游戏失去焦点时调用。",
  },
  FocusGainFunc: {
    parameters: [],
    en: "Called when the game gains the keyboard focus.",
    zh: "游戏获得焦点时调用。",
  },
  EventFunc: {
    parameters: [integer("event")],
    rest: ARGUMENTS,
    flavours: ["sub"],
    en: "Called with 1 and a boolean when the focus changes.",
    zh: "焦点变化时调用，参数为 1 和表示是否获得焦点的布尔值。",
  },
} as const satisfies Record<string, CallbackEntry>;
