// What LuaSTG Evo adds to the Sub that it came from.

import { boolean, defaulted, integer, number, optional, string } from "../../parameters";
import {
  BLEND,
  color,
  DEGREES,
  does,
  EDGES,
  gives,
  newResource,
  onlyIn,
  PATH,
  PIXELS,
  resource,
  SECONDS,
} from "../../shorthands";
import type { FunctionEntries, HostTypeName, PropertyEntry } from "../../types";
import { PARTICLE_POOL_FUNCTIONS, particleFields, POOL_KINDS } from "./particles";
import { TOML_CONSTRUCTORS, TOML_FUNCTIONS } from "./toml";
import { EVO_TYPE_FIELDS, EVO_TYPE_FUNCTIONS, rect, vector2 } from "./types";

const RENDER_3D = does(
  [
    resource("sprite"),
    number("x"),
    number("y"),
    number("z"),
    number("rx", DEGREES),
    number("ry", DEGREES),
    number("rz", DEGREES),
    defaulted(number("hscale"), 1),
    optional(number("vscale")),
  ],
  "Draws a sprite in space, turned clockwise about x, y and then z. `SetImageScale` has no effect on it.",
  "在三维空间中绘制精灵，依次绕 x、y、z 轴顺时针旋转，不受 `SetImageScale` 影响。",
);

export const EVO_DRAWING_FUNCTIONS = onlyIn(["evo"], {
  "lstg.Render3D": RENDER_3D,
  "lstg.Renderer.drawSprite3D": RENDER_3D,
  "lstg.RenderTextureRect": does(
    [
      resource("texture"),
      BLEND,
      vector2("position"),
      rect("region"),
      defaulted(number("rot", DEGREES), 0),
      optional(vector2("scale")),
      optional(color("color")),
      optional(color("topRight")),
      optional(color("bottomRight")),
      optional(color("bottomLeft")),
    ],
    "Draws a part of a texture, given in pixels, around a position, with one colour or four.",
    "以给定位置为中心绘制纹理的一部分，区域以像素计；颜色可为一个或四个。",
  ),
  "lstg.Renderer.setVertexColorBlendState": does(
    [integer("state", { is: "range", min: 0, max: 4 })],
    "Sets how the texture meets the vertex colour: 0 texture only, 1 colour only, 2 add, 3 hue, 4 multiply.",
    "设置纹理与顶点颜色的混合方式：0 仅纹理，1 仅颜色，2 相加，3 色相，4 相乘。",
  ),
});

export const EVO_LOADING_FUNCTIONS = onlyIn(["evo"], {
  "lstg.LoadTextureBin": does(
    [newResource("texture"), string("bytes"), defaulted(boolean("mipmaps"), false)],
    "Loads a texture from the bytes of an image file.",
    "从图片文件的字节加载纹理。",
  ),
  "lstg.LoadCompressedTextFile": {
    parameters: [PATH, optional(string("archive"))],
    results: [optional(string("contents"))],
    variableResults: true,
    en: "The contents of a file that zlib compressed, or nothing if it is missing or damaged.",
    zh: "返回经 zlib 压缩的文件的内容；文件缺失或损坏时不返回值。",
  },
});

const MUSIC = resource("music");

export const EVO_MUSIC_FUNCTIONS = onlyIn(["evo"], {
  "lstg.SetBGMLoop": does(
    [MUSIC, boolean("loops")],
    "Turns a music's loop on or off.",
    "开启或关闭音乐的循环。",
  ),
  "lstg.GetBGMLoop": gives(boolean("loops"), [MUSIC], "Whether a music loops.", "判断音乐是否循环。"),
  "lstg.SetBGMLoopRange": does(
    [MUSIC, number("start", SECONDS), number("finish", SECONDS)],
    "Sets where a music's loop starts and ends.",
    "设置音乐循环区间的起点与终点。",
  ),
  "lstg.GetBGMLoopRange": {
    parameters: [MUSIC],
    results: [number("start", SECONDS), number("finish", SECONDS)],
    en: "A range as long as the loop. Evo starts it at the time last given to `PlayMusic` or `SetBGMTime`.",
    zh: "返回与循环等长的区间。Evo 给出的起点是最近传给 `PlayMusic` 或 `SetBGMTime` 的时间。",
  },
  "lstg.SetBGMTime": does(
    [MUSIC, integer("time", SECONDS)],
    "Moves a music to a whole second.",
    "把音乐跳转到某一整秒。",
  ),
  "lstg.GetBGMTime": gives(
    number("time", SECONDS),
    [MUSIC],
    "How far a music has played. It does not go back when the music loops.",
    "音乐已播放到的时间，循环时不会回退。",
  ),
  "lstg.GetBGMTotalTime": gives(
    number("length", SECONDS),
    [MUSIC],
    "The length of a music.",
    "音乐的总时长。",
  ),
});

const SIZE = [integer("width", PIXELS), integer("height", PIXELS)] as const;
const MONITOR = defaulted(integer("monitor"), 0);
const VIDEO_MODE = gives(
  boolean("done"),
  [...SIZE, defaulted(boolean("vsync"), false), MONITOR],
  "Sets the size of the canvas, and how the window shows it. Here only the size counts.",
  "设置画布尺寸与窗口的显示方式。此处只有尺寸生效。",
);
const MANAGES = { inert: true, en: "Manages the window.", zh: "管理窗口。" } as const;

