import type { LuaTable } from "../../lua/values/values";
import type { Placement } from "../drawing/placement";
import { Emitter, type ParticleSystem } from "./emitter";

/** Makes emitters, seeding each from the C library's `rand` as Windows has it. */
export class Emitters {
  /** Set when scripts get their bindings. */
  metatable: LuaTable | undefined = undefined;
  private state = 1;

  create(system: ParticleSystem): Emitter {
    this.state = (Math.imul(this.state, 214013) + 2531011) | 0;
    return new Emitter(this.metatable, system, (this.state >>> 16) & 0x7fff);
  }

  createAt(system: ParticleSystem, { x, y, rot }: Placement): Emitter {
    const emitter = this.create(system);
    emitter.jumpTo(x, y);
    emitter.rot = rot;
    return emitter;
  }
}
