import { RESOURCE_CLASS_FUNCTIONS } from "../../../../catalog/flavours/x/resources";
import type { ResourceKind } from "../../../../catalog/types";
import { ArgumentError, HostError } from "../../../../lua/errors";
import type { LuaTable, LuaValue } from "../../../../lua/values/values";
import type { Sound } from "../../../audio/sound";
import type { Track } from "../../../audio/track";
import { toPan, toVolume } from "../../../audio/voice";
import type { PrivateFunction } from "../../../bindings/common/builtinScripts";
import { toRecord } from "../../../bindings/common/records";
import { toArgb } from "../../../bindings/values/colorBinding";
import { Color, swapRedAndBlue } from "../../../drawing/color";
import { FLAT_DEPTH, SAMPLERS } from "../../../drawing/drawList";
import type { Sprite } from "../../../drawing/images";
import type { Paint } from "../../../drawing/paint";
import type { Painter } from "../../../drawing/painter";
import { chained, numbersOf } from "../cocos/tables";
import { Label } from "../drawing/label";
import { type Kind, type Resource, valueOf } from "../resourceObjects";
import type { XState } from "../state";
import { toTexture } from "./resourceBinding";

const RADIANS = Math.PI / 180;
const CORNERS = ["topLeft", "topRight", "bottomLeft", "bottomRight"] as const;
const SAMPLER_FILTERS =
  "NEAREST NEAREST_MIPMAP_NEAREST NEAREST_MIPMAP_LINEAR LINEAR LINEAR_MIPMAP_LINEAR LINEAR_MIPMAP_NEAREST DONT_CARE".split(
    " ",
  );
const SAMPLER_ADDRESS_MODES = ["REPEAT", "MIRROR_REPEAT", "CLAMP_TO_EDGE", "DONT_CARE"];
const RENDER_TARGET_TYPE = 9;

/** LuaSTG-x's number for each kind of resource, and the pools that may hold one. */
const TYPES: Record<Kind, [type: number, ...pools: ResourceKind[]]> = {
  texture: [1, "texture"],
  sprite: [2, "sprite"],
  animation: [3, "animation"],
  music: [4, "music"],
  sound: [5, "sound"],
  particles: [6, "particles"],
  font: [7, "bitmapFont", "vectorFont"],
  program: [8, "shader"],
};