export const EVO_WINDOW_FUNCTIONS = onlyIn(["evo"], {
  "lstg.VideoModeWindowed": VIDEO_MODE,
  "lstg.VideoModeFSBorderless": VIDEO_MODE,
  "lstg.VideoModeFSExclusive": VIDEO_MODE,
  "lstg.MessageBox": gives(
    boolean("accepted"),
    [string("title"), string("text"), integer("kind")],
    "Shows a message. Here it goes to the log, and the first button is the answer.",
    "显示消息框。此处将消息写入日志，并以第一个按钮作答。",
  ),
  "lstg.Window.setCursorStyle": { ...MANAGES, parameters: [integer("style")] },
  "lstg.Window.setTextInputRect": { ...MANAGES, parameters: EDGES },
});

const TEXT = string("text");
const POSITION = defaulted(integer("position"), 0);

export const TEXT_INPUT_FUNCTIONS = onlyIn(["evo"], {
  "lstg.Window.setTextInputEnable": does(
    [boolean("enabled")],
    "Sets whether keys type into the input text, as they do at first. Here they type as on a US keyboard.",
    "设置按键是否输入文本，初始为开启。此处按美式键盘布局输入。",
  ),
  "lstg.Window.setTextInputReturnEnable": does(
    [boolean("enabled")],
    "Sets whether Enter types a line break.",
    "设置回车键是否输入换行。",
  ),
  "lstg.Window.getTextInput": gives(TEXT, [], "The input text.", "已输入的文本。"),
  "lstg.Window.setTextInput": does(
    [TEXT],
    "Replaces the input text, and puts the cursor at its end.",
    "替换输入文本，并把光标移到末尾。",
  ),
  "lstg.Window.clearTextInput": does([], "Empties the input text.", "清空输入文本。"),
  "lstg.Window.getTextInputLength": gives(
    integer("bytes"),
    [],
    "The length of the input text, in bytes.",
    "输入文本的字节数。",
  ),
  "lstg.Window.getTextCursorPos": gives(
    integer("position"),
    [],
    "The number of characters before the cursor.",
    "光标前的字符数。",
  ),
  "lstg.Window.getTextCursorPosRaw": gives(
    integer("bytes"),
    [],
    "The number of bytes before the cursor.",
    "光标前的字节数。",
  ),
  "lstg.Window.setTextCursorPos": does(
    [POSITION],
    "Moves the cursor. -1 is the end.",
    "移动光标，-1 表示末尾。",
  ),
  "lstg.Window.insertInputTextAtCursor": does(
    [TEXT, defaulted(boolean("movesCursor"), false)],
    "Inserts text at the cursor.",
    "在光标处插入文本。",
  ),
  "lstg.Window.insertInputText": does(
    [TEXT, POSITION],
    "Inserts text. Evo checks `position`, but inserts at the cursor.",
    "插入文本。Evo 会检查 `position`，但仍在光标处插入。",
  ),
  "lstg.Window.removeInputTextAtCursor": gives(
    integer("bytes"),
    [integer("count"), defaulted(boolean("after"), false)],
    "Removes characters before or after the cursor.",
    "删除光标之前或之后的字符。",
  ),
  "lstg.Window.removeInputText": gives(
    integer("bytes"),
    [integer("count"), POSITION],
    "Joins the text before `position` to the text after the first `count` characters.",
    "把 `position` 之前的文本与前 `count` 个字符之后的文本相接。",
  ),
  "lstg.Window.getIMEComp": gives(
    TEXT,
    [],
    "What an input method is composing. A run has none.",
    "输入法正在组合的文本。运行时没有输入法。",
  ),
  "lstg.Window.getIMECursorPos": gives(
    integer("bytes"),
    [],
    "The cursor in that text, or -1.",
    "组合文本中的光标位置，没有则为 -1。",
  ),
  "lstg.Window.getClipboardText": gives(
    TEXT,
    [],
    "The clipboard's text. Here each run has a clipboard of its own.",
    "剪贴板文本。此处每次运行各有独立的剪贴板。",
  ),
  "lstg.Window.setClipboardText": gives(
    boolean("done"),
    [TEXT],
    "Puts text on the clipboard.",
    "把文本放入剪贴板。",
  ),
});

/** Under the headings of the reference page. A name that Sub has too is here in Evo's form. */
export const EVO_AREAS: Readonly<Record<string, FunctionEntries>> = {
  "LuaSTG Evo": { ...EVO_DRAWING_FUNCTIONS, ...EVO_LOADING_FUNCTIONS, ...EVO_MUSIC_FUNCTIONS },
  "Evo's window": { ...EVO_WINDOW_FUNCTIONS, ...TEXT_INPUT_FUNCTIONS },
  "Evo's vectors, matrices and rectangles": EVO_TYPE_FUNCTIONS,
  "Evo's particle pools": PARTICLE_POOL_FUNCTIONS,
  "Evo's TOML": { ...TOML_FUNCTIONS, ...TOML_CONSTRUCTORS },
};

/** By type. */
export const EVO_FIELDS: Readonly<Record<HostTypeName, Record<string, PropertyEntry>>> = {
  ...EVO_TYPE_FIELDS,
  ...Object.fromEntries(POOL_KINDS.map((kind) => [kind.particleType, particleFields(kind)])),
};
