import { BLEND_MODES } from "../../catalog/lstg/blendModes";
import { nearestTo } from "../../catalog/spelling";
import type { Advice, ScriptError } from "../../lua/errors";
import type { World } from "../world";

const BLEND_NAME = /^\w+\+\w+$/;

/** The blend modes of a private fork, on an engine that rejects a mode which it does not know. */
export class ForkBlends {
  private readonly goneWithout = new Set<string>();

  constructor(private readonly world: World) {
    world.painter.admitsBlend = (name) => this.admits(name);
  }

  goWithout(name: string): void {
    this.goneWithout.add(name);
  }

  adviceFor({ message }: ScriptError): Advice | undefined {
    const name = /invalid blend mode '(.*)'/.exec(message)?.[1];
    if (name === undefined || !BLEND_NAME.test(name)) return undefined;
    if (Object.hasOwn(BLEND_MODES, name))
      return {
        text: `Only other engines have the blend mode ${name}.`,
        missingName: name,
        isInOtherFlavour: true,
      };
    const intended = intendedBy(name);
    if (intended !== undefined) return { text: `Did you mean '${intended}'?` };
    return {
      text: `Unless ${name} is a mistake, it is a blend mode of a private fork of the engine.`,
      missingName: name,
    };
  }

  private admits(name: string): boolean {
    const { reporter, settings } = this.world;
    if (reporter.inertCalls.has(name)) return true;
    const hasPlaceholder =
      settings.missingAssets === "placeholder" &&
      BLEND_NAME.test(name) &&
      !Object.hasOwn(BLEND_MODES, name) &&
      intendedBy(name) === undefined;
    if (!hasPlaceholder && !this.goneWithout.has(name)) return false;
    reporter.inertCalls.add(name);
    reporter.warnOnce(
      `This engine has no blend mode ${name}, so the picture may differ where the game uses it.`,
    );
    return true;
  }
}

function intendedBy(name: string): string | undefined {
  return nearestTo(name, Object.keys(BLEND_MODES));
}
