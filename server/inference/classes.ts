import type { CallExpression } from "../../runtime/lua/syntax/ast";
import { CLASS_MAKERS } from "../api/conventions";
import { CALLBACKS } from "../api/engineApi";
import { memoize } from "../collections";
import { nameOfField } from "../source/definitions";
import { calledName, calleeNameOf, conventionalNameOf, isAssigned } from "../source/names";
import type { SourceFile } from "../source/sourceFile";
import { argumentsOf, fileOf } from "../source/tree";
import type { Project } from "./project";
import { shapesOf, type TableShape, type Type, undefinedShape } from "./types";

const knowsGameClasses = memoize((file: SourceFile) => /is_class|GameObjectClass/.test(file.text));

/** Tells classes of game objects from other tables, and finds their bases. */
export class Classes {
  readonly isClass: (table: TableShape) => boolean;

  constructor(private readonly project: Project) {
    const { memos } = project;
    const isMade = ({ origin }: TableShape): boolean => origin.kind === "call" && this.isMadeBy(origin);
    const markedByHelpers = memos.single(new Set<TableShape>(), () => this.findMarkedByHelpers());
    const isMarked = (table: TableShape): boolean =>
      isMade(table) ||
      project.members.ownDefinitions(table, "is_class").length > 0 ||
      markedByHelpers().has(table);
    this.isClass = memos.of(false, (table) => isMade(table) || this.ancestryOf(table).some(isMarked));
  }

  /** Whether a call makes a class. Other libraries have a `Class` too, which knows nothing of `is_class`. */
  isMadeBy(call: CallExpression): boolean {
    const name = calledName(call) ?? "";
    if (name !== "Class") return CLASS_MAKERS.has(name);
    const callee = this.project.calls.calleeOf(call);
    return callee.some((shape) =>
      shape.kind === "closure"
        ? knowsGameClasses(fileOf(shape.node))
        : shape.key === undefinedShape(name).key,
    );
  }

  /** Whether a call hands a table of callbacks to a function of the project that makes a class of them. */
  takesCallbacks(call: CallExpression): boolean {
    const hasCallbacks = call.arguments.some(
      (value) =>
        value.kind === "table" && value.fields.some((field) => CALLBACKS.has(nameOfField(field)?.name ?? "")),
    );
    return hasCallbacks && this.among(this.project.calls.plainResultsOf(call)[0] ?? []).length > 0;
  }

  /** A function may build a table that only inherits from a class, such as a card whose functions get the boss. */
  mayBeInstantiated(table: TableShape): boolean {
    const { calls, types } = this.project;
    const { origin } = table;
    if (origin.kind !== "call" || this.isMadeBy(origin) || /class$/i.test(calleeNameOf(origin)?.name ?? ""))
      return true;
    return (
      this.takesCallbacks(origin) ||
      this.madeFrom(table).every((source) => source.origin.kind === "call" && this.isMadeBy(source.origin)) ||
      calls.named("New").some(({ arguments: [made] }) => made && types.of(made).includes(table))
    );
  }

  among(type: Type): TableShape[] {
    return shapesOf(type, "table").filter(this.isClass);
  }

  /** A table and those it derives from, nearest first. */
  ancestryOf(table: TableShape): TableShape[] {
    return shapesOf(this.project.members.lineageOf(table), "table");
  }

  /** The tables that the call which made a table built it from. */
  madeFrom({ origin }: TableShape): TableShape[] {
    if (origin.kind !== "call") return [];
    const { calls, types } = this.project;
    const isClassLike =
      /class$/i.test(calleeNameOf(origin)?.name ?? "") ||
      this.isMadeBy(origin) ||
      this.takesCallbacks(origin);
    // The table of definitions in `Class(base, definitions)` comes before the base.
    const given = isClassLike
      ? origin.arguments.flatMap((value) => shapesOf(types.of(value), "table")).reverse()
      : [];
    return this.isMadeBy(origin)
      ? given
      : [...given, ...shapesOf(calls.plainResultsOf(origin)[0] ?? [], "table")];
  }

  /** What the fields `class` of an object and `base` of a class hold. */
  relatedTo(type: Type, field: "class" | "base"): Type {
    if (field === "class") return shapesOf(type, "object").flatMap((object) => object.class ?? []);
    return this.among(type).flatMap(({ origin }) => {
      const base = origin.kind === "call" && this.isMadeBy(origin) ? origin.arguments.at(0) : undefined;
      return base ? this.project.types.of(base) : [];
    });
  }

  /** Flags such as `.render` turn on further properties. */
  hasFlag(table: TableShape, flag: string): boolean {
    return this.ancestryOf(table).some((source) => {
      const { origin } = source;
      if (this.project.members.ownDefinitions(source, flag).length > 0) return true;
      if (origin.kind !== "call") return false;
      if (flag === ".x") return calledName(origin) === "xclass";
      return flag === ".3d" && origin.arguments.some((base) => conventionalNameOf(base) === "object3d");
    });
  }

  /** The tables that are handed to a function which sets `is_class` on its parameter. */
  private findMarkedByHelpers(): Set<TableShape> {
    const { calls, files, types } = this.project;
    const marked = new Set<TableShape>();
    const scripts = [...files.values()].filter(knowsGameClasses);
    for (const { node, object } of scripts.flatMap((file) => file.accessesOf("is_class"))) {
      const variable = object.kind === "name" && isAssigned(node) ? object.variable : undefined;
      const position = variable?.owner.parameters.indexOf(variable) ?? -1;
      for (const call of variable && position >= 0 ? calls.callersOf(variable.owner) : []) {
        const value = argumentsOf(call).at(position);
        for (const table of value ? shapesOf(types.of(value), "table") : []) marked.add(table);
      }
    }
    return marked;
  }
}
