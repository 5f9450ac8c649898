import { MATH } from "../lua/math";
import { STRING } from "../lua/string";
import { any, boolean, defaulted, integer, number, optional, string, table } from "../parameters";
import {
  BLEND,
  color,
  DEGREES,
  does,
  EDGES,
  gameObject,
  gives,
  newResource,
  onlyIn,
  PATH,
  PIXELS,
  RADIANS,
  resource,
} from "../shorthands";
import { STREAM, STREAM_FUNCTIONS } from "./streams";

/** What Plus and ExPlus have, and no other engine. */
export const PLUS_FUNCTIONS = onlyIn(["plus", "explus"], {
  "math.mod": { ...MATH["math.fmod"], writtenIn: "lua" },
  "string.gfind": STRING["string.gmatch"],
  "lstg.RegTTF": does(
    [],
    "Kept for old scripts: `LoadTTF` needs no font registered.",
    "为旧脚本保留：`LoadTTF` 无需先注册字体。",
  ),
  "lstg.UpdateObjList": does(
    [],
    "Kept for old scripts: the engine keeps its lists in order by itself.",
    "为旧脚本保留：引擎会自动维护对象列表的顺序。",
  ),
});

export const BEFORE_SUB_FUNCTIONS = onlyIn(["plus", "explus", "x"], {
  "lstg.GetLastChar": gives(
    string("character"),
    [],
    "The character typed in this frame, or an empty string. Here the keyboard has the US layout.",
    "返回本帧输入的字符，没有则为空字符串。此处按美式键盘布局处理。",
  ),
  "lstg.Execute": {
    ...does([string("path")], "Starts another program.", "启动外部程序。"),
    flavours: ["plus", "explus"],
    inert: true,
  },
});

const FONT_SIZE = [
  number("width", PIXELS),
  number("height", PIXELS),
  optional(number("cellWidth", PIXELS)),
  optional(number("cellHeight", PIXELS)),
] as const;

export const EXPLUS_CORE_FUNCTIONS = onlyIn(["explus"], {
  "lstg.ANSIToUTF8": gives(
    string("text"),
    [string("text")],
    "Converts from the system's code page. Here that is UTF-8, and other text is read as GBK.",
    "从系统代码页转换为 UTF-8。此处系统代码页为 UTF-8，其他文本按 GBK 读取。",
  ),
  "lstg.UTF8ToANSI": gives(
    string("text"),
    [string("text")],
    "Converts to the system's code page, which is UTF-8 here.",
    "转换为系统代码页，此处即 UTF-8。",
  ),
  "lstg.SampleBezier": {
    ...gives(
      table("points"),
      [table("nodes"), integer("count"), number("spacing"), defaulted(number("tension"), 0.4)],
      "Points with `x`, `y` and `rot`, evenly spaced on a smooth curve through the first `count` nodes.",
      "在经过前 `count` 个节点的平滑曲线上等距取点，每点含 `x`、`y` 和 `rot`。",
    ),
    reentrant: true,
  },
  "lstg.LoadTTF": {
    forms: [
      { parameters: [newResource("vectorFont"), PATH, ...FONT_SIZE], results: [boolean("loaded")] },
      { parameters: [newResource("vectorFont"), STREAM, ...FONT_SIZE], results: [boolean("loaded")] },
    ],
    en: "Loads a font at a size, from a file, from its `FileStream`, or by the name of a font of Windows, which is drawn in a fallback font here.",
    zh: "按指定字号从文件、文件的 `FileStream` 或 Windows 字体名加载字体。Windows 字体在此以后备字体绘制。",
  },
  "lstg.ShowConsole": {
    ...does([any("shown")], "Shows or hides the console window.", "显示或隐藏控制台窗口。"),
    inert: true,
  },
  "lstg.ConnectTo": {
    ...gives(
      boolean("connected"),
      [string("host"), integer("port")],
      "Joins a network game. Here that always fails.",
      "加入联机游戏。此处总是失败。",
    ),
    inert: "answers",
  },
  "lstg.SendData": {
    ...gives(boolean("sent"), [any("text")], "Sends text to the other players.", "向其他玩家发送文本。"),
    inert: "answers",
  },
  "lstg.ReceiveData": {
    ...does([], "The next text from the other players, if any.", "返回其他玩家发来的下一条文本（如有）。"),
    inert: true,
  },
});

