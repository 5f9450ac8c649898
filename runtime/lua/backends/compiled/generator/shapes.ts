import { FIELDS_PROTOTYPE } from "../../../machine/fields";
import type { Machine } from "../../../machine/machine";

const shapesByMachine = new WeakMap<Machine, Shapes>();

export function shapesOf(machine: Machine): Shapes {
  const shapes = shapesByMachine.get(machine) ?? new Shapes();
  shapesByMachine.set(machine, shapes);
  return shapes;
}

/** Constructors for `Fields` with given keys. V8 lays out what they make with no room to spare and no growing. */
class Shapes {
  private readonly constructors = new Map<string, unknown>();

  withKeys(keys: readonly string[]): unknown {
    const id = keys.join(",");
    if (!this.constructors.has(id)) {
      const parameters = keys.map((_, i) => `v${i}`);
      const body = keys.map((key, i) => `this[${JSON.stringify(key)}] = v${i};`).join("\n");
      const constructor = new Function(...parameters, `"use strict";\n${body}`);
      constructor.prototype = FIELDS_PROTOTYPE;
      this.constructors.set(id, constructor);
    }
    return this.constructors.get(id);
  }
}
