import { Userdata } from "../../lua/values/values";
import * as at from "./slots";

/** The properties that lie in `Slots.numbers`. */
const NUMBERS = {
  x: at.X,
  y: at.Y,
  vx: at.VX,
  vy: at.VY,
  ax: at.AX,
  ay: at.AY,
  ag: at.AG,
  rot: at.ROT,
  omega: at.OMEGA,
  lastX: at.LAST_X,
  lastY: at.LAST_Y,
  dx: at.DX,
  dy: at.DY,
  timer: at.TIMER,
  ani: at.ANI,
  radius: at.RADIUS,
  hscale: at.HSCALE,
  vscale: at.VSCALE,
  layer: at.LAYER,
  /** Rises with each new object. */
  serial: at.SERIAL,
  a: at.A,
  b: at.B,
  group: at.GROUP,
  /** Its class's index in `ObjectPool.classes`. */
  classId: at.CLASS_ID,
  /** Where it was made, as an index into `ScriptEngine.traces`. */
  trace: at.TRACE,
};

/** The properties that lie in `Slots.flags`. */
const FLAGS = {
  nopause: at.NOPAUSE,
  /** Set by the inspector: the object neither moves, ages nor runs `frame`. */
  isSuspended: at.IS_SUSPENDED,
  /** Whether a script has set any of the three limits. */
  isLimited: at.IS_LIMITED,
  navi: at.NAVI,
  rmove: at.RMOVE,
  /** Whether `lastX` and `lastY` have been recorded. */
  hasLastPosition: at.HAS_LAST_POSITION,
  bound: at.BOUND,
  colli: at.COLLI_ON,
  hide: at.HIDE,
  rect: at.RECT,
  /** Whether the class has `.render`, and so the object its own `paint`. */
  isRenderClass: at.IS_RENDER_CLASS,
};

type SlotProperties = { [Name in keyof typeof NUMBERS]: number } & { [Name in keyof typeof FLAGS]: boolean };

class View extends Userdata {
  constructor(
    readonly slots: at.Slots,
    /** Good until the next frame begins, which may move the object (`arrangement.ts`). */
    public slot: number,
  ) {
    super(undefined);
  }
}

/** Makes a slot's part of the flat arrays look like fields. V8 inlines these accessors. */
export const SlotView = View as new (slots: at.Slots, slot: number) => View & SlotProperties;

for (const [name, offset] of Object.entries(NUMBERS)) {
  const shapesGroup = offset === at.X || offset === at.Y || offset === at.RADIUS;
  Object.defineProperty(View.prototype, name, {
    get(this: View): number {
      return this.slots.numbers[at.baseOf(this.slot) + offset];
    },
    set(this: View, value: number): void {
      this.slots.numbers[at.baseOf(this.slot) + offset] = value;
      if (shapesGroup) this.slots.touchGroup(this.slot);
    },
  });
}

for (const [name, bit] of Object.entries(FLAGS)) {
  Object.defineProperty(View.prototype, name, {
    get(this: View): boolean {
      return (this.slots.flags[this.slot] & bit) !== 0;
    },
    set(this: View, isOn: boolean): void {
      if (isOn) this.slots.flags[this.slot] |= bit;
      else this.slots.flags[this.slot] &= ~bit;
    },
  });
}
