import { LABEL_METHODS } from "../../../../catalog/flavours/x/drawing";
import { toText } from "../../../../files/bytes";
import { type LuaTable, Userdata } from "../../../../lua/values/values";
import { toRecord } from "../../../bindings/common/records";
import { packArgb } from "../../../drawing/color";
import type { BlendMode } from "../../../drawing/drawList";
import type { Painter } from "../../../drawing/painter";
import { BitmapFont } from "../../../text/bitmapFont";
import type { Font } from "../../../text/font";
import { FontRenderer } from "../../../text/fontRenderer";
import { numbersOf } from "../cocos/tables";
import type { XState } from "../state";
import type { Transform } from "./transform";

/** The `rc` of an object whose `img` is a font. One pixel of the font is one unit. */
export class Label extends Userdata {
  text = "";
  rgb = [255, 255, 255];
  opacity = 255;
  anchor = [0.5, 0.5];
  /** How much of a line's spare room is on its left. */
  alignment = 0;
  private readonly pen = new FontRenderer();

  constructor(
    metatable: LuaTable | undefined,
    private readonly font: Font,
  ) {
    super(metatable);
    this.pen.font = font;
  }

  /** The other engines put a pixel between the lines of an HGE font. */
  private get lineHeight(): number {
    const { font } = this;
    return font instanceof BitmapFont ? font.ascender - font.descender : font.lineHeight;
  }

  layOut(): { lines: { text: string; width: number }[]; width: number; height: number } {
    const lines =
      this.text === ""
        ? []
        : toText(this.text)
            .split("\n")
            .map((text) => ({ text, width: this.pen.advance(text)[0] }));
    const width = lines.reduce((widest, line) => Math.max(widest, line.width), 0);
    return { lines, width, height: lines.length * this.lineHeight };
  }

  draw(
    painter: Painter,
    transform: Pick<Transform, "right" | "up" | "toWorld">,
    blend: BlendMode,
    tint: number | undefined,
  ): void {
    const { lines, width, height } = this.layOut();
    const { anchor, font, rgb } = this;
    const argb = tint ?? packArgb(this.opacity, rgb[0], rgb[1], rgb[2]) >>> 0;
    const { right, up } = transform;
    lines.forEach((line, row) => {
      const x = (width - line.width) * this.alignment - width * anchor[0];
      const baseline = height * (1 - anchor[1]) - font.ascender - row * this.lineHeight;
      this.pen.draw(painter, line.text, {
        origin: transform.toWorld(x, baseline),
        right,
        down: [-up[0], -up[1], -up[2]],
        blend,
        argb,
      });
    });
  }
}

export function bindLabels(x: XState): void {
  x.binder.bind(LABEL_METHODS, {
    "cc.Label:setString": (self, text) => (self.text = text),
    "cc.Label:getString": (self) => self.text,
    "cc.Label:setColor": (self, color) => (self.rgb = numbersOf(color, "rgb", 2)),
    "cc.Label:setOpacity": (self, opacity) => (self.opacity = opacity),
    "cc.Label:setAnchorPoint": (self, point) => (self.anchor = numbersOf(point, "xy", 2)),
    "cc.Label:setAlignment": (self, alignment) => (self.alignment = alignment / 2),
    "cc.Label:getContentSize"(self) {
      const { width, height } = self.layOut();
      return toRecord(x.script, { width, height });
    },
  });
}