/** Binds the methods that only one class of resource has. */
export function bindResourceClasses(x: XState): void {
  const { script, binder, world, modes, resources } = x;
  const { painter } = world;
  const colorMetatable = x.colorMetatable;
  const sizeOf = ({ width, height }: { width: number; height: number }): LuaTable =>
    toRecord(script, { width, height });
  const textureSize = (self: Resource): LuaTable => sizeOf(toTexture(self, 1));
  const spriteView = (sprite: Sprite): Resource => resources.view("cc.Sprite", "sprite", sprite);
  const setRenderMode = chained((self: Resource, mode: LuaValue) => modes.toMode(mode).dress(paintOf(self)));

  binder.bind(RESOURCE_CLASS_FUNCTIONS, {
    "lstg.Resource:retain": chained((self) => self.references++),
    "lstg.Resource:release": chained((self) => {
      if (--self.references !== 0 || self.givenName === undefined) return;
      const [, ...pools] = TYPES[self.subject.kind];
      for (const kind of pools) world.resources.remove("global", kind, self.name);
    }),
    "lstg.Resource:getType": ({ subject }) =>
      subject.kind === "texture" && subject.value.target ? RENDER_TARGET_TYPE : TYPES[subject.kind][0],

    "lstg.ResourceQuad:setRenderMode": setRenderMode,
    "lstg.ResourceQuad:setColor": chained((self, color: LuaValue, corner: number | undefined) => {
      if (corner === undefined) paintOf(self).argb = toArgb(color, 2);
      else if (corner in CORNERS) paintOf(self)[CORNERS[corner]] = swapRedAndBlue(toArgb(color, 2));
    }),
    "lstg.ResourceQuad:getColor": (self, corner) =>
      new Color(colorMetatable, swapRedAndBlue(paintOf(self)[CORNERS[corner] ?? "topLeft"])),
    "lstg.ResourceQuad:setAlpha": chained((self, alpha: number) => {
      const paint = paintOf(self);
      for (const corner of CORNERS) paint[corner] = (paint[corner] & 0xffffff) | (alpha << 24);
    }),
    "lstg.ResSprite:render"(self, px, py, rot, hscale, vscale, z) {
      const sprite = valueOf(self, "sprite");
      return drawUnscaled(painter, sprite, sprite.paint, [px, py, rot, hscale, vscale, z]);
    },
    "lstg.ResSprite:renderRect"(self, left, top, right, bottom) {
      const z = FLAT_DEPTH;
      return stretch(painter, valueOf(self, "sprite"), [
        left,
        top,
        z,
        right,
        top,
        z,
        right,
        bottom,
        z,
        left,
        bottom,
        z,
      ]);
    },
    "lstg.ResSprite:render4v"(self, ...corners) {
      if (corners.length < 12) throw new ArgumentError(corners.length + 2, "number expected, got no value");
      return stretch(painter, valueOf(self, "sprite"), corners);
    },
    "lstg.ResSprite:getSprite": (self) => spriteView(valueOf(self, "sprite")),
    "lstg.ResAnimation:render"(self, timer, px, py, rot, hscale, vscale) {
      const { sprites, interval, paint } = valueOf(self, "animation");
      const index = Math.floor(timer / interval) % sprites.length;
      return drawUnscaled(painter, sprites.at(index) ?? sprites[0], paint, [
        px,
        py,
        rot,
        hscale,
        vscale,
        FLAT_DEPTH,
      ]);
    },
    "lstg.ResAnimation:getSprite"(self, index) {
      const { sprites } = valueOf(self, "animation");
      return index in sprites ? spriteView(sprites[index]) : undefined;
    },
    "lstg.ResAnimation:getCount": (self) => valueOf(self, "animation").sprites.length,
    "lstg.ResAnimation:getInterval": (self) => valueOf(self, "animation").interval,

    "lstg.ResFont:setRenderMode": setRenderMode,
    "lstg.ResFont:setColor": chained((self, color: LuaValue) => (paintOf(self).argb = toArgb(color, 2))),
    "lstg.ResFont:getColor": (self) => new Color(colorMetatable, paintOf(self).argb),
    "lstg.ResFont:calcSize"(self, text) {
      const { width, height } = Object.assign(new Label(undefined, valueOf(self, "font")), { text }).layOut();
      return toRecord(script, { x: width, y: height });
    },

    "cc.Sprite:getContentSize": (self) => sizeOf(valueOf(self, "sprite").region),
    "cc.Sprite:getTextureRect": (self) => toRecord(script, { ...valueOf(self, "sprite").region }),
    "cc.Sprite:getTexture": (self) =>
      resources.view("cc.Texture2D", "texture", valueOf(self, "sprite").texture),
    "cc.Sprite:getAnchorPoint"(self) {
      const { centerX, centerY, region } = valueOf(self, "sprite");
      return toRecord(script, { x: centerX / region.width, y: 1 - centerY / region.height });
    },
    "cc.Sprite:setAnchorPoint": chained((self, point: LuaTable) => {
      const [sprite, [across, up]] = [valueOf(self, "sprite"), numbersOf(point, "xy", 2)];
      sprite.setCenter(across * sprite.region.width, (1 - up) * sprite.region.height);
    }),
    "cc.Texture2D:getPixelsWide": (self) => toTexture(self, 1).width,
    "cc.Texture2D:getPixelsHigh": (self) => toTexture(self, 1).height,
    "cc.Texture2D:getContentSize": textureSize,
    "cc.Texture2D:getContentSizeInPixels": textureSize,
    "cc.Texture2D:setTexParameters"(self, _minFilter, magFilter, wrap) {
      const filter = SAMPLER_FILTERS[magFilter]?.startsWith("NEAREST") ? "point" : "linear";
      const edge = SAMPLER_ADDRESS_MODES[wrap]?.endsWith("REPEAT") ? "wrap" : "clamp";
      painter.setSampling(toTexture(self, 1).id, { sampler: SAMPLERS[`${filter}+${edge}`] });
      return self;
    },

    "lstg.ResAudio:getSource": (self) => resources.view("audio.Source", self.subject.kind, playerOf(self)),
    "lstg.ResAudio:play": chained((self, volume: number | undefined, pan: number | undefined) => {
      const track = trackOf(self);
      const level = volume === undefined ? track.volume : toVolume(volume);
      if (self.subject.kind === "sound") return self.subject.value.play(level, toPan(pan ?? track.pan));
      track.volume = level;
      return track.play(0);
    }),
    "lstg.ResAudio:pause": chained((self) => playerOf(self).pause()),
    "lstg.ResAudio:resume": chained((self) => playerOf(self).resume()),
    "lstg.ResAudio:stop": chained((self) => playerOf(self).stop()),
    "lstg.ResAudio:isPlaying": (self) => playerOf(self).state === "playing",
    "lstg.ResAudio:isStopped": (self) => playerOf(self).state === "stopped",
    "audio.Source:setVolume": chained((self, volume: number) => {
      if (self.subject.kind === "sound") self.subject.value.setVolume(toVolume(volume));
      else trackOf(self).volume = toVolume(volume);
    }),
    "audio.Source:getVolume": (self) => trackOf(self).volume,
    "audio.Source:setTime": chained(
      (self, seconds: number) => trackOf(self).state === "playing" && trackOf(self).play(seconds),
    ),
    "audio.Source:getTime": (self) => trackOf(self).position / trackOf(self).length.sampleRate,
    "audio.Source:getTotalTime": (self) => trackOf(self).seconds,

    "lstg.RenderSector"(name, px, py, from, to, inner, outer, pieces) {
      const sprite = resources.toSprite(name);
      if (!(pieces >= 1)) throw new ArgumentError(8, "it must be 1 or more");
      drawSector(painter, sprite, { x: px, y: py, from, to, inner, outer, step: 180 / pieces });
    },
  });
  for (const [id, name] of SAMPLER_FILTERS.entries()) binder.define(`ccb.SamplerFilter.${name}`, id);
  for (const [id, name] of SAMPLER_ADDRESS_MODES.entries())
    binder.define(`ccb.SamplerAddressMode.${name}`, id);
}

