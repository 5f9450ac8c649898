// What only earlier versions of Sub have, or one of its forks.

import { any, boolean, integer, number, ofType, optional, string, table, words } from "../parameters";
import { does, EDGES, gives, newResource, onlyIn, PATH, PIXELS, resource } from "../shorthands";
import type { FlavourRange, FunctionEntries } from "../types";
import { SOUND_FUNCTIONS } from "./audio";
import { EFFECT_FUNCTIONS } from "./effects";
import { RESOURCE_FUNCTIONS } from "./resources";
import { TEXT_FUNCTIONS } from "./text";

const SIZE = [integer("width", PIXELS), integer("height", PIXELS)] as const;
const CHANGED = boolean("changed");
const MONITOR = [optional(integer("monitor"))] as const;
const MONITOR_SIZE = {
  parameters: MONITOR,
  results: SIZE,
  en: "The size of a monitor. Here it is always that of the canvas.",
  zh: "返回显示器的尺寸。此处始终为画布的尺寸。",
} as const;
const RESIZE = { en: "Changes the canvas size.", zh: "更改画布尺寸。", results: [CHANGED] } as const;
/** Whether it is windowed may come first, and a window that fills a monitor has that monitor for its size. */
const DISPLAY_MODE = {
  ...RESIZE,
  forms: [
    { parameters: [...SIZE, boolean("windowed"), boolean("vsync")], results: [CHANGED] },
    { parameters: [boolean("windowed"), ...SIZE, boolean("vsync")], results: [CHANGED] },
    { parameters: [boolean("windowed"), table("monitor"), boolean("vsync")], results: [CHANGED] },
  ],
  checkedAs: { parameters: [any("first"), any("second"), any("third")], results: [CHANGED] },
} as const;

export const EARLIER_WINDOW_FUNCTIONS = {
  ...onlyIn(["sub<0.21.6"], {
    "lstg.Window.setTitle": does([string("title")], "Sets the window's title.", "设置窗口标题。"),
    "lstg.Window.getFullScreenSize": MONITOR_SIZE,
    "lstg.Monitor.getCount": gives(
      integer("count"),
      [],
      "The number of monitors: here 1.",
      "显示器的数量，此处为 1。",
    ),
    "lstg.Monitor.getSize": MONITOR_SIZE,
    "lstg.Monitor.getPos": {
      parameters: MONITOR,
      results: [integer("x"), integer("y")],
      en: "Where a monitor is on the desktop.",
      zh: "返回显示器在桌面上的位置。",
    },
  }),
  "lstg.ListMonitor": {
    flavours: ["sub>=0.19.6<0.21.6"],
    ...gives(
      table("monitors"),
      [],
      "The monitors, each a table of `x`, `y`, `width` and `height`. Here there is one, the size of the canvas.",
      "返回显示器列表，每项含 `x`、`y`、`width` 和 `height`。此处只有一项，与画布一样大。",
    ),
  },
  "lstg.SetSwapChainSize": { ...RESIZE, flavours: ["sub<0.17.3"], parameters: SIZE },
  "lstg.SetDisplayMode": { ...DISPLAY_MODE, flavours: ["sub<0.17.3", "sub>=0.18.2<0.19.105"] },
  "lstg.Execute": {
    flavours: ["sub<0.21.114", "!flux"],
    inert: "answers",
    ...gives(
      boolean("started"),
      [string("path"), any("arguments"), any("directory"), any("wait"), any("show")],
      "Starts another program.",
      "启动外部程序。",
    ),
  },
} as const satisfies FunctionEntries;

export const EARLIER_WINDOW_FORMS = {
  "lstg.ChangeVideoMode": { ...DISPLAY_MODE, flavours: ["sub>=0.19.6<0.19.105"] },
} as const satisfies FunctionEntries;