const POINT = [number("x"), number("y")] as const;
const SURFACE = [
  resource("texture"),
  number("u1", PIXELS),
  number("v1", PIXELS),
  number("u2", PIXELS),
  number("v2", PIXELS),
  boolean("alongU"),
  BLEND,
  color("innerColor"),
  color("outerColor"),
  ...POINT,
  number("rot", DEGREES),
] as const;
const RING = [number("innerRadius"), number("outerRadius"), integer("divisions")] as const;

export const EXPLUS_DRAWING_FUNCTIONS = onlyIn(["explus"], {
  "lstg.SetTextureSamplerState": does(
    [
      string("state", { is: "oneOf", values: ["address", "filter"] }),
      string("mode", {
        is: "oneOf",
        values: ["", "wrap", "clamp", "mirror", "mirroronce", "border", "point", "linear"],
      }),
      optional(color("borderColor")),
    ],
    "Sets whether all textures repeat, or how they are filtered. Here `mirror` repeats, and `mirroronce` and `border` clamp.",
    "设置所有纹理是否平铺或其过滤方式。此处 `mirror` 按平铺处理，`mirroronce` 与 `border` 按截取处理。",
  ),
  "lstg.RenderTextureSector": gives(
    boolean("drawn"),
    [...SURFACE, number("span", DEGREES), ...RING],
    "Bends a part of a texture into a part of a ring, clockwise from `rot`.",
    "把纹理的一部分弯成扇环，从 `rot` 起顺时针绘制。",
  ),
  "lstg.RenderTextureAnnulus": gives(
    boolean("drawn"),
    [...SURFACE, ...RING, integer("repeats")],
    "Repeats a part of a texture round a ring.",
    "把纹理的一部分沿圆环重复绘制。",
  ),
  "lstg.FontRenderer.DrawText": gives(
    boolean("drawn"),
    [string("text"), ...POINT, number("z"), BLEND, color("color")],
    "Draws text from a point on its first baseline.",
    "从首行基线上的一点开始绘制文字。",
  ),
  "lstg.FontRenderer.MeasureString": {
    parameters: [string("text"), defaulted(boolean("strict"), false)],
    results: EDGES,
    en: "The box round some text. If strict, a line ends where its last glyph's image does.",
    zh: "返回文字的包围盒。严格模式下，每行止于最后一个字形的图像边缘。",
  },
  "lstg.FontRenderer.MeasureStringWidth": gives(
    number("width"),
    [string("text")],
    "The width of the last line of some text.",
    "返回文字最后一行的宽度。",
  ),
});

export const OBJ_MODEL_FUNCTIONS = onlyIn(["explus"], {
  "lstg.LoadModel": does(
    [newResource("model"), PATH],
    "Loads a Wavefront `.obj` file of triangles. The first `map_Kd` of the `.mtl` file beside it is the name of a loaded texture.",
    "加载由三角形构成的 Wavefront `.obj` 文件。同名 `.mtl` 文件中的第一个 `map_Kd` 是已加载纹理的名称。",
  ),
  "lstg.RenderModel": does(
    [
      resource("model"),
      ...POINT,
      number("z"),
      defaulted(number("scaleX"), 0),
      defaulted(number("scaleY"), 0),
      defaulted(number("scaleZ"), 0),
      defaulted(number("yaw", RADIANS), 0),
      defaulted(number("pitch", RADIANS), 0),
      defaulted(number("roll", RADIANS), 0),
    ],
    "Draws a model: turned, then scaled, then moved.",
    "绘制模型：依次旋转、缩放、平移。",
  ),
});

const REFERENCE = any("reference");
const IN_LUA = { rest: any("arguments"), writtenIn: "lua" } as const;

const REFERENCE_FUNCTIONS = onlyIn(["explus"], {
  "lstg.ResourceReference": {
    ...gives(
      REFERENCE,
      [string("name"), integer("type")],
      "A reference to a loaded resource.",
      "返回已加载资源的引用。",
    ),
    ...IN_LUA,
  },
  "lstg.ObjectChangeResource": {
    ...does(
      [gameObject("object"), REFERENCE],
      "Sets an object's `img` from a reference.",
      "用资源引用设置对象的 `img`。",
    ),
    writtenIn: "lua",
  },
  "lstg.RenderEx": {
    ...does([REFERENCE], "As `Render`, with a reference.", "同 `Render`，但使用资源引用。"),
    ...IN_LUA,
  },
  "lstg.SetImageStateEx": {
    ...does([REFERENCE], "As `SetImageState`, with a reference.", "同 `SetImageState`，但使用资源引用。"),
    ...IN_LUA,
  },
});

