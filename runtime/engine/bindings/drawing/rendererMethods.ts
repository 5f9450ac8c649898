import type { Color } from "../../drawing/color";
import { blendNamed } from "../../drawing/paint";
import type { SpriteRenderer } from "../../drawing/spriteRenderer";
import type { Handle } from "../common/handles";

// What the renderers of sprites and of text have in common. Each returns its object, so that calls can follow one another.

type Renderer = Handle<SpriteRenderer>;

export function setColors<Self extends Renderer>(self: Self, a: Color, b = a, c = a, d = a): Self {
  self.subject.paint.setCorners(a.argb, b.argb, c.argb, d.argb);
  return self;
}

export function setBlend<Self extends Renderer>(self: Self, blend: string): Self {
  self.subject.paint.blend = blendNamed(blend);
  return self;
}

export function setPosition<Self extends Renderer>(self: Self, x: number, y: number): Self {
  Object.assign(self.subject.transform, { x, y });
  return self;
}

export function setRotation<Self extends Renderer>(self: Self, rot: number): Self {
  self.subject.transform.rot = rot;
  return self;
}

export function setScale<Self extends Renderer>(self: Self, hscale: number, vscale = hscale): Self {
  Object.assign(self.subject.transform, { hscale, vscale });
  return self;
}