export const FLUX_WINDOW_FORMS = {
  "lstg.ChangeVideoMode": {
    flavours: ["flux"],
    ...gives(
      CHANGED,
      [
        ...SIZE,
        string("mode", { is: "oneOf", values: ["windowed", "borderless", "fullscreen"] }),
        boolean("vsync"),
      ],
      "Changes the canvas size. LuaSTG Flux 0.1 takes the width for the height too.",
      "更改画布尺寸。LuaSTG Flux 0.1 会把宽度同时用作高度。",
    ),
  },
} as const satisfies FunctionEntries;

const EMPTY = {
  flavours: ["sub<0.17.3"],
  ...does([], "Does nothing in LuaSTG Sub.", "在 LuaSTG Sub 中没有任何作用。"),
} as const;
const texture = ofType("lstg.ResourceTexture");

export const EARLIER_DRAWING_FUNCTIONS = {
  "lstg.RenderTextureSector": EMPTY,
  "lstg.RenderTextureAnnulus": EMPTY,
  "lstg.Renderer.setSamplerState": {
    flavours: ["sub<0.18.11"],
    ...does(
      [integer("sampler", { is: "range", min: 0, max: 7 })],
      "Sets how textures are sampled: 0 to 3 by point, and 4 to 7 linearly, each with wrap, clamp, a black border or a white one.",
      "设置纹理的采样方式：0 到 3 为点采样，4 到 7 为线性采样，各自依次为平铺、钳制、黑色边框、白色边框。",
    ),
  },
  ...onlyIn(["sub>=0.20.6<0.20.10"], {
    "LuaSTG.Sub.Texture2D.createFromFile": gives(
      texture("texture"),
      [any("self"), PATH, boolean("mipmaps")],
      "Loads an image outside the pools. Nothing can draw it.",
      "加载不属于资源池的图片。它无法用于绘制。",
    ),
    "lstg.ResourceTexture:getSize": gives(
      table("size"),
      [texture("self")],
      "A table of `x` and `y`.",
      "返回含 `x` 和 `y` 的表。",
    ),
  }),
} as const satisfies FunctionEntries;

export const EARLIER_DRAWING_FORMS = onlyIn(["sub<0.18.11"], {
  "lstg.SetTextureSamplerState": does(
    [string("subject"), string("mode")],
    "Sets for all textures the `address` to `wrap` or `clamp`, or the `filter` to `point` or `linear`. From 0.18.5 it also takes a texture and a sampler such as `linear+wrap`.",
    "为所有纹理把 `address` 设为 `wrap` 或 `clamp`，或把 `filter` 设为 `point` 或 `linear`。自 0.18.5 起也可传入纹理名和 `linear+wrap` 之类的采样器。",
  ),
});

export const EARLIER_TEXT_FORMS = onlyIn(["sub<0.17.3"], {
  "lstg.LoadTTF": {
    ...TEXT_FUNCTIONS["lstg.LoadTTF"],
    parameters: [
      newResource("vectorFont"),
      any("pathOrStream", { is: "path" }),
      number("width"),
      number("height"),
    ],
    rest: any("glyphBox"),
  },
  "lstg.LoadTrueTypeFont": gives(
    boolean("loaded"),
    [newResource("vectorFont"), any("atlasOptions"), table("faces")],
    "Loads a list of `{file, face_index, width, height}` as one font. A face may have a stream as its `source` instead.",
    "把一组 `{file, face_index, width, height}` 加载为一个字体。也可以用 `source` 指定流来代替文件。",
  ),
});

export const EARLIER_SOUND_FORMS = onlyIn(["sub<0.21.13"], {
  "lstg.PlaySound": {
    ...SOUND_FUNCTIONS["lstg.PlaySound"],
    parameters: [resource("sound"), number("volume"), SOUND_FUNCTIONS["lstg.PlaySound"].parameters[2]],
  },
});

const [, BY_POSITION, BY_SHADER] = EFFECT_FUNCTIONS["lstg.PostEffect"].forms;

