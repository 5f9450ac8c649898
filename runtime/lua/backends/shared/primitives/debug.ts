import {
  type CallFrame,
  frameAt,
  isScript,
  nameOf,
  ScopedFrame,
  shownLine,
  siteOf,
} from "../../../machine/callFrame";
import { Closure } from "../../../machine/closure";
import { Coroutine } from "../../../machine/coroutine";
import { type Machine, metatableOf } from "../../../machine/machine";
import { callerError } from "../../../machine/raise";
import { none, one, type Returned, two } from "../../../machine/results";
import { Table } from "../../../machine/table";
import { traceback } from "../../../machine/traceback";
import type { Box, Value } from "../../../machine/value";
import { toPiece } from "../../../values/numbers";
import { typeName, Userdata } from "../../../values/values";
import { type Arguments, defineAll, primitive } from "./definition";
import { CANNOT_CHANGE, isLua } from "./environments";

export function debugPrimitives(machine: Machine): Record<string, Closure> {
  const { upvalueIds, userdataEnvironments } = machine;
  const functions: Record<string, (args: Arguments) => Returned> = {
    traceback: tracebackOf,
    getinfo,
    getmetatable: (args) => one(metatableOf(args.frame, args.any(1))),
    setmetatable(args) {
      const [value, metatable] = [args.optional(1), args.metatable(2)];
      if (value instanceof Table) value.setMetatable(metatable);
      else if (value instanceof Userdata) value.metatable = metatable;
      else machine.typeMetatables[typeName(value)] = metatable;
      return one(true);
    },
    getfenv(args) {
      const value = args.any(1);
      if (value instanceof Closure || value instanceof Coroutine) return one(value.environment);
      return one(
        value instanceof Userdata ? (userdataEnvironments.get(value) ?? machine.globals) : undefined,
      );
    },
    setfenv(args) {
      const [value, environment] = [args.optional(1), args.table(2)];
      if (value instanceof Userdata) userdataEnvironments.set(value, environment);
      else if (value instanceof Coroutine || (value instanceof Closure && isLua(value)))
        value.environment = environment;
      else if (!(value instanceof Closure)) throw callerError(args.frame, CANNOT_CHANGE);
      return one(value);
    },
    getupvalue(args) {
      const upvalue = upvalueAt(args, 1);
      return upvalue ? two(upvalue.name, upvalue.box.value) : none();
    },
    setupvalue(args) {
      const value = args.any(3);
      const upvalue = upvalueAt(args, 1);
      if (!upvalue) return none();
      upvalue.box.value = value;
      return one(upvalue.name);
    },
    getlocal(args) {
      const { position } = stackArgument(args);
      const target = args.optional(position);
      if (target instanceof Closure) {
        target.code.noteDefinitionRead?.();
        return one(
          isLua(target) ? target.code.source?.parameterNames[args.integer(position + 1) - 1] : undefined,
        );
      }
      const local = localAt(args);
      return local ? two(local.name, local.box.value) : one(undefined);
    },
    setlocal(args) {
      const local = localAt(args);
      if (local) local.box.value = args.any(stackArgument(args).position + 2);
      return one(local?.name);
    },
    upvalueid(args) {
      const { box } = existingUpvalueAt(args, 1);
      if (!upvalueIds.has(box)) upvalueIds.set(box, new Userdata(undefined));
      return one(upvalueIds.get(box));
    },
    upvaluejoin(args) {
      existingUpvalueAt(args, 1);
      args.closure(1).upvalues[args.integer(2) - 1] = existingUpvalueAt(args, 3).box;
      return none();
    },
  };
  return Object.fromEntries(Object.entries(functions).map(([name, run]) => [name, primitive(machine, run)]));
}

interface NamedBox {
  name: string;
  box: Box;
}

/** From a function argument and the index that follows it. */
function upvalueAt(args: Arguments, position: number): NamedBox | undefined {
  const index = args.integer(position + 1) - 1;
  const closure = args.closure(position);
  const name = isLua(closure) ? closure.code.source?.upvalueNames[index] : undefined;
  return name === undefined ? undefined : { name, box: closure.upvalues[index] };
}

function existingUpvalueAt(args: Arguments, position: number): NamedBox {
  const upvalue = upvalueAt(args, position);
  if (!upvalue) throw args.error(position + 1, "index out of range");
  return upvalue;
}

/** From an optional coroutine, a level and an index. Only a `ScopedFrame` knows its locals. */
function localAt(args: Arguments): NamedBox | undefined {
  const { top, position } = stackArgument(args);
  const slot = args.integer(position + 1) - 1;
  const frame = top && frameAt(top, args.integer(position));
  if (!frame) throw args.error(position, "level out of range");
  if (!(frame instanceof ScopedFrame) || !frame.callee.code.source?.chunk.showsLocals) return undefined;
  let scope = siteOf(frame)?.scope;
  while (scope && scope.slot !== slot) scope = scope.outer;
  return scope && { name: scope.name, box: frame.locals[slot] };
}

/** The stack that an optional first argument names, and the position of the argument after it. */
function stackArgument(args: Arguments): { top: CallFrame | undefined; position: number } {
  const target = args.optional(1);
  if (!(target instanceof Coroutine)) return { top: args.frame, position: 1 };
  let top: CallFrame | undefined = args.frame;
  let { running } = args.frame.callee.code.machine;
  for (; running && running !== target; running = running.resumer) top = running.resumedFrom;
  return { top: running ? top : target.restingFrame, position: 2 };
}

function tracebackOf(args: Arguments): Returned {
  const { top, position } = stackArgument(args);
  const message = toPiece(args.optional(position));
  if (message === undefined && args.values.length >= position) return one(args.optional(position));
  const level = args.integer(position + 1, top === args.frame ? 1 : 0);
  return one((message === undefined ? "" : `${message}\n`) + traceback(top && frameAt(top, level)));
}

function getinfo(args: Arguments): Returned {
  const { top, position } = stackArgument(args);
  const target = args.optional(position);
  if (!(target instanceof Closure) && typeof target !== "number")
    throw args.error(position, "function or level expected");
  const frame = target instanceof Closure ? undefined : top && frameAt(top, args.integer(position));
  const closure = target instanceof Closure ? target : frame?.callee;
  if (!closure) return one(undefined);

  const info = new Table();
  for (const option of toPiece(args.optional(position + 1)) ?? "flnSu") {
    const fields = describe(option, closure, frame);
    if (!fields) throw args.error(position + 1, "invalid option");
    defineAll(info, fields);
  }
  return one(info);
}

function describe(
  option: string,
  closure: Closure,
  frame: CallFrame | undefined,
): Record<string, Value> | undefined {
  const source = isLua(closure) ? closure.code.source : undefined;
  if (option === "S" || option === "u") closure.code.noteDefinitionRead?.();
  switch (option) {
    case "S":
      return {
        source: source?.chunk.name ?? "=[C]",
        short_src: source?.chunk.shortName ?? "[C]",
        linedefined: source?.firstLine ?? -1,
        lastlinedefined: source?.lastLine ?? -1,
        what: source ? (source.isMain ? "main" : "Lua") : "C",
      };
    case "l":
      return { currentline: frame && isScript(frame) ? shownLine(frame) : -1 };
    case "u":
      return {
        nups: source?.upvalueNames.length ?? 0,
        nparams: source?.parameterNames.length ?? 0,
        isvararg: source?.isVararg ?? true,
      };
    case "n": {
      const name = frame && nameOf(frame);
      return { name: name?.name, namewhat: name?.kind ?? "" };
    }
    case "f":
      return { func: closure };
    default:
      return undefined;
  }
}
