// LuaSTG Evo's vectors, matrices and rectangles.

import { number, ofType } from "../../parameters";
import { DEGREES, gives, onlyIn } from "../../shorthands";
import type { Description, FunctionEntries, HostTypeName, PropertyEntry } from "../../types";

export const DIMENSIONS = [2, 3, 4] as const;
export type Dimension = (typeof DIMENSIONS)[number];
export const AXES = ["x", "y", "z", "w"] as const;

export const vector2 = ofType("lstg.Vector2");
export const rect = ofType("lstg.Rect");

export function vectorFunctions(size: Dimension): FunctionEntries {
  const type = `lstg.Vector${size}` as const;
  const vector = ofType(type);
  const self = [vector("self")];
  const angle = gives(number("angle", DEGREES), self, "The direction, in degrees.", "方向，单位为度。");
  return onlyIn<FunctionEntries>(["evo"], {
    [type]: gives(
      vector("vector"),
      AXES.slice(0, size).map((axis) => number(axis)),
      "Makes a vector of 32-bit floats. `+`, `-`, `*` and `/` work on each component. With a number, beware: `n - v` gives `v - n`, `v / n` gives `n / v`, and `n / v` gives `v / n`.",
      "创建由 32 位浮点数组成的向量。`+`、`-`、`*`、`/` 逐分量运算。与数运算时注意：`n - v` 得到 `v - n`，`v / n` 得到 `n / v`，`n / v` 得到 `v / n`。",
    ),
    [`${type}:Length`]: gives(number("length"), self, "The length.", "长度。"),
    [`${type}:Dot`]: gives(number("product"), [...self, vector("other")], "The dot product.", "点积。"),
    [`${type}:Normalize`]: gives(
      vector("copy"),
      self,
      "Scales this vector to length 1, unless it is zero, and gives a copy.",
      "把此向量缩放为单位长度（零向量不变），并返回副本。",
    ),
    [`${type}:Normalized`]: gives(
      vector("unit"),
      self,
      "A copy of length 1, or a zero vector.",
      "单位长度的副本；零向量得到零向量。",
    ),
    ...(size === 2 && { [`${type}:Angle`]: angle }),
  });
}

const MATRIX_NOTES: Record<Dimension, Record<"order" | "inverse" | "transpose", Description>> = {
  2: {
    order: { en: "row by row", zh: "按行" },
    inverse: {
      en: "The transpose of the inverse: Evo swaps its rows and columns.",
      zh: "逆矩阵的转置：Evo 颠倒了行与列。",
    },
    transpose: {
      en: "An unchanged copy: Evo does not transpose this size.",
      zh: "原样的副本：Evo 不会转置此尺寸的矩阵。",
    },
  },
  3: {
    order: { en: "column by column", zh: "按列" },
    inverse: {
      en: "The transpose of the inverse: Evo swaps its rows and columns.",
      zh: "逆矩阵的转置：Evo 颠倒了行与列。",
    },
    transpose: { en: "The transpose.", zh: "转置矩阵。" },
  },
  4: {
    order: { en: "column by column", zh: "按列" },
    inverse: { en: "The inverse.", zh: "逆矩阵。" },
    transpose: { en: "The transpose.", zh: "转置矩阵。" },
  },
};

export function matrixFunctions(size: Dimension): FunctionEntries {
  const type = `lstg.Matrix${size}` as const;
  const results = [ofType(type)("matrix")];
  const self = [ofType(type)("self")];
  const { order, inverse, transpose } = MATRIX_NOTES[size];
  const columns = Array.from({ length: size }, (_, i) => ofType(`lstg.Vector${size}`)(`column${i + 1}`));
  const numbers = Array.from({ length: size * size }, (_, i) => number(`m${i + 1}`));
  return onlyIn<FunctionEntries>(["evo"], {
    [type]: {
      forms: [
        { parameters: numbers, results },
        { parameters: columns, results },
      ],
      en: `Makes a matrix of numbers, ${order.en}, or of columns. \`m[i]\` is a copy of a column. \`*\` is the matrix product, and \`/\` multiplies by \`Inverse\`.`,
      zh: `由${order.zh}排列的数或各列创建矩阵。\`m[i]\` 是某一列的副本。\`*\` 为矩阵乘法，\`/\` 为乘以 \`Inverse\`。`,
    },
    [`${type}:Determinant`]: gives(number("determinant"), self, "The determinant.", "行列式。"),
    [`${type}:Inverse`]: { parameters: self, results, ...inverse },
    [`${type}:Transpose`]: { parameters: self, results, ...transpose },
  });
}

