import type { CallExpression, Expression, NameExpression } from "../../runtime/lua/syntax/ast";
import { ELEMENT, METATABLE } from "../source/definitions";
import { calledName } from "../source/names";
import { fileOf } from "../source/tree";
import { isDefined } from "./members";
import type { Project } from "./project";
import { type Shape, tableOf, type Type, UNKNOWN } from "./types";

/** What `module` puts in its table. */
const MODULE_FIELDS = new Set(["_M", "_NAME", "_PACKAGE"]);

/** Finds the table that a global name is in, which `module` and `setfenv` can make another than `_G`. */
export class Environments {
  constructor(private readonly project: Project) {}

  /** The script's own environment if that has the name, or else `_G`, which most environments inherit from. */
  ownerOf(name: NameExpression): Type {
    const { members } = this.project;
    const own = this.around(name);
    return own && (isDefined(members.find(own, name.name)) || this.isolationOf(name)) ? own : members.globals;
  }

  /** Whether a name may be in an environment of the script's own. */
  mayHold(name: NameExpression): boolean {
    const own = this.around(name);
    if (!own || this.project.members.areGlobals(own)) return false;
    return (
      MODULE_FIELDS.has(name.name) ||
      isDefined(this.project.members.find(own, name.name)) ||
      own.some((shape) => this.hasUnseenMembers(shape))
    );
  }

  /** The `module(…)`, or the table given to `setfenv`, that hides the globals from a name. */
  isolationOf(name: NameExpression): Expression | undefined {
    const file = fileOf(name);
    const table = file.index.environmentAt(name.start);
    if (table?.kind === "table") return table;
    const isPlainModule =
      table?.kind === "call" && calledName(table) === "module" && table.arguments.length === 1;
    const mayInherit = (): boolean =>
      file.accessesOf("seeall").length > 0 ||
      file.usesOf("_M").length > 0 ||
      file.callsTo("getfenv").length > 0;
    return isPlainModule && !mayInherit() ? table : undefined;
  }

  /** What `module(…)` makes, or `getfenv(…)` gives. */
  resultOf(call: CallExpression, name: "module" | "getfenv"): Type {
    if (name === "module") return [tableOf(call)];
    const level = call.arguments.at(0);
    if (level && (level.kind !== "number" || level.value > 1)) return UNKNOWN;
    return (level?.value === 0 ? undefined : this.around(call)) ?? this.project.members.globals;
  }

  private around(node: NameExpression | CallExpression): Type | undefined {
    const table = fileOf(node).index.environmentAt(node.start);
    return table && this.project.types.of(table);
  }

  private hasUnseenMembers(shape: Shape): boolean {
    const { members, types } = this.project;
    return members.lineageOf(shape).some((source) => {
      if (source.kind !== "table" || members.ownDefinitions(source, ELEMENT).length > 0) return true;
      const metatables = members.ownDefinitions(source, METATABLE);
      const inherited =
        metatables.length > 0 ? members.typeOf(types.ofDefinitions(metatables), "__index") : [];
      return inherited.some((parent) => parent.kind !== "table" && !members.areGlobals([parent]));
    });
  }
}
