// Drawing, and stage backgrounds.

import { block, node, type NodeTypes, onlyIn, part, raw, statement, text } from "../nodeType";
import { CLASS, defineClass, POSITION } from "./classes";
import { OBJECT_CLASSES } from "./objects";

const BACKGROUND = "Object.BackgroundDefine";
const DRAWING = [
  ...["Render.OnRender", "Render.BGOnRender", "Render.ItemOnRender", "Bullet.PlayerBulletRender"],
  ...[
    "Object.PlayerRender",
    "Boss.BossBGLayerRender",
    "Object.BGOnFrame",
    "Object.BackgroundInit",
    "Data.Function",
  ],
];
const RENDER = block(`${CLASS}.render = function(self)`);
const UNIT = "Unit @target = self";

const drawing: typeof node = (summary, specs, lua) => node(summary, specs, lua, { within: [DRAWING] });

const corners = (initial: string): string[] =>
  ["Upper Left", "Upper Right", "Lower Right", "Lower Left"].map(
    (name) => `${name} Position @position = ${initial}`,
  );

export const DRAWING_NODES: NodeTypes = {
  "Render.OnRender": node(["On drawing", "渲染时"], [], RENDER, {
    parents: OBJECT_CLASSES,
    children: ["Object.DefaultAction"],
  }),
  "Render.Render4V": drawing(
    ["Draw $image between four points", "以四个顶点渲染 $image"],
    ["Image @image", ...corners("0, 0")],
    "Render4V($image, $upperLeftPosition, 0.5, $upperRightPosition, 0.5, $lowerRightPosition, 0.5, $lowerLeftPosition, 0.5)",
  ),
  "Render.CreateRenderTarget": node(
    ["Create the render target $name", "创建渲染目标 $name"],
    ['Name = ""'],
    "CreateRenderTarget($name)",
  ),
  "Render.RenderTarget": drawing(
    ["$operation the render target $name", "$operation 渲染目标 $name"],
    [raw("Operation @renderOp = Push"), 'Name = ""'],
    "$(operation)RenderTarget($name)",
  ),
  "Render.PostEffectCapture": drawing(
    ["Start capturing for a shader", "开始捕获画面"],
    [],
    "PostEffectCapture()",
  ),
  "Render.PostEffect": drawing(
    ["Draw $texture through the shader $shader", "用着色器 $shader 渲染 $texture"],
    ['Texture = ""', "Shader @fx", 'Blend Mode @blend = ""', "Parameter"],
    (node) =>
      `${node.value("texture") ? "PostEffect($texture, " : "PostEffectApply("}$shader, $blendMode, {$parameter})`,
  ),

  ...onlyIn("sharpX", {
    "Render.RenderNode": drawing(
      ["Draw $image at ($position)", "在 ($position) 渲染 $image"],
      [
        'Image @objimage = "img_void"',
        "Position @position = 0, 0",
        "Angle = 0",
        "Scale @size = 1, 1",
        "Z = 0.5",
      ],
      "Render($*)",
    ),
    "Render.RenderRect": drawing(
      ["Draw $image in a rectangle", "在矩形内渲染 $image"],
      [
        'Image @objimage = "img_void"',
        "Left Point = 0",
        "Right Point = 0",
        "Bottom Point = 0",
        "Top Point = 0",
      ],
      "RenderRect($*)",
    ),
    "Render.Render4V3D": drawing(
      ["Draw $image between four points in 3D", "以四个三维顶点渲染 $image"],
      ["Image @image", ...corners("0, 0, 0")],
      "Render4V($*)",
    ),
    "Render.RenderAnimation": drawing(
      ["Draw the animation $animation at ($position)", "在 ($position) 渲染动画 $animation"],
      ["Animation @objimage", "Timer = 1", POSITION, "Rotation = 0", "Scale = 1, 1", "Z = 1"],
      "lstg.RenderAnimation($*)",
    ),
    "Render.RenderModel": drawing(
      ["Draw the model $modelName at ($position3d)", "在 ($position3d) 渲染模型 $modelName"],
      [
        "Model Name @model",
        "Position 3D = 0, 0, 0",
        "Roll = 0",
        "Pitch = 0",
        "Yaw = 0",
        "Scale 3D = 1, 1, 1",
      ],
      "lstg.RenderModel($*)",
    ),
    "Render.RenderText": drawing(
      ["Write $text at ($position), in $fontName", "用 $fontName 在 ($position) 渲染文字 $text"],
      ["Font name @font", 'Text @multilineText = ""', POSITION, "Scale = 1", "Align @alignInput = 0"],
      "lstg.RenderText($*)",
    ),
    "Render.RenderTTF": drawing(
      ["Write $text in $ttfName", "用 $ttfName 渲染文字 $text"],
      [
        ...["TTF name @ttf", "Text @multilineText", "Left = 0", "Right = 0", "Bottom = 0", "Top = 0"],
        ...["Format @alignInput = 0", "Color @ARGB = 255, 255, 255, 255", "Scale = 1"],
      ],
      "lstg.RenderTTF($ttfName, $text, $left, $right, $bottom, $top, $format, Color($color), $scale)",
    ),
    "Render.SetViewMode": drawing(
      ["Draw in $viewMode coordinates", "使用 $viewMode 坐标系"],
      [text("View Mode @viewmode = world")],
      "SetViewMode('$viewMode')",
    ),
    "Render.RenderClear": statement(
      ["Clear to $color", "用 $color 清屏"],
      ["Color @ARGB = lstg.view3d.fog[3]"],
      "RenderClear($color)",
    ),
    "Render.ParticleFire": statement(
      ["Start the particles of $unit", "开始发射 $unit 的粒子"],
      [UNIT],
      "ParticleFire($unit)",
    ),
    "Render.ParticleStop": statement(
      ["Stop the particles of $unit", "停止发射 $unit 的粒子"],
      [UNIT],
      "ParticleStop($unit)",
    ),

    [BACKGROUND]: defineClass(
      ["background", "背景"],
      "_object",
      ["Object.BackgroundInit", "Object.BGOnFrame", "Render.BGOnRender"],
      [text("Name")],
    ),
    "Object.BackgroundInit": part(
      BACKGROUND,
      ["On creation", "创建时"],
      ["Target = self", "Is Spell Card BG @bool = false"],
      block(`${CLASS}.init = function(self)`, "background.init($*)"),
    ),
    "Object.BGOnFrame": part(
      BACKGROUND,
      ["On each frame", "每帧"],
      [],
      block(`${CLASS}.frame = function(self)`, "task.Do(self)"),
    ),
    "Render.BGOnRender": part(BACKGROUND, ["On drawing", "渲染时"], [], RENDER),
    "Render.BGWarp": drawing(
      ["$operation the boss's warp effect", "Boss 扭曲效果：$operation"],
      ["Operation @warptarget = Capture"],
      "background.WarpEffect$operation()",
    ),
    "Render.Set3D": statement(
      ["Set the camera's $viewpoint to $value", "把摄像机的 $viewpoint 设为 $value"],
      ['Viewpoint @viewpoint = "eye"', "Value = 0, 0, 0"],
      "Set3D($*)",
    ),
    "Render.CameraSetter": statement(
      ["Move the camera by the keyboard", "用键盘调整摄像机"],
      [],
      "last = New(camera_setter)",
    ),
  }),
};
