import { t } from "../../../l10n";
import type { Game } from "../../engine/game";
import { findGameObject } from "../../engine/objects/gameObject";
import type { ScriptDebugger, StackLevel, Variable } from "../../lua/scriptDebugger";
import type { FunctionExpression } from "../../lua/syntax/ast";
import { parse } from "../../lua/syntax/parser";
import { walk } from "../../lua/syntax/walk";
import { LuaTable, type LuaValue, typeName } from "../../lua/values/values";
import { membersOf, summarize } from "../values/presentation";
import type { Watch } from "./watches";

export interface ValueView {
  text: string;
  type: string;
  /** For `Stop.variables`, or 0 for a value without parts. */
  reference: number;
}

interface VariableView extends ValueView {
  name: string;
  isProperty?: true;
}

interface ScopeView {
  name: "Locals" | "Upvalues" | "Outer locals" | "Globals" | "Objects";
  reference: number;
}

/** A request made of a stop. Repeating them all in order gives each reference the same meaning. */
export type StopAction = (stop: Stop) => unknown;

export interface StopListener {
  /** The user is about to change the game, by the last of these. It may throw to refuse. */
  changed(actions: readonly StopAction[]): void;
  /** A watch is about to make a call, which might change it. */
  touched(): void;
}

/** Whether Lua might do more than read: it has a call, or is a statement. What cannot be compiled does nothing. */
export function mayChange(source: string): boolean {
  const expressions = parseText(`return ${source}`);
  if (!expressions) return parseText(source) !== undefined;
  let hasCall = false;
  walk(expressions, ({ kind }) => (hasCall ||= kind === "call"));
  return hasCall;
}

/** Absent if it has a syntax error. */
export function parseText(source: string): FunctionExpression | undefined {
  const { chunk, errors } = parse(source, { hasGoto: true, encoding: "text" });
  return errors.length === 0 ? chunk : undefined;
}

/** Anything that holds named values. */
interface Container {
  /** Present for a table. */
  table?: LuaTable;
  /** The call that it was reached from, among whose variables a new value is worked out. Absent: the globals. */
  levelIndex: number | undefined;
  variables(): (Variable & { isProperty?: true })[];
}

/** A table of more keys than this shows only its first ones. */
const MAX_VARIABLES = 5000;

/** What can be seen and changed while a game stands still. Its references last no longer than it does. */
export class Stop {
  private readonly containers: Container[] = [];
  private readonly actions: StopAction[] = [];

  /** @param levels none between frames */
  constructor(
    private readonly game: Game,
    private readonly controls: ScriptDebugger,
    private readonly levels: readonly StackLevel[],
    private readonly listener?: StopListener,
  ) {}

  /** Does what was done at the same statement of another game. What failed there fails alike. */
  repeat(actions: readonly StopAction[]): void {
    for (const action of actions) {
      try {
        action(this);
      } catch {
        // The user has seen this error.
      }
    }
  }

  stack(): readonly StackLevel[] {
    return this.levels;
  }

  /** @param levelIndex absent: only those that belong to no call */
  scopes(levelIndex: number | undefined): ScopeView[] {
    this.actions.push((stop) => stop.scopes(levelIndex));
    const level = levelIndex === undefined ? undefined : this.level(levelIndex);
    const scope = (name: ScopeView["name"], variables: () => Variable[]): ScopeView => ({
      name,
      reference: this.refer({ levelIndex, variables }),
    });
    return [
      ...(level ? [scope("Locals", level.locals), scope("Upvalues", level.upvalues)] : []),
      ...(level?.outerLocals().length ? [scope("Outer locals", level.outerLocals)] : []),
      { name: "Globals", reference: this.view(this.game.script.globals, levelIndex).reference },
      scope("Objects", () => this.objects()),
    ];
  }

  variables(reference: number): VariableView[] {
    this.actions.push((stop) => stop.variables(reference));
    const container = this.container(reference);
    const all = container.variables();
    const shown = all.slice(0, MAX_VARIABLES).map(({ name, value, isProperty }) => ({
      name,
      isProperty,
      ...this.view(value, container.levelIndex),
    }));
    const more = { name: "…", text: t`${all.length - shown.length} more`, type: "", reference: 0 };
    return all.length > shown.length ? [...shown, more] : shown;
  }

  setVariable(reference: number, name: string, source: string): ValueView {
    const { variables, levelIndex } = this.container(reference);
    const find = (): Variable | undefined => variables().find((each) => each.name === name);
    const variable = find();
    if (!variable) throw new Error(t`There is no variable ${name} here.`);
    this.actions.push((stop) => stop.setVariable(reference, name, source));
    this.listener?.changed([...this.actions]);
    [variable.value] = this.run(`(${source}\n)`, levelIndex);
    return this.view(find()?.value, levelIndex);
  }

  /**
   * @param levelIndex absent: among the globals
   * @param isWatch whether the editor asks by itself, at every stop, and not the user in the console
   */
  evaluate(source: string, levelIndex: number | undefined, isWatch = false): ValueView {
    this.actions.push((stop) => stop.evaluate(source, levelIndex));
    if (mayChange(source)) {
      if (isWatch) this.listener?.touched();
      else this.listener?.changed([...this.actions]);
    }
    const values = this.run(source, levelIndex);
    if (values.length === 1) return this.view(values[0], levelIndex);
    return { text: values.map((value) => summarize(this.game, value)).join(", "), type: "", reference: 0 };
  }

  /** What a data breakpoint on a variable would watch: the writes of a property, or all that befalls an object. */
  watchFor(reference: number, name: string): Watch | undefined {
    const container = this.container(reference);
    const variable = container.variables().find((each) => each.name === name);
    const object = findGameObject(variable?.isProperty ? container.table : variable?.value);
    return (
      object && {
        serial: object.serial,
        events: variable?.isProperty ? [`write ${name}`] : ["collide", "del", "kill"],
      }
    );
  }

  private run(source: string, levelIndex: number | undefined): LuaValue[] {
    this.game.restartWatchdog();
    return (levelIndex === undefined ? this.controls : this.level(levelIndex)).evaluate(source);
  }

  private view(value: LuaValue, levelIndex: number | undefined): ValueView {
    const reference =
      value instanceof LuaTable
        ? this.refer({ table: value, levelIndex, variables: () => this.fieldsOf(value) })
        : 0;
    return {
      text: summarize(this.game, value),
      type: findGameObject(value) ? "object" : typeName(value),
      reference,
    };
  }

  private fieldsOf(table: LuaTable): Variable[] {
    const { script } = this.game;
    return membersOf(this.game, table).map(({ name, key, value, isProperty }) => ({
      name,
      isProperty,
      get value() {
        return value;
      },
      set value(replacement) {
        // As a script would, so that a property is checked.
        script.call(script.loadBuiltin("local t, k, v = ... t[k] = v", "assign"), table, key, replacement);
      },
    }));
  }

  private objects(): Variable[] {
    const objects: Variable[] = [];
    for (let object = this.game.world.pool.all.first; object; object = object.next) {
      // Frozen, so that setting one fails.
      objects.push(Object.freeze({ name: `#${object.serial}`, value: object.table }));
    }
    return objects;
  }

  private refer(container: Container): number {
    return this.containers.push(container);
  }

  private container(reference: number): Container {
    const container = this.containers.at(reference - 1);
    if (!container || reference < 1) throw new Error(t`That value is from an earlier stop.`);
    return container;
  }

  private level(index: number): StackLevel {
    const level = this.levels.at(index);
    if (!level) throw new Error(t`That call is from an earlier stop.`);
    return level;
  }
}