const PAD = integer("pad");
const PAD_COUNT = gives(integer("count"), [], "How many pads are connected.", "返回已连接的手柄数。");
const KEY_STATE = gives(
  boolean("down"),
  [integer("key")],
  "Whether a key is held, by its Windows code.",
  "按 Windows 键码判断按键是否按下。",
);

export const DEVICE_FUNCTIONS = onlyIn(["explus"], {
  "lstg.GetKeyboardState": KEY_STATE,
  "lstg.GetAsyncKeyState": KEY_STATE,
  "lstg.XInputManager.GetDeviceCount": PAD_COUNT,
  "lstg.XInputManager.Refresh": PAD_COUNT,
  "lstg.XInputManager.Update": does(
    [],
    "Reads the pads, as the engine does before each frame.",
    "读取手柄状态，引擎每帧之前也会读取。",
  ),
  "lstg.XInputManager.GetKeyState": gives(
    boolean("down"),
    [PAD, integer("buttons")],
    "Whether any of XInput's buttons in a mask is held. Pads count from 1.",
    "判断掩码中的任一 XInput 按钮是否按下。手柄从 1 开始编号。",
  ),
  "lstg.XInputManager.GetTriggerState": {
    parameters: [PAD],
    results: [integer("left"), integer("right")],
    en: "The triggers, from 0 to 255.",
    zh: "返回两个扳机的值，范围为 0 到 255。",
  },
  "lstg.XInputManager.GetThumbState": {
    parameters: [PAD],
    results: [integer("leftX"), integer("leftY"), integer("rightX"), integer("rightY")],
    en: "The sticks, from -32768 to 32767, to the right and up.",
    zh: "返回两个摇杆的值，范围为 -32768 到 32767，向右、向上为正。",
  },
  "lstg.XInputManager.SetMotorSpeed": {
    ...gives(boolean("done"), [PAD, integer("low"), integer("high")], "Makes a pad vibrate.", "让手柄振动。"),
    inert: "answers",
  },
  "lstg.XInputManager.GetMotorSpeed": {
    parameters: [PAD],
    results: [integer("low"), integer("high"), boolean("known")],
    inert: "answers",
    en: "The speeds of a pad's two motors, or -1.",
    zh: "返回手柄两个马达的转速，未知则为 -1。",
  },
});

const DEVICE = any("device");

export const INPUT_BUS_FUNCTIONS = onlyIn(["explus"], {
  "lstg.CreateInputDevice": gives(
    DEVICE,
    [optional(boolean("remote"))],
    "Makes a device that maps keys to virtual keys. A remote one presses nothing here.",
    "创建把按键映射为虚拟键的输入设备。远程设备在此不会产生输入。",
  ),
  "lstg.ReleaseInputDevice": does([DEVICE], "Takes a device off the bus.", "从总线上移除输入设备。"),
  "lstg.AddInputAlias": does(
    [DEVICE, integer("virtualKey"), integer("key")],
    "Lets a key press a virtual key.",
    "让某个按键触发虚拟键。",
  ),
  "lstg.ClearInputAlias": does([DEVICE], "Forgets a device's keys.", "清除设备的全部按键映射。"),
  "lstg.BindInput": does(
    [DEVICE, integer("port"), integer("slots"), integer("delay")],
    "Plugs a device into a port, to feed the slots of a mask. The delay is ignored here.",
    "把设备接到总线端口，向掩码所示的槽位提供输入。此处忽略延迟。",
  ),
  "lstg.ResetInput": {
    ...does([], "Restarts the bus's clock for network play.", "为联机重置总线的时间戳。"),
    inert: true,
  },
  "lstg.GetVKeyStateEx": gives(
    boolean("down"),
    [integer("slot"), integer("virtualKey")],
    "Whether a virtual key is held in a slot.",
    "判断某槽位的虚拟键是否按下。",
  ),
});

export const OLDER_FUNCTIONS = { ...BEFORE_SUB_FUNCTIONS, ...PLUS_FUNCTIONS };

export const EXPLUS_FUNCTIONS = {
  ...EXPLUS_CORE_FUNCTIONS,
  ...EXPLUS_DRAWING_FUNCTIONS,
  ...OBJ_MODEL_FUNCTIONS,
  ...REFERENCE_FUNCTIONS,
  ...DEVICE_FUNCTIONS,
  ...INPUT_BUS_FUNCTIONS,
  ...STREAM_FUNCTIONS,
};
