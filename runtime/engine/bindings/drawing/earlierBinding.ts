import { EARLIER_DRAWING_FORMS, EARLIER_DRAWING_FUNCTIONS } from "../../../catalog/lstg/earlier";
import { entriesIn } from "../../../catalog/lstg/history";
import { ArgumentError, HostError } from "../../../lua/errors";
import { type SamplerModes, SAMPLERS } from "../../drawing/drawList";
import { Loader } from "../../resources/loader";
import type { BindingContext } from "../common/bindingContext";
import type { HandleMaker } from "../common/handleMaker";
import { toRecord } from "../common/records";
import { setSamplerByName } from "./textureBinding";

const SAMPLER_COUNT = 8;

/** The drawing functions that only earlier versions of Sub have. */
export function bindEarlierDrawing({ script, binder, world }: BindingContext, handles: HandleMaker): void {
  const { painter, resources, settings } = world;
  const modes = script.keep<SamplerModes>({ filter: "linear", address: "clamp" });

  binder.bind(entriesIn(settings.flavour, EARLIER_DRAWING_FUNCTIONS), {
    "lstg.RenderTextureSector": () => undefined,
    "lstg.RenderTextureAnnulus": () => undefined,
    "lstg.Renderer.setSamplerState"(sampler) {
      if (sampler < 0 || sampler >= SAMPLER_COUNT)
        throw new ArgumentError(1, `a sampler from 0 to ${SAMPLER_COUNT - 1} expected, got ${sampler}`);
      painter.setDefaultSampler(sampler);
    },
    "LuaSTG.Sub.Texture2D.createFromFile": (_, path, mipmaps) =>
      handles.wrap("lstg.ResourceTexture", {
        name: "{LuaSTG.Sub.Texture2D}/loading",
        resource: resources.keepWhileReferenced(new Loader(world).readTexture(path, mipmaps)),
      }),
    "lstg.ResourceTexture:getSize": ({ subject: { resource } }) =>
      toRecord(script, { x: resource.width, y: resource.height }),
  });
  binder.bind(entriesIn(settings.flavour, EARLIER_DRAWING_FORMS), {
    "lstg.SetTextureSamplerState"(subject, mode) {
      if (subject === "address") modes.address = choose(mode, ["clamp", "wrap"], subject);
      else if (subject === "filter") modes.filter = choose(mode, ["linear", "point"], subject);
      else return setSamplerByName(world, subject, mode);
      painter.setDefaultSampler(SAMPLERS[`${modes.filter}+${modes.address}`]);
    },
  });
}

/** An empty mode means the first. */
function choose<Mode extends string>(mode: string, modes: readonly Mode[], subject: string): Mode {
  const chosen = mode === "" ? modes[0] : modes.find((each) => each === mode);
  if (!chosen) throw new HostError(`invalid ${subject} mode.`);
  return chosen;
}
