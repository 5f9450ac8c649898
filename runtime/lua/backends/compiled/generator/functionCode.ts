import type { Code, Run, Start } from "../../../machine/closure";
import { LuaCode } from "../../shared/luaCode";
import { resolveConstant } from "./constants";
import { translationOf } from "./translation";

/**
 * One Lua function. Upvalues are explicit, so it compiles apart from those around it, and each of its
 * two forms only when first called.
 */
export class FunctionCode extends LuaCode implements Code {
  run: Run | undefined = undefined;
  start: Start | undefined = undefined;

  compileRun(): Run {
    return (this.run ??= this.compile<Run>(false));
  }

  compileStart(): Start {
    return (this.start ??= this.compile<Start>(true));
  }

  private compile<Form>(isResumable: boolean): Form {
    const { machine, unit, node, sites } = this;
    return this.compiling(() => {
      const translation = translationOf(unit, node, { isResumable, firstSite: sites.length });
      const constants = translation.constants.map((constant) => resolveConstant(unit, constant));
      const form = translation.instantiate(machine, constants) as Form;
      for (const site of translation.sites) sites.push(site);
      return form;
    });
  }
}
