import type { TraitTable } from "../../types";

/** LuaSTG Sub rewrote its objects twice. Until the first time, they were those of ExPlus. */
const AS_IN_EXPLUS = ["sub<0.16.1", "explus"] as const;
const AFTER_EXPLUS = ["sub>=0.16.1"] as const;
const BEFORE_REWRITE = ["sub<0.21.106"] as const;
const AFTER_REWRITE = ["sub>=0.21.106"] as const;
const BEFORE_0_20_5 = ["sub<0.20.5", "plus", "explus"] as const;

/** The flavours whose objects have `world`. */
export const WITH_WORLDS = [...BEFORE_REWRITE, "flux", "explus"] as const;
/** The flavours whose objects have `pause` and `rmove`. */
export const WITH_PAUSE = ["sub<0.20.7", "evo", "flux", "explus"] as const;

export const OBJECT_TRAITS = {
  // Tables and classes.

  /** An object's table holds the engine's data at the indices 3 and 4, besides 1 and 2. */
  hasNativeItem: AFTER_EXPLUS,
  /** `xclass` and `RegisterClasses`, and the properties that go with them. */
  hasExtendedClasses: ["x"],
  /** `default_function` can skip no callbacks but `frame` and `render`. */
  skipsOnlyFrameAndRender: BEFORE_0_20_5,
  /** `GetAttr` gives nil for a member, which only a direct call can notice. */
  readsOnlyProperties: ["sub<0.20.14"],
  /** `Angle`, `Dist`, `GetV` and `SetV` take no table but an object, and go round its metatable. */
  hasNativeGeometry: [...BEFORE_REWRITE, "explus"],
  /** `ResetObject` restores the defaults, and does not make the object the newest. */
  resetsProperties: AS_IN_EXPLUS,
  /** After `ResetPool`, objects get their ids from 0 again. */
  restartsIds: [...AFTER_EXPLUS, "plus", "x"],
  /** The error of a full pool says "exhausted". */
  callsPoolExhausted: AFTER_REWRITE,

  // Properties.

  /** `img = nil` releases the image, and is no error. */
  releasesImage: ["sub", "explus", "x"],
  /** An object's numbers are floats, but for `layer`. */
  hasSinglePrecision: ["evo"],
  /** The first `dx` and `dy` are measured from where `init` left the object. Otherwise they are 0. */
  measuresFromInit: [...BEFORE_0_20_5, "x"],
  /** `_angle` reads as `rot` if `vx` or `vy` is 0, and not only if both are. */
  losesAngleOnAxes: AFTER_REWRITE,
  /** Writing `_speed` or `_angle` works in single precision. */
  roundsPolarWrites: AS_IN_EXPLUS,
  /** A negative `maxv`, `maxvx` or `maxvy` turns the velocity round. */
  hasSignedLimits: AS_IN_EXPLUS,
  /** A negative `maxv` counts as positive. Otherwise it stops the object. */
  hasAbsoluteMaxv: AFTER_REWRITE,
  /** The channels of an object's colour, `SetImgState` and `SetParState` stop at 0 and 255. Otherwise they wrap. */
  clampsChannels: [...AFTER_REWRITE, "x"],
  /** Reading `_r` gives the blue, and reading `_b` the red. */
  swapsRedAndBlueReads: ["evo"],
  /** An object that shows an animation draws with the animation's blend mode, whatever `_blend` says. */
  ignoresBlendOnAnimations: ["sub<0.20.10"],

  // Groups and layers.

  has24Groups: ["evo"],
  /** A group is in order of creation, not of joining, and a `group` out of range is ignored. */
  keepsGroupsByAge: AS_IN_EXPLUS,
  /** `layer` cannot be changed during `ObjRender`. */
  locksLayers: AFTER_EXPLUS,
  /** In a `colli` callback, `group` cannot be changed on the objects that follow the two in their groups. */
  locksNextObjects: ["sub>=0.18.10<0.21.106"],
  /** In a `colli` callback, `group` cannot be changed on the two objects. */
  locksCollidingObjects: AFTER_REWRITE,
  /** Writing a locked `group` or `layer` is an error even if the value is the same. */
  locksUnchangedValues: AFTER_REWRITE,

  // Passes.

  /** `CollisionCheck` takes a list of pairs, and cannot be called from `colli`. */
  hasBatchedCollisions: ["sub>=0.21.10"],
  /** `ObjFrame(2)` and `AfterFrame(2)`. */
  hasBatchedFrames: ["sub>=0.21.11"],
  /** Of those two, `AfterFrame(2)` counts the super pause down. Otherwise `ObjFrame(2)` does. */
  ticksPauseAfterFrame: ["sub>=0.21.13"],
  /** `BoundCheck(2)`, which gives `del` a reason. */
  hasBatchedBounds: ["sub>=0.21.12"],
  /** Plain `BoundCheck` gives that reason too. */
  alwaysGivesBoundsReason: AFTER_REWRITE,
  /** `SetBound` drops fractions. */
  hasWholeBounds: [...AS_IN_EXPLUS, "plus"],
  /** `BoundCheck` keeps an object whose position is NaN. */
  keepsObjectsAtNaN: BEFORE_0_20_5,
  /** For `BoxCheck`, the edge is outside. */
  excludesBoxEdge: BEFORE_0_20_5,
  /** `BoxCheck` without a rectangle tests the bounds. */
  checksBoundsWithoutBox: ["sub>=0.16.1<0.20.5"],
  /** Hitboxes that touch exactly along an axis do not collide. */
  missesAxialTouch: [...BEFORE_REWRITE, "plus", "explus", "x"],
  /** `ObjList` gives `NextObject`, whose first result is the id of the next object. */
  iteratesByNextObject: [...BEFORE_REWRITE, "plus", "explus", "x"],
  /** A pass called from a coroutine is an error. */
  forbidsPassesInCoroutines: ["evo"],
  hasWorlds: WITH_WORLDS,
  /** `GetCurrentObject` overwrites the engine's own record of the object, if there is one. */
  breaksOnCurrentObject: ["flux"],

  // Bent lasers.

  /** `BoundCheck` tells whether any node is outside the bounds, and not inside. */
  invertsLaserBounds: ["sub>=0.21.11<0.21.113"],
  /** The envelope doubles the distance from the middle before raising it to the power, and not after. */
  doublesEnvelopeFirst: ["sub<0.18.2", "explus"],
  /** The type is `lstg.BentLaser`. It has mitred joints, gaps at inactive nodes, and follows only objects. */
  hasFirstLasers: ["sub<0.17.4"],

  // Random numbers and particles.

  /** `Int` and `Float` swap bounds that are the wrong way round. */
  sortsRandomBounds: ["sub>=0.20.3"],
  /** `Int` refuses a range of more than 2³¹ numbers. */
  limitsRandomRange: AFTER_REWRITE,
  /** An emitter's rate may have a fraction, and `SetActive` takes no argument. */
  hasFirstEmitters: ["sub<0.17.0"],
  /** An emitter's `Update` takes a position, radians and then the time. */
  updatesEmittersByPosition: ["sub<0.17.1"],
} satisfies TraitTable;
