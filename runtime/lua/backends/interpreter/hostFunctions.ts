import { CallFrame } from "../../machine/callFrame";
import { type Closure, native } from "../../machine/closure";
import type { Machine } from "../../machine/machine";
import { fromHost, locate, mismatch } from "../../machine/raise";
import { many, none, one } from "../../machine/results";
import type { Value } from "../../machine/value";
import { type HostFunction, type HostProperty, MISMATCH } from "../../scriptEngine";

// The compiled engine generates these wrappers. Here nothing may be generated.

export function createHostFunction(machine: Machine, host: HostFunction): Closure {
  return native(machine, function (caller, ...args) {
    const outer = machine.hostFrame;
    if (host.reentrant) machine.hostFrame = new CallFrame(caller, this);
    try {
      const result = host.call(...(convertArguments(host, args) as never[]));
      if (host.results === "many") return many(result as Value[]);
      return host.results === "one" ? one(result as Value) : none();
    } catch (thrown) {
      throw fromHost(thrown, new CallFrame(caller, this));
    } finally {
      machine.hostFrame = outer;
    }
  });
}

function convertArguments({ parameters, rest }: HostFunction, args: readonly Value[]): unknown[] {
  const converted = [];
  for (let i = 0; i < parameters.length || (rest && i < args.length); i++) {
    const { expected, passes, mustBePresent, convert } = parameters[i] ?? rest;
    const value = !convert || typeof args[i] === passes ? args[i] : convert(args[i]);
    if (value === MISMATCH || (mustBePresent && i >= args.length))
      throw mismatch(expected, i, args[i], args.length);
    converted.push(value);
  }
  return converted;
}

export type Setter = (frame: CallFrame, site: number, native: never, value: Value) => boolean;

export function createSetter({
  parameter: { convert },
  call,
}: NonNullable<HostProperty<never>["set"]>): Setter {
  return (frame, site, native, value) => {
    const converted = convert ? convert(value) : value;
    if (converted === MISMATCH) return false;
    try {
      call(native, converted as never);
    } catch (thrown) {
      throw locate(thrown, frame, site);
    }
    return true;
  };
}
