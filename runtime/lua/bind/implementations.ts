import type { FunctionEntries, Parameter, Signature } from "../../catalog/types";
import type { LuaFunction, LuaTable, LuaThread, LuaValue } from "../values/values";

/**
 * The TypeScript functions that a group of entries calls for: one for each entry that is neither inert
 * nor written elsewhere, and one for each form. `Host` gives the class behind each host type name.
 */
export type Implementations<Entries extends FunctionEntries, Host = object> = {
  [
    Name in keyof Entries as Entries[Name] extends { writtenIn: string } | { inert: true } ? never : Name
  ]: Entries[Name] extends { checkedAs: infer Form }
    ? Implementation<Form, Host>
    : Entries[Name] extends { forms: infer Forms }
      ? { [I in keyof Forms]: Implementation<Forms[I], Host> }
      : Implementation<Entries[Name], Host>;
};

type Implementation<Form, Host> = Form extends Signature
  ? (...args: [...Arguments<Form["parameters"], Host>, ...RestArguments<Form, Host>]) => Results<Form>
  : never;

type Arguments<List extends readonly Parameter[], Host> = { [I in keyof List]: Argument<List[I], Host> };

type RestArguments<Form, Host> = Form extends { rest: infer Rest } ? Argument<Rest, Host>[] : [];

export type Argument<P, Host> =
  P extends Parameter<infer Type, infer Presence>
    ? (LuaTypes & Host)[Type & keyof (LuaTypes & Host)] | (Presence extends "optional" ? undefined : never)
    : never;

type Results<Form> = Form extends { variableResults: true }
  ? LuaValue[]
  : Form extends { results: readonly [unknown] }
    ? LuaValue
    : Form extends { results: readonly unknown[] }
      ? LuaValue[]
      : unknown;

interface LuaTypes {
  number: number;
  integer: number;
  string: string;
  boolean: boolean;
  table: LuaTable;
  function: LuaFunction;
  thread: LuaThread;
  any: LuaValue;
  value: LuaValue;
}
