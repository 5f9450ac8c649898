import { TEXT_LAYOUT_FUNCTIONS, TEXT_RENDERER_FUNCTIONS } from "../../../../catalog/lstg/textObjects";
import { toText } from "../../../../files/bytes";
import { type Color, toFractions } from "../../../drawing/color";
import { withFontErrors } from "../../../files/loadErrors";
import { facesOf } from "../../../resources/fontLoader";
import { TextLayout, TextRenderer } from "../../../text/textLayout";
import type { BindingContext } from "../../common/bindingContext";
import { chained, type HandleMaker } from "../../common/handleMaker";
import type { Handle, Vector2, Vector4 } from "../../common/handles";
import { setBlend, setColors, setPosition, setRotation, setScale } from "../rendererMethods";

type Layout = Handle<TextLayout>;
type Renderer = Handle<TextRenderer>;
type Setter<Args extends unknown[]> = (self: Layout, ...args: Args) => Layout;
type ColorSetters = [Setter<number[]>, Setter<[Vector4]>, Setter<[Color]>];

export function bindTextLayouts(context: BindingContext, handles: HandleMaker): void {
  const { binder, world } = context;
  const setter = <Args extends unknown[]>(
    changes: (...args: Args) => Parameters<TextLayout["change"]>[0],
  ): Setter<Args> => chained<Layout, Args>((layout, ...args) => layout.change(changes(...args)));
  const colorSetters = (key: "color" | "strokeColor"): ColorSetters => [
    setter((...rgba: number[]) => ({ [key]: rgba })),
    setter(({ subject }: Vector4) => ({ [key]: [...subject] })),
    setter((color: Color) => ({ [key]: toFractions(color) })),
  ];

  handles.publish("lstg.FontCollection", "lstg.TextLayout");
  binder.bind(TEXT_LAYOUT_FUNCTIONS, {
    "lstg.FontCollection.create": () => handles.wrap("lstg.FontCollection", { added: [], built: undefined }),
    "lstg.FontCollection:addFile"(self, path) {
      const source = world.files.find(toText(path));
      if (!source) return undefined;
      withFontErrors(path, () => facesOf(world.files.directory, source));
      if (!self.subject.added.some((other) => other.path === source.path)) self.subject.added.push(source);
      return self;
    },
    "lstg.FontCollection:build": chained((collection) => (collection.built = [...collection.added])),
    "lstg.TextLayout.create": () => handles.wrap("lstg.TextLayout", new TextLayout()),
    "lstg.TextLayout:setText": setter((text) => ({ text: toText(text) })),
    "lstg.TextLayout:setFontCollection": setter((collection) => ({ collection: collection?.subject })),
    "lstg.TextLayout:setFontFamily": setter((family) => ({ family: toText(family) })),
    "lstg.TextLayout:setFontSize": setter((size) => ({ size })),
    "lstg.TextLayout:setFontWeight": setter((weight) => ({ weight })),
    "lstg.TextLayout:setFontStyle": setter((style) => ({ style })),
    "lstg.TextLayout:setFontWidth": setter((stretch) => ({ stretch })),
    "lstg.TextLayout:setLayoutSize": [
      setter((boxWidth: number, boxHeight: number) => ({ boxWidth, boxHeight })),
      setter(({ subject: [boxWidth, boxHeight] }: Vector2) => ({ boxWidth, boxHeight })),
    ],
    "lstg.TextLayout:setTextAlignment": setter((textAlignment) => ({ textAlignment })),
    "lstg.TextLayout:setParagraphAlignment": setter((paragraphAlignment) => ({ paragraphAlignment })),
    "lstg.TextLayout:setTextColor": colorSetters("color"),
    "lstg.TextLayout:setStrokeWidth": setter((width) => ({ strokeWidth: Math.max(0, width) })),
    "lstg.TextLayout:setStrokeColor": colorSetters("strokeColor"),
    "lstg.TextLayout:build": (self) => (self.subject.build(world) ? self : undefined),
    "lstg.TextLayout:getVersion": ({ subject }) => subject.version,
  });
  bindTextRenderers(context, handles);
}

function bindTextRenderers({ binder, world: { painter } }: BindingContext, handles: HandleMaker): void {
  handles.publish("lstg.TextRenderer");
  binder.bind(TEXT_RENDERER_FUNCTIONS, {
    "lstg.TextRenderer.create": (layout) =>
      handles.wrap("lstg.TextRenderer", new TextRenderer(layout?.subject)),
    "lstg.TextRenderer:setTextLayout": chained((renderer, layout) => (renderer.layout = layout.subject)),
    "lstg.TextRenderer:setTransform": chained((renderer, x, y, rot, hscale, vscale) => {
      Object.assign(renderer.transform, { x, y, rot, hscale, vscale: vscale ?? hscale });
      renderer.update();
    }),
    "lstg.TextRenderer:setPosition": setPosition,
    "lstg.TextRenderer:setScale": setScale,
    "lstg.TextRenderer:setRotation": setRotation,
    "lstg.TextRenderer:setAnchor": [
      chained<Renderer, number[]>((renderer, ...anchor) => (renderer.anchor = anchor)),
      chained<Renderer, [Vector2]>((renderer, { subject }) => (renderer.anchor = [...subject])),
    ],
    "lstg.TextRenderer:setColor": [setColors, setColors],
    "lstg.TextRenderer:setLegacyBlendState": setBlend,
    "lstg.TextRenderer:draw"({ subject }) {
      if (subject.update()) subject.draw(painter);
    },
  });
}
