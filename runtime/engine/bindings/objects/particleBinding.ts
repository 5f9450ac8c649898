import { FIRST_PARTICLE_FORMS, PARTICLE_FUNCTIONS } from "../../../catalog/lstg/particles";
import { BadFile } from "../../../files/reader";
import type { Hitbox } from "../../drawing/images";
import { blendNamed } from "../../drawing/paint";
import { explainFailure } from "../../files/loadErrors";
import type { Emitter } from "../../particles/emitter";
import { parsePsi, type ParticleSettings, PSI_BYTES, readDefinition } from "../../particles/settings";
import { Loader } from "../../resources/loader";
import { need } from "../../resources/resourceTable";
import type { BindingContext } from "../common/bindingContext";
import { FieldReader } from "../common/records";
import { bindEmitters } from "./emitterBinding";
import { colorPackerFor } from "./properties";

/** Stands in for a missing file: it emits nothing. */
const EMPTY_PSI = new Uint8Array(PSI_BYTES);

export function bindParticles(context: BindingContext): void {
  const { script, binder, profile, world } = context;
  const { emitters, files, resources } = world;
  const pack = colorPackerFor(profile.traits);
  const loader = new Loader(world);
  const fields = new FieldReader(script, 2);

  function load(
    name: string,
    spriteName: string,
    hitbox: Hitbox,
    origin: string,
    read: () => ParticleSettings,
  ): void {
    loader.add(resources.particles, name, () =>
      explainFailure(`load particle failed (name='${name}', ${origin}, img='${spriteName}')`, () => {
        const sprite = resources.sprites.find(spriteName);
        if (!sprite) throw new BadFile("there is no such sprite");
        return { sprite: sprite.copy(name, hitbox), settings: read() };
      }),
    );
  }

  function readFile(path: string): ParticleSettings {
    const source = loader.findAsset(path);
    return parsePsi(source ? files.read(source) : EMPTY_PSI);
  }

  function createEmitter(name: string): Emitter {
    const system = need(resources.particles, "particle system", name);
    resources.keepWhileReferenced(system.sprite.texture);
    return emitters.create(system);
  }

  binder.bind(PARTICLE_FUNCTIONS, {
    "lstg.LoadPS": [
      (name, path, sprite, a, b, rect) =>
        load(name, sprite, { a, b, rect }, `file='${path}'`, () => readFile(path)),
      (name, table, sprite, a, b, rect) =>
        load(name, sprite, { a, b, rect }, "define=table", () =>
          readDefinition({
            number: (key) => fields.number(table, key),
            string: (key) => fields.string(table, key),
            color: (key) => [1, 2, 3, 4].map((i) => Math.fround(fields.number(fields.table(table, key), i))),
          }),
        ),
    ],
    "lstg.ParticleSystemData": createEmitter,
    "lstg.ParticleSystemInstance": createEmitter,
    "lstg.ParticleStop": ({ emitter }) => emitter?.setActive(false),
    "lstg.ParticleFire": ({ emitter }) => emitter?.setActive(true),
    "lstg.ParticleGetn": ({ emitter }) => emitter?.count ?? 0,
    "lstg.ParticleGetEmission": ({ emitter }) => emitter?.settings.emission ?? 0,
    "lstg.ParticleSetEmission"({ emitter }, emission) {
      if (emitter) emitter.settings.emission = Math.max(0, emission | 0);
    },
    "lstg.SetParState"({ emitter }, blend, a, r, g, b) {
      if (!emitter) return;
      emitter.paint.blend = blendNamed(blend);
      emitter.paint.argb = pack(a, r, g, b);
    },
  });
  if (profile.traits.hasFirstEmitters) {
    binder.bind(FIRST_PARTICLE_FORMS, {
      "lstg.ParticleSetEmission"({ emitter }, emission) {
        if (emitter) emitter.settings.emission = Math.fround(Math.max(0, emission));
      },
    });
  }
  bindEmitters(context);
}
