import { X_COLOR_METHODS } from "../../../catalog/flavours/x";
import type { BindingContext } from "../../bind/bindingContext";
import { Color, packArgb, toFractions } from "../../color/color";

export function bindColorMethods({ script, binder }: BindingContext): void {
  const metatable = binder.methodsOf("lstg.Color");
  binder.bind(X_COLOR_METHODS, {
    "lstg.Color:unpack": ({ r, g, b, a }) => [r, g, b, a],
    "lstg.Color:unpackFloat": toFractions,
    "lstg.Color:set": (self, r, g, b, a = self.a) => Object.assign(self, { argb: packArgb(a, r, g, b) }),
    "lstg.Color:setFloat": (self, r, g, b, a) =>
      Object.assign(self, { argb: packArgb(a === undefined ? self.a : a * 255, r * 255, g * 255, b * 255) }),
    "lstg.Color:clone": ({ argb }) => new Color(metatable, argb),
  });
  const lookUp =
    "local methods, field = ... return function(self, key) return methods[key] or field(self, key) end";
  metatable.set(
    "__index",
    script.call(script.loadBuiltin(lookUp, "color"), metatable, metatable.get("__index"))[0],
  );
}
