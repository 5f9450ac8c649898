import { frameAt } from "../../../machine/callFrame";
import { Closure } from "../../../machine/closure";
import type { Machine } from "../../../machine/machine";
import { callerError } from "../../../machine/raise";
import { none, one } from "../../../machine/results";
import { type Arguments, primitive } from "./definition";

export function environmentPrimitives(machine: Machine): Record<string, Closure> {
  return {
    getfenv: primitive(machine, (args) => {
      const closure = functionAt(args, 1);
      return one(isLua(closure) ? closure.environment : machine.thread.environment);
    }),
    setfenv: primitive(machine, (args) => {
      const environment = args.table(2);
      if (args.optional(1) === 0) {
        machine.thread.environment = environment;
        return none();
      }
      const closure = functionAt(args, undefined);
      if (!isLua(closure)) throw callerError(args.frame, CANNOT_CHANGE);
      closure.environment = environment;
      return one(closure);
    }),
  };
}

export const CANNOT_CHANGE = "'setfenv' cannot change environment of given object";

/** Whether it is a Lua function as scripts see it. The product's own pass for C functions. */
export function isLua(closure: Closure): boolean {
  return closure.code.source?.chunk.isBuiltin === false;
}

/** The first argument: a function, or the level of the stack where one runs. */
function functionAt(args: Arguments, defaultLevel: number | undefined): Closure {
  const target = args.optional(1);
  if (target instanceof Closure) return target;
  const frame = frameAt(args.frame, args.integer(1, defaultLevel));
  if (!frame) throw args.error(1, "invalid level");
  return frame.callee;
}