export const RECT_FUNCTIONS = onlyIn(["evo"], {
  "lstg.Rect": gives(
    rect("rect"),
    [number("left"), number("top"), number("right"), number("bottom")],
    "Makes a rectangle whose top is its lesser y. `+` moves it by a vector, and `-` does the same.",
    "创建矩形，上边为较小的 y。`+` 按向量平移，`-` 的效果与之相同。",
  ),
  "lstg.Rect:GetPointInside": gives(
    vector2("nearest"),
    [rect("self"), vector2("point")],
    "The point of the rectangle that is nearest to a point.",
    "矩形内距给定点最近的点。",
  ),
});

export const EVO_TYPE_FUNCTIONS: FunctionEntries = Object.assign(
  {},
  ...DIMENSIONS.map(vectorFunctions),
  ...DIMENSIONS.map(matrixFunctions),
  RECT_FUNCTIONS,
);

export function field(type: PropertyEntry["type"], en: string, zh: string): PropertyEntry {
  return { flavours: ["evo"], type, en, zh };
}

const RECT_FIELDS = {
  l: field("number", "The left edge.", "左边。"),
  t: field("number", "The top edge.", "上边。"),
  r: field("number", "The right edge.", "右边。"),
  b: field("number", "The bottom edge.", "下边。"),
  lt: field("lstg.Vector2", "The top left corner.", "左上角。"),
  rt: field("lstg.Vector2", "The top right corner.", "右上角。"),
  lb: field("lstg.Vector2", "The bottom left corner.", "左下角。"),
  rb: field("lstg.Vector2", "The bottom right corner.", "右下角。"),
  width: field("number", "`r - l`. Writing it keeps the centre.", "`r - l`。写入时中心不变。"),
  height: field("number", "`b - t`. Writing it keeps the centre.", "`b - t`。写入时中心不变。"),
  dimension: field("lstg.Vector2", "The width and the height.", "宽度与高度。"),
  center: field("lstg.Vector2", "The centre. Writing it keeps the size.", "中心。写入时尺寸不变。"),
  ratio: { ...field("number", "The width divided by the height.", "宽高比。"), readOnly: true },
} satisfies Record<string, PropertyEntry>;

export type RectField = keyof typeof RECT_FIELDS;

function copyField(type: HostTypeName): Record<string, PropertyEntry> {
  return { copy: { ...field(type, "A copy.", "副本。"), readOnly: true } };
}

function vectorFields(size: Dimension): Record<string, PropertyEntry> {
  // Sub's vectors have these too.
  const components = AXES.slice(0, size).map((axis) => [
    axis,
    { type: "number", en: `The ${axis} component.`, zh: `${axis} 分量。` },
  ]);
  return { ...Object.fromEntries(components), ...copyField(`lstg.Vector${size}`) };
}

/** By type. */
export const EVO_TYPE_FIELDS: Readonly<Record<HostTypeName, Record<string, PropertyEntry>>> = {
  "lstg.Rect": { ...RECT_FIELDS, ...copyField("lstg.Rect") },
  ...Object.fromEntries(
    DIMENSIONS.flatMap((size) => [
      [`lstg.Vector${size}`, vectorFields(size)],
      [`lstg.Matrix${size}`, copyField(`lstg.Matrix${size}`)],
    ]),
  ),
};

/** Of game objects. */
export const VECTOR_PROPERTIES = {
  _pos: field(
    "lstg.Vector2",
    "A copy of `x` and `y`. Assign a whole vector to change them.",
    "`x` 与 `y` 的副本，须整体赋值才能修改。",
  ),
  _vel: field(
    "lstg.Vector2",
    "A copy of `vx` and `vy`. Assign a whole vector to change them.",
    "`vx` 与 `vy` 的副本，须整体赋值才能修改。",
  ),
  _accel: field(
    "lstg.Vector2",
    "Writes `ax` and `ay`. Evo reads it as `ax` and `vy`.",
    "写入 `ax` 与 `ay`。Evo 读取时得到的是 `ax` 与 `vy`。",
  ),
  _scale: field(
    "lstg.Vector2",
    "A copy of `hscale` and `vscale`. Assign a whole vector to change them.",
    "`hscale` 与 `vscale` 的副本，须整体赋值才能修改。",
  ),
};
