import { DIRECT_WRITE_FUNCTIONS } from "../../catalog/modules/directWrite";
import { toText } from "../../files/bytes";
import { ArgumentError, HostError } from "../../lua/errors";
import { type LuaTable, type LuaValue, typeName } from "../../lua/values/values";
import { WeakStateMap } from "../../state/reachability";
import type { BindingContext } from "../bind/bindingContext";
import { toFractions } from "../color/color";
import { isPool } from "../resources/resourceTable";
import { withFontErrors, facesOf } from "../text/fontLoader";
import { TextLayout } from "../text/textLayout";
import type { StandIns } from "./standIns";

type Settings = Parameters<TextLayout["change"]>[0];
type Kind = "FontCollection" | "TextFormat" | "TextLayout";

/** Those of `lstg.TextAlignment`, in DirectWrite's order. Justified text is set from the start. */
const ALIGNMENTS = [0, 2, 1];

/** Plain text on a texture, set as `lstg.TextLayout` sets it. */
export function bindDirectWrite({ script, binder, world }: BindingContext, standIns: StandIns): void {
  const objects = script.keep(new WeakStateMap<object, { kind: Kind; settings: Settings }>());

  function create(kind: Kind, settings: Settings): LuaTable {
    const object = standIns.object(`DirectWrite.${kind}`);
    objects.set(object, { kind, settings });
    return object;
  }

  function settingsOf(value: LuaValue, kind: Kind, position: number): Settings {
    const object = typeof value === "object" ? objects.get(value) : undefined;
    if (object?.kind === kind) return object.settings;
    throw new ArgumentError(position, `DirectWrite.${kind} expected, got ${typeName(value)}`);
  }

  const layoutOf = (self: LuaValue): Settings => settingsOf(self, "TextLayout", 1);

  binder.bind(DIRECT_WRITE_FUNCTIONS, {
    "DirectWrite.CreateFontCollection"(paths) {
      const files = Array.from({ length: paths.length() }, (_, i) => String(paths.get(i + 1))).flatMap(
        (path) => {
          const source = world.files.find(toText(path));
          if (source) withFontErrors(path, () => facesOf(world.files.directory, source));
          else world.reporter.warnOnce(`${toText(path)} is missing; using the fallback font.`);
          return source ?? [];
        },
      );
      return create("FontCollection", { collection: { added: files, built: files } });
    },
    "DirectWrite.CreateTextFormat": (family, collection, weight, style, stretch, size) =>
      create("TextFormat", {
        ...(collection === undefined ? {} : settingsOf(collection, "FontCollection", 2)),
        ...{ family: toText(family), weight, style, stretch, size },
      }),
    "DirectWrite.CreateTextLayout": (text, format, boxWidth, boxHeight) =>
      create("TextLayout", {
        ...settingsOf(format, "TextFormat", 2),
        text: toText(text),
        boxWidth,
        boxHeight,
      }),
    "DirectWrite.CreateTextureFromTextLayout"(self, pool, name, outlineWidth, color, outlineColor) {
      if (!isPool(pool)) throw new HostError("invalid resource pool type");
      const textures = world.resources.textures[pool];
      if (textures.has(name)) throw new HostError(`texture '${name}' already exists`);
      const layout = new TextLayout();
      layout.change({ ...layoutOf(self), strokeWidth: Math.max(0, outlineWidth) });
      if (color) layout.change({ color: toFractions(color) });
      if (outlineColor) layout.change({ strokeColor: toFractions(outlineColor) });
      if (!layout.build(world) || !layout.texture)
        throw new HostError(`can't draw the texture '${name}': its box, font size or weight is out of range`);
      textures.set(name, layout.texture);
    },
    "DirectWrite.TextLayout:SetTextAlignment": (self, alignment) =>
      (layoutOf(self).textAlignment = ALIGNMENTS[alignment] ?? 0),
    "DirectWrite.TextLayout:SetParagraphAlignment": (self, alignment) =>
      (layoutOf(self).paragraphAlignment = ALIGNMENTS[alignment] ?? 0),
    "DirectWrite.TextLayout:SetMaxWidth": (self, width) => (layoutOf(self).boxWidth = width),
    "DirectWrite.TextLayout:SetMaxHeight": (self, height) => (layoutOf(self).boxHeight = height),
    "DirectWrite.TextLayout:GetMaxWidth": (self) => layoutOf(self).boxWidth,
    "DirectWrite.TextLayout:GetMaxHeight": (self) => layoutOf(self).boxHeight,
  });
}
