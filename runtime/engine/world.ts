import { type Traits, traitsOf } from "../catalog/flavours";
import type { ProjectFiles } from "../files/projectFiles";
import type { LuaValue } from "../lua/values/values";
import type { SceneList } from "../project/thlib/scenes";
import { Hasher } from "../state/hasher";
import { defineFields, opaque } from "../state/layouts";
import { Mixer } from "./audio/mixer";
import type { RunningPractice } from "./boot/practice";
import { Painter } from "./drawing/painter";
import { PictureSaver } from "./drawing/pictureSaver";
import { SaveLayer } from "./files/saveLayer";
import { VirtualFileSystem } from "./files/virtualFileSystem";
import { WorkingDirectory } from "./files/workingDirectory";
import { Clock } from "./framework/clock";
import { Display } from "./framework/display";
import { Reporter } from "./framework/reporter";
import type { GameHost, RunSettings } from "./gameTypes";
import { Input } from "./input/input";
import type { BentLaser } from "./lasers/bentLaser";
import { ObjectPool } from "./objects/objectPool";
import { Emitters } from "./particles/emitter";
import { Resources } from "./resources/resources";
import type { FlavourParts } from "./stateHash";
import { FontRenderer } from "./text/fontRenderer";

/** All the engine's state in one run, apart from the Lua state. */
export class World {
  readonly clock = new Clock();
  readonly display = new Display();
  readonly input = new Input();
  readonly pool: ObjectPool;
  /** The bent lasers that this frame has tested for a hit, and with what width, for the inspector. */
  readonly testedLasers = new Map<BentLaser, number | undefined>();
  readonly resources = new Resources();
  readonly mixer = new Mixer(this.resources);
  readonly emitters = new Emitters();
  readonly fontRenderer = new FontRenderer();
  /** Of every seed and draw, so that no list of generators has to be kept. */
  readonly randomHistory = new Hasher();
  /** Once a flavour has set it, this one function makes each frame, and gives whether to quit. */
  mainLoop: LuaValue = undefined;
  /** Hashes what the flavour keeps beside these. */
  hashFlavour = (): FlavourParts => ({});
  readonly traits: Traits;
  /** Set before the boot, to receive the cards and stages of a THlib game once it has made them. */
  onScenesFound: ((list: SceneList) => void) | undefined;
  /** Present once a THlib game has loaded, if the settings name a card or stage. */
  practice: RunningPractice | undefined = undefined;
  readonly reporter: Reporter;
  /** As the host has them, without packs or saves. */
  readonly projectFiles: ProjectFiles;
  readonly files: VirtualFileSystem;
  readonly painter: Painter;
  readonly pictureSaver = new PictureSaver(this);

  constructor(
    readonly settings: RunSettings,
    host: GameHost,
  ) {
    opaque(settings);
    this.traits = opaque(traitsOf(settings.flavour));
    this.pool = new ObjectPool(this.traits);
    this.reporter = new Reporter(host);
    this.projectFiles = opaque(host.files);
    this.files = new VirtualFileSystem(
      new WorkingDirectory(new SaveLayer(host.files, settings.saves ?? [])),
      this.reporter,
      this.traits,
    );
    this.painter = new Painter(this.display, this.reporter, settings.flavour);
  }
}

defineFields(World, { skipped: ["onScenesFound"] });
