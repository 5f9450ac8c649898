import { namesMissingFrom } from "../catalog/catalog";
import { isIn } from "../catalog/flavours";
import { CONSTANTS, GLOBAL_CALLBACKS } from "../catalog/lstg";
import { ALIAS_TABLES } from "../catalog/lstg/aliases";
import { EARLIER_ALIASES, RESOURCE_MANAGER_MEMBERS } from "../catalog/lstg/earlier";
import { LUA_MODULES } from "../catalog/lua";
import { MODULE_NAMES } from "../catalog/modules";
import { Binder } from "../lua/bind/bind";
import { type Libraries, openLibraries, openSubExtensions } from "../lua/library";
import { libraryTable } from "../lua/library/library";
import type { ScriptEngine } from "../lua/scriptEngine";
import { LuaTable, type LuaValue } from "../lua/values/values";
import { opaque } from "../state/layouts";
import {
  type BindingContext,
  defineFunction,
  HOST_TYPES,
  type HostTypes,
} from "./bindings/common/bindingContext";
import { bindGraphics } from "./bindings/drawing";
import { bindResources } from "./bindings/drawing/resourceBinding";
import { bindText } from "./bindings/drawing/text/textBinding";
import { bindFiles } from "./bindings/files/fileBinding";
import { bindLoading } from "./bindings/files/loadingBinding";
import { bindPacks } from "./bindings/files/packBinding";
import { bindModules } from "./bindings/modules";
import { bindLasers } from "./bindings/objects/laserBinding";
import { bindParticles } from "./bindings/objects/particleBinding";
import { bindAudio } from "./bindings/system/audioBinding";
import { bindFramework } from "./bindings/system/frameworkBinding";
import { createGameSystem } from "./bindings/system/gameSystem";
import { bindInput } from "./bindings/system/inputBinding";
import { bindColors } from "./bindings/values/colorBinding";
import { bindMath } from "./bindings/values/mathBinding";
import { bindRandom } from "./bindings/values/randomBinding";
import { offerLibraries } from "./boot/libraries";
import type { FlavourProfile } from "./flavourProfile";
import { MissingCode } from "./missing";
import { NativeLibraries } from "./missing/nativeLibraries";
import type { World } from "./world";

const BINDINGS = [
  bindMath,
  bindColors,
  bindRandom,
  bindInput,
  bindResources,
  bindGraphics,
  bindText,
  bindParticles,
  bindLasers,
  bindAudio,
  bindFiles,
  bindPacks,
  bindLoading,
  bindModules,
  bindFramework,
];

export interface OpenEngine {
  libraries: Libraries;
  missingCode: MissingCode;
}

/** Gives a new Lua state the standard library and everything in the engine's catalog. */
export function openEngine(script: ScriptEngine, profile: FlavourProfile, world: World): OpenEngine {
  const onInertCall = (name: string): void => world.reporter.inertCall(name);
  const native = new NativeLibraries(script, world);
  const libraries = openLibraries(
    script,
    { ...createGameSystem(script, world), ...native.hooks },
    onInertCall,
  );
  if (profile.traits.hasLua54Libraries) openSubExtensions(script);

  const hostTypes = { ...HOST_TYPES, "lstg.GameObject": (value: LuaValue) => world.pool.toObject(value) };
  const binder = new Binder<HostTypes>(script, {
    hostTypes,
    onInertCall,
    checkBlend: world.painter.checkBlend,
  });
  const context = { script, binder: script.keep(binder), profile: opaque(profile), world };
  for (const bind of BINDINGS) bind(context);
  for (const [name, { value }] of Object.entries(CONSTANTS))
    if (value !== undefined) binder.define(name, value);
  for (const name of Object.keys(GLOBAL_CALLBACKS)) defineFunction(context, name, () => undefined);
  profile.bind(context);
  removeMissingNames(context);
  defineAliases(context);

  const loaded = libraryTable(script, "package.loaded");
  for (const name of ["lstg", "LuaSTG", ...MODULE_NAMES])
    registerModules(loaded, name, script.globals.get(name));
  loaded.set("lstg.Rand", binder.methodsOf("lstg.Rand"));
  offerResourceManager(context, loaded);
  offerLibraries(script);
  return { libraries, missingCode: new MissingCode(context, native) };
}

/** Scripts tell engines apart by the names that they have. Our own core scripts build on all of Sub's. */
function removeMissingNames({ script, binder, profile, world }: BindingContext): void {
  const { flavour, sketch, mod } = world.settings;
  if (sketch !== undefined || (profile.startMod && mod !== undefined)) return;
  for (const name of namesMissingFrom(flavour)) binder.remove(name);
  for (const [module, entries] of Object.entries(LUA_MODULES)) {
    if (!Object.values(entries).some((entry) => isIn(flavour, entry)))
      libraryTable(script, "package.preload").set(module, undefined);
  }
}

function defineAliases({ script, binder, world }: BindingContext): void {
  const lstg = libraryTable(script, "lstg");
  for (const [table, members] of Object.entries(ALIAS_TABLES)) {
    if (!isIn(world.settings.flavour, CONSTANTS[table])) continue;
    for (const member of members) binder.define(`${table}.${member}`, lstg.get(member));
  }
  for (const { name, original, range } of EARLIER_ALIASES) {
    if (!isIn(world.settings.flavour, { flavours: [range] })) continue;
    const [, owner, key] = /(.*)\.(.*)/.exec(original) ?? [];
    binder.define(name, libraryTable(script, owner).get(key));
  }
}

/** The module keeps the functions that it repeats, even in the versions where the field of `lstg` is another table. */
function offerResourceManager({ script }: BindingContext, loaded: LuaTable): void {
  const field = loaded.get("lstg.ResourceManager");
  if (!(field instanceof LuaTable) || field.get("LoadTexture")) return;
  const module = script.createTable();
  for (const [key, value] of field.entries()) module.set(key, value);
  for (const key of RESOURCE_MANAGER_MEMBERS) module.set(key, libraryTable(script, "lstg").get(key));
  loaded.set("lstg.ResourceManager", module);
}

/** Makes a module and the tables in it available to `require`. */
function registerModules(loaded: LuaTable, name: string, module: LuaValue): void {
  if (!(module instanceof LuaTable) || name === "lstg.args") return;
  loaded.set(name, module);
  for (const [key, value] of [...module.entries()]) registerModules(loaded, `${name}.${String(key)}`, value);
}