/** What scripts/x/native/resources.lua cannot do in Lua. */
export function resourceHelpers({ resources }: XState): Record<string, PrivateFunction> {
  return {
    adopt: [
      2,
      (resource: Resource | undefined, givenName: string) =>
        resource && Object.assign(resource, { givenName }),
    ],
    resourceOf: [1, (texture: LuaValue) => resources.wrap("texture", valueOf(texture, "texture", 3))],
  };
}

function paintOf({ paint, subject }: Resource): Paint {
  if (paint) return paint;
  throw new ArgumentError(1, `sprite, animation or font expected, got ${subject.kind}`);
}

function playerOf(resource: Resource): Sound | Track {
  return resource.subject.kind === "music" ? resource.subject.value : valueOf(resource, "sound");
}

function trackOf(resource: Resource): Track {
  const player = playerOf(resource);
  return "track" in player ? player.track : player;
}

function drawUnscaled(
  painter: Painter,
  sprite: Sprite,
  paint: Paint,
  [x, y, rot, hscale, vscale, z]: number[],
): boolean {
  const { imageScale } = painter;
  painter.requireScene();
  painter.imageScale = 1;
  painter.drawSprite(sprite, paint, { x, y, rot: rot * RADIANS, hscale, vscale }, z);
  painter.imageScale = imageScale;
  return true;
}

function stretch(painter: Painter, sprite: Sprite, corners: number[]): boolean {
  painter.requireScene();
  painter.stretchSprite(sprite, corners);
  return true;
}

/** The angles are in degrees. */
type Sector = Record<"x" | "y" | "from" | "to" | "inner" | "outer" | "step", number>;

/** The sprite's top is on the outside, and its right edge is where each piece starts. A part of a piece is left out. */
function drawSector(painter: Painter, sprite: Sprite, { x, y, from, to, inner, outer, step }: Sector): void {
  // The real engine stretches the end a little, so that rounding loses no piece.
  const count = Math.floor(Math.abs(to * (1 + 2e-7) - from) / step + 1e-9);
  if (!Number.isFinite(count)) throw new HostError("a sector's angles must be finite");
  const point = (piece: number, radius: number): number[] => {
    const angle = (from + piece * (to < from ? -step : step)) * RADIANS;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle), FLAT_DEPTH];
  };
  for (let i = 0; i < count; i++)
    stretch(painter, sprite, [
      ...point(i + 1, outer),
      ...point(i, outer),
      ...point(i, inner),
      ...point(i + 1, inner),
    ]);
}
