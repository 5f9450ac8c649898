// How snapshots, the hash and the collector see the values of a Lua state.

import {
  type Contents,
  defineFields,
  defineLayout,
  FIELDS,
  fieldsExcept,
  OPAQUE,
} from "../../../state/layouts";
import { CallFrame, siteOf } from "../../machine/callFrame";
import { Closure } from "../../machine/closure";
import { Coroutine } from "../../machine/coroutine";
import { Fields } from "../../machine/fields";
import { HashPart } from "../../machine/hashPart";
import { Machine } from "../../machine/machine";
import { Table } from "../../machine/table";
import { Traces } from "../../machine/traces";
import { Box, type Value } from "../../machine/value";
import { Compiler } from "./compiler";
import { LuaCode } from "./luaCode";

/** Where a table's list goes on with its fields, as names and values. */
const FIRST_FIELD = 5;

function readTable(table: Table, out: Contents): void {
  out.add(table.$native);
  out.add(table.$items);
  out.add(table.$isPlain);
  out.add(table.metatable);
  out.add(table["extras"]);
  const fields = table.$fields;
  if (fields === undefined) return;
  for (const name in fields) {
    out.add(name);
    out.add(fields[name]);
  }
}

defineLayout(Table, {
  read: readTable,
  write(table, saved) {
    [table.$native, table.$items, table.$isPlain, table.metatable, table["extras"]] = saved as never[];
    // Even a cleared field has a place in the order of `pairs`, so later ones must go altogether.
    let fields = table.$fields;
    if (fields && Object.keys(fields).some((name, i) => name !== saved[FIRST_FIELD + 2 * i]))
      fields = undefined;
    for (let i = FIRST_FIELD; i < saved.length; i += 2)
      (fields ??= new Fields())[saved[i] as string] = saved[i + 1] as Value;
    table.$fields = fields;
  },
  describe(table, out) {
    out.add(table.metatable);
    out.addAll(Object.keys(table.$fields ?? {}));
    for (const pair of table.entries()) out.addAll(pair);
  },
  hold(table, out) {
    const mode = weakModeOf(table);
    if (mode === undefined) {
      readTable(table, out);
      return false;
    }
    out.add(table.metatable);
    const [hasWeakKeys, hasWeakValues] = [mode.includes("k"), mode.includes("v")];
    for (const [key, value] of table.entries()) {
      out.add(hasWeakKeys && typeof key === "object" ? undefined : key);
      out.add(hasWeakValues && typeof value === "object" ? undefined : value);
    }
    return true;
  },
  sweep(table, isGone, finalised) {
    const hasWeakValues = weakModeOf(table)?.includes("v");
    for (const [key, value] of table.entries())
      if (isGone(key) || isGone(value) || (hasWeakValues && finalised.has(value))) table.set(key, undefined);
  },
});

function weakModeOf({ metatable }: Table): string | undefined {
  const mode = metatable?.get("__mode");
  return typeof mode === "string" ? mode : undefined;
}

const HASH_PART_FIELDS = fieldsExcept("entries", "byKey");

defineLayout(HashPart, {
  // Only the globals' part is met directly. A traversal changes its hints, so they must not be hashed.
  describe({ contents: { run, entries } }, out) {
    out.add(run);
    for (const { key, value } of entries) out.addAll([key, value]);
  },
  read(hash, out) {
    const { entries } = hash.contents;
    out.add(entries.length);
    for (const { key, value } of entries) {
      out.add(key);
      out.add(value);
    }
    HASH_PART_FIELDS.read(hash, out);
  },
  write(hash, saved) {
    const end = 1 + 2 * (saved[0] as number);
    HASH_PART_FIELDS.write(hash, saved.slice(end));
    hash.replaceEntries(saved.slice(1, end) as Value[]);
  },
  // A cleared entry keeps its key, but not alive.
  hold(hash, out) {
    const { run, entries } = hash.contents;
    out.add(run);
    for (const { key, value } of entries) {
      if (value === undefined) continue;
      out.add(key);
      out.add(value);
    }
    return false;
  },
});

defineLayout(Box, {
  read: (box, out) => out.add(box.value),
  write(box, saved) {
    box.value = saved[0] as Value;
  },
});

// Its code is no part of a snapshot.
defineLayout(Closure, {
  read(closure, out) {
    out.add(closure.environment);
    out.add(closure.$run);
    out.add(closure.$start);
    out.add(closure.enclosing);
    for (const box of closure.upvalues) out.add(box);
  },
  write(closure, saved) {
    [closure.environment, closure.$run, closure.$start] = saved as never[];
    saved.slice(4).forEach((box, i) => (closure.upvalues[i] = box as Box));
  },
  describe({ code, environment, upvalues }, out) {
    out.addAll([code.name, code.source?.chunk.name, code.source?.firstLine, environment, ...upvalues]);
  },
  // Only a debugger sees the enclosing locals, and a debugger must not change what is collected.
  hold({ environment, upvalues }, out) {
    out.add(environment);
    for (const box of upvalues) out.add(box);
    return false;
  },
});

defineLayout(CallFrame, {
  ...FIELDS,
  // The numbers of sites depend on which form of a function was compiled first.
  describe(frame, out) {
    out.addAll([frame.caller, frame.callee, siteOf(frame)?.line, ...(frame.heldValues() ?? [])]);
  },
  hold(frame, out) {
    out.addAll([frame.caller, frame.callee, ...(frame.heldValues() ?? [])]);
    return false;
  },
});

defineLayout(Coroutine, {
  ...FIELDS,
  describe: ({ body, environment, restingFrame, status }, out) =>
    out.addAll([body, environment, restingFrame, status]),
  hold({ body, environment, resumer, resumedFrom, restingFrame, status }, out) {
    out.add(environment);
    if (status !== "dead") out.addAll([body, resumer, resumedFrom, restingFrame]);
    return false;
  },
});

/** These only help to word errors. */
const LAST_FAILURES = ["recursingFrame", "lastCoroutineFailure", "lastMissingMethod"];
const MACHINE_FIELDS = fieldsExcept("options", "tracer");
const MACHINE_ROOTS = fieldsExcept("options", "tracer", ...LAST_FAILURES);

// Of a debugger, only the count of statements belongs to the game.
defineLayout(Machine, {
  read(machine, out) {
    out.add(machine.tracer?.statementCount);
    MACHINE_FIELDS.read(machine, out);
  },
  write(machine, [statementCount, ...fields]) {
    if (machine.tracer) machine.tracer.statementCount = statementCount as number;
    MACHINE_FIELDS.write(machine, fields);
  },
  describe: MACHINE_ROOTS.read,
  hold: (machine, out) => void MACHINE_ROOTS.read(machine, out),
});

defineLayout(LuaCode, OPAQUE);
// It only grows, so that the frames in a history can keep their numbers of traces.
defineLayout(Traces, OPAQUE);

// A reload changes the chunks, and restoring an earlier snapshot must not undo that.
defineFields(Compiler, {
  skipped: ["chunks", "files", "clock", "hostProperties", "untimedNames", "untimedLength"],
});