/** Only the editor needs this and the next: the one implementation refuses the forms that a version lacks. */
export const EARLIER_EFFECT_FORMS: readonly FunctionEntries[] = (
  [
    ["sub<0.20.0", [BY_POSITION]],
    ["sub>=0.20.0<0.20.9", [BY_POSITION, BY_SHADER]],
  ] as const
).map(([range, forms]) =>
  onlyIn([range], { "lstg.PostEffect": { ...EFFECT_FUNCTIONS["lstg.PostEffect"], forms } }),
);

export const EARLIER_RESOURCE_FORMS = onlyIn(["sub<0.21.101"], {
  "lstg.LoadAnimation": does(
    RESOURCE_FUNCTIONS["lstg.LoadAnimation"].forms[0].parameters,
    "Makes a looping animation from a grid on a texture, row by row.",
    "从纹理上的网格（逐行读取）创建循环动画。",
  ),
});

export const EARLIER_TEXT_FUNCTIONS = onlyIn(["sub<0.17.3"], {
  "lstg.FontRenderer.MeasureString": {
    parameters: [string("text"), boolean("strict")],
    results: EDGES,
    en: "The box around a text and where the pen starts. With `strict`, a line ends at its last glyph's edge.",
    zh: "返回包含文字和笔触起点的包围盒。`strict` 为真时，每行止于最后一个字形的边缘。",
  },
  "lstg.FontRenderer.MeasureStringWidth": gives(
    number("width"),
    [string("text")],
    "The width of a text's longest line.",
    "返回文字中最长一行的宽度。",
  ),
});

export const RESOURCE_MANAGER_MEMBERS = [
  ...Object.keys(RESOURCE_FUNCTIONS).map((name) => name.slice("lstg.".length)),
  ...words(`CacheTTFString CreateRenderTarget IsRenderTarget LoadFX LoadFont LoadModel LoadMusic LoadPS LoadSound
    LoadTTF LoadTrueTypeFont SetFontState SetTexturePreMulAlphaState SetTextureSamplerState`),
];

/** Another name for a function. It exists where both its range and the function do. */
interface Alias {
  name: string;
  original: string;
  range: FlavourRange;
}

export const EARLIER_ALIASES: readonly Alias[] = [
  { name: "lstg.GetKeyboardState", original: "lstg.GetKeyState", range: "sub<0.15.2" },
  { name: "lstg.GetAsyncKeyState", original: "lstg.GetKeyState", range: "sub<0.15.2" },
  { name: "lstg.Input.GetKeyboardState", original: "lstg.GetKeyState", range: "sub>=0.15.2<0.15.6" },
  { name: "lstg.FontRenderer.DrawText", original: "lstg.FontRenderer.RenderText", range: "sub<0.17.3" },
  ...repeatedIn(
    "lstg.Input",
    words("GetMouseState GetMousePosition GetMouseWheelDelta"),
    "sub>=0.15.2<0.15.6",
  ),
  ...repeatedIn(
    "lstg.ResourceManager",
    RESOURCE_MANAGER_MEMBERS.filter((name) => name !== "CopyImage" && name !== "GetImageSize"),
    "sub<0.20.10",
  ),
  ...repeatedIn(
    "lstg.GameObjectManager",
    words(`AfterFrame Angle BoundCheck BoxCheck ColliCheck CollisionCheck DefaultRenderFunc Del Dist GetAttr GetV
      IsValid Kill New NextObject ObjFrame ObjList ObjRender ObjTable ParticleFire ParticleGetEmission ParticleGetn
      ParticleSetEmission ParticleStop ResetObject ResetPool SetAttr SetImgState SetParState SetV`),
    "sub<0.21.106",
  ),
];

function repeatedIn(table: string, members: readonly string[], range: FlavourRange): Alias[] {
  return members.map((member) => ({ name: `${table}.${member}`, original: `lstg.${member}`, range }));
}
