// Loading pictures, fonts and sounds, and playing sounds.

import {
  file,
  type Lines,
  node,
  type NodeType,
  type NodeTypes,
  type NodeView,
  onlyIn,
  statement,
  text,
  topLevel,
} from "../nodeType";
import { BLEND } from "./objects";

const MIPMAP = "Mipmap @bool = true";
const HITBOX = ["Collision size @size = 0, 0", "Rectangle collision @bool = false"];
const IN_FONT_FOLDER = { resourceFolder: "font/" };

/** The editors put the kind of a resource before its name, as in `image:leaf`. */
function loader(
  [en, zh]: [string, string],
  name: string,
  prefix: string,
  input: string,
  specs: string[] = [],
  nameCaption = "Resource name",
): NodeType {
  const resource = text(nameCaption);
  const type = topLevel(
    [`Load the ${en} $${resource.key} from $path`, `从 $path 加载${zh} $${resource.key}`],
    [file(`Path @${input}`), resource, ...specs],
    [],
  );
  const rest = type.attributes.slice(2).map(({ key }) => `, $${key}`);
  const lua = `${name}('${prefix}:$${resource.key}', '$path'${rest.join("")})`;
  return { ...type, lua, loads: { prefix, key: resource.key } };
}

const tint = ([en, zh]: [string, string], name: string, resource: string, key: string): NodeType =>
  statement(
    [
      `Color the ${en} $${key} ($argb), with blend $blendMode`,
      `把${zh} $${key} 的颜色设为 ($argb)，混合模式 $blendMode`,
    ],
    [resource, ...BLEND],
    `${name}($${key}, $blendMode, Color($argb))`,
  );

const loadSound = (input: string): NodeType => loader(["sound", "音效"], "LoadSound", "se", input);

const playSound = (input: string): NodeType =>
  statement(
    ["Play the sound $name", "播放音效 $name"],
    [`Name @${input} = "tan00"`, "Volume = 0.1", "Pan = self.x / 256", "Ignore default volume @bool = false"],
    "PlaySound($*)",
  );

const ANIMATION = "Image (select only anim) @objimage";

function playMusicLines(node: NodeView): Lines {
  const setsStageTime = node.value("time") && node.value("setStageTime");
  return [
    "LoadMusicRecord($name)",
    "_play_music($name$(,time))",
    setsStageTime ? "if $setStageTime then ex.stageframe = int($time * 60) end" : [],
  ];
}

export const RESOURCE_NODES: NodeTypes = {
  "Graphics.LoadImage": loader(["sprite", "图像"], "_LoadImageFromFile", "image", "imageFile", [
    MIPMAP,
    ...HITBOX,
    "Cut edge = 0",
  ]),
  "Graphics.LoadImageGroup": loader(["sprites", "图像组"], "_LoadImageGroupFromFile", "image", "imageFile", [
    MIPMAP,
    "Cols and rows @colrow = 0, 0",
    ...HITBOX,
  ]),
  "Graphics.LoadAnimation": loader(["animation", "动画"], "LoadAniFromFile", "ani", "imageFile", [
    MIPMAP,
    "Cols and rows @colrow = 1, 1",
    "Animation interval @animinterval = 4",
    ...HITBOX,
  ]),
  "Graphics.LoadParticle": loader(["particles", "粒子"], "LoadPS", "particle", "particleFile", [
    "Image @image",
    ...HITBOX,
  ]),
  "Graphics.LoadFX": loader(["shader", "着色器"], "LoadFX", "fx", "fxFile"),
  "Audio.LoadSE": { ...loadSound("seFile"), inSharp: loadSound("audioFile") },
  "Audio.LoadBGM": loader(["music", "音乐"], "MusicRecord", "bgm", "audioFile", [
    "Loop end (sec) = 0",
    "Loop length (sec) = 0",
  ]),

  "Audio.PlaySE": { ...playSound("seWithQuotes"), inSharp: playSound("se") },
  "Audio.PlayBGM": statement(
    ["Play the music $name", "播放音乐 $name"],
    ['Name @BGM = ""', "Time", "Set stage time @bool = false"],
    playMusicLines,
  ),
  "Audio.PauseBGM": statement(["Pause the music", "暂停音乐"], [], "_pause_music()"),
  "Audio.ResumeBGM": statement(["Resume the music", "继续音乐"], [], "_resume_music()"),
  "Audio.StopBGM": statement(["Stop the music", "停止音乐"], [], "_stop_music()"),

  ...onlyIn("sharpX", {
    "Graphics.LoadTexture": loader(["texture", "纹理"], "LoadTexture", "texture", "imageFile", [MIPMAP]),
    "Graphics.LoadModel": loader(["model", "模型"], "LoadModel", "model", "modelFile"),
    "Graphics.LoadFont": {
      ...loader(
        ["bitmap font", "纹理字体"],
        "lstg.LoadFont",
        "font",
        "fontFile",
        ["Mipmap @bool = false"],
        "Font name",
      ),
      ...IN_FONT_FOLDER,
    },
    "Graphics.LoadTTF": {
      ...loader(["font", "字体"], "lstg.LoadTTF", "ttf", "ttfFile", ["Width, Height = 24, 24"], "Font name"),
      ...IN_FONT_FOLDER,
    },
    "Graphics.LoadFontImage": topLevel(
      ["Pack the font's picture $path", "打包字体图片 $path"],
      [file("Path @imageFile"), text("Resource name")],
      [],
      IN_FONT_FOLDER,
    ),
    "Object.SetImageState": tint(["sprite", "图像"], "SetImageState", "Image name @image", "imageName"),
    "Object.SetAnimationState": tint(
      ["animation", "动画"],
      "SetAnimationState",
      ANIMATION,
      "imageSelectOnlyAnim",
    ),
    "Object.SetFontState": tint(["font", "字体"], "SetFontState", "Font name @font", "fontName"),
    "Object.SetImageCenter": node(
      ["Put the center of $image at ($xAndY)", "把 $image 的中心设为 ($xAndY)"],
      ["Image @image", "X and Y = 0, 0"],
      "SetImageCenter($*)",
    ),
    "Object.SetAnimationCenter": node(
      [
        "Put the center of the animation $imageSelectOnlyAnim at ($xAndY)",
        "把动画 $imageSelectOnlyAnim 的中心设为 ($xAndY)",
      ],
      [ANIMATION, "X and Y = 0, 0"],
      "SetAnimationCenter($*)",
    ),

    "Audio.SetBGMVolume": statement(
      ["Set the volume of the music $name to $volume01", "把音乐 $name 的音量设为 $volume01"],
      ["Volume (0-1) = 1", "Name @BGM"],
      (node) => (node.value("name") ? "SetBGMVolume($name, $volume01)" : "SetBGMVolume($volume01)"),
    ),
    "Audio.FadeOutBGM": statement(
      ["Fade the music $name out, in $duration frames", "用 $duration 帧淡出音乐 $name"],
      ['Name @BGM = ""', "Duration = 64"],
      [
        "New(tasker, function()",
        "  local vol = 1",
        "  for i = 0, $duration do",
        "    SetBGMVolume($name, vol)",
        "    vol = vol - 1 / $duration",
        "    task.Wait(1)",
        "  end",
        "  StopMusic($name)",
        "end)",
      ],
    ),
    "Task.SetPace": statement(
      ["Count beats of $paceTime from $startTime", "从 $startTime 开始，节拍长度 $paceTime"],
      ["Start Time = 0", "Pace Time = 0"],
      ["ex.meterstart = $startTime", "ex.meterclock = $paceTime"],
    ),
  }),
};
