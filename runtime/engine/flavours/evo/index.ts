import { EVO_WINDOW_FUNCTIONS } from "../../../catalog/flavours/evo";
import { VECTOR_PROPERTIES } from "../../../catalog/flavours/evo/types";
import { toText } from "../../../files/bytes";
import type { BindingContext } from "../../bindings/common/bindingContext";
import { bindObjects } from "../../bindings/objects/objectBinding";
import { type AccessorTable, createAccessors } from "../../bindings/objects/properties";
import type { FlavourModel } from "../../flavourProfile";
import { createSubModel, SUB } from "../sub";
import { EvoContext } from "./context";
import { bindDrawing } from "./drawing";
import { bindInput } from "./input";
import { bindParticlePools } from "./particleBinding";
import { bindLoading, bindMusic } from "./resources";
import { bindToml } from "./toml";
import { bindValues } from "./valueBinding";
import type { Vector } from "./values";

const BINDINGS = [
  bindWindow,
  bindInput,
  bindValues,
  bindDrawing,
  bindParticlePools,
  bindLoading,
  bindMusic,
  bindToml,
];

export const EVO: FlavourModel = { ...SUB, bind };

function bind(context: BindingContext): void {
  const evo = context.script.keep(new EvoContext(context));
  const model = createSubModel(context, createVectorAccessors(evo));
  // The usual check would want a vector of Sub's.
  const parameter = evo.checkFor("lstg.Vector2");
  const properties = model.properties.map(({ set, ...property }) => ({
    ...property,
    set: set && property.name in VECTOR_PROPERTIES ? { ...set, parameter } : set,
  }));
  bindObjects(context, { ...model, properties });
  for (const bindPart of BINDINGS) bindPart(evo);
}

/** Sub's properties, and those that read and write two of them as a vector. */
function createVectorAccessors(evo: EvoContext): AccessorTable {
  const accessors = createAccessors(evo.base);
  type Name = "x" | "y" | "vx" | "vy" | "ax" | "ay" | "hscale" | "vscale";
  function pair(first: Name, second: Name, secondAsRead = second): AccessorTable[string] {
    const [[getFirst, setFirst], [, setSecond], [getSecond]] = [
      accessors[first],
      accessors[second],
      accessors[secondAsRead],
    ];
    return [
      (object) => evo.vector(2, getFirst(object) as number, getSecond(object) as number),
      (object, { x, y }: Vector) => {
        setFirst(object, x);
        setSecond(object, y);
      },
    ];
  }
  return {
    ...accessors,
    _pos: pair("x", "y"),
    _vel: pair("vx", "vy"),
    _accel: pair("ax", "ay", "vy"),
    _scale: pair("hscale", "vscale"),
  };
}

function bindWindow({ binder, base: { world } }: EvoContext): void {
  const { display, reporter } = world;
  const resize = (width: number, height: number): boolean => display.resize(width, height);
  binder.bind(EVO_WINDOW_FUNCTIONS, {
    "lstg.VideoModeWindowed": resize,
    "lstg.VideoModeFSBorderless": resize,
    "lstg.VideoModeFSExclusive": resize,
    "lstg.MessageBox"(title, text) {
      reporter.log("warning", `Message box "${toText(title)}": ${toText(text)}`);
      return true;
    },
  });
}
