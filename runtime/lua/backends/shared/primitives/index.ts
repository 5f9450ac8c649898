import { forbidYielding } from "../../../machine/calls";
import type { Machine } from "../../../machine/machine";
import { argumentError, callerError } from "../../../machine/raise";
import { one } from "../../../machine/results";
import { Table } from "../../../machine/table";
import { toPiece } from "../../../values/numbers";
import type { Dumps } from "../luaCode";
import { coroutinePrimitives } from "./coroutines";
import { debugPrimitives } from "./debug";
import { defineAll, primitive } from "./definition";
import { environmentPrimitives, isLua } from "./environments";
import { errorPrimitives } from "./errors";
import { tablePrimitives } from "./tables";

export function definePrimitives(machine: Machine, dumps: Dumps): void {
  const dump = primitive(machine, (args) => {
    if (!isLua(args.closure(1))) throw callerError(args.frame, "unable to dump given function");
    return one(dumps.dump(args.closure(1).code));
  });
  const base = { ...tablePrimitives(machine), ...errorPrimitives(machine) };
  for (const [name, { code }] of Object.entries(base)) code.name = name;
  defineAll(machine.globals, {
    _G: machine.globals,
    ...base,
    ...environmentPrimitives(machine),
    coroutine: defineAll(new Table(), coroutinePrimitives(machine)),
    string: defineAll(new Table(), { dump }),
    debug: defineAll(new Table(), debugPrimitives(machine)),
  });
}

/** The table that the product's Lua knows as `builtin`. */
export function createBuiltinHelpers(machine: Machine): Table {
  return defineAll(new Table(), {
    native: primitive(machine, (args) => {
      forbidYielding(args.closure(1));
      return one(args.closure(1));
    }),
    fail: primitive(machine, (args) => {
      throw callerError(args.frame, toPiece(args.optional(1)) ?? "");
    }),
    badArgument: primitive(machine, (args) => {
      throw argumentError(args.frame, args.integer(1), toPiece(args.optional(2)) ?? "");
    }),
  });
}
