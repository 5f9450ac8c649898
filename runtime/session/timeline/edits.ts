import { t } from "../../../l10n";
import type { Game } from "../../engine/game";
import { isClass } from "../../engine/objects/classes";
import { CLASS_INDEX, type GameObject } from "../../engine/objects/gameObject";
import { fromBytes, fromText, toText } from "../../files/bytes";
import type { ProjectFiles } from "../../files/projectFiles";
import { HostError, ScriptError } from "../../lua/errors";
import { parse } from "../../lua/syntax/parser";
import { isTruthy, type LuaValue } from "../../lua/values/values";
import { pauseBricks } from "../values/bricks";
import { labelOfClass } from "../values/classNames";
import { findBySerial } from "../values/objects";

/** A change that the user made to an object between two frames. Replays make it again, and recordings store it. */
export interface Edit {
  /** It follows this frame. */
  frame: number;
  serial: number;
  /** Statements, with the object as `self`. `suspend(true)` and `suspend(false)` hold it and let it go. */
  lua: string;
  /** Absent in a recording of version 1. */
  target?: EditTarget;
}

/** What an edited object is known by, since changed code may give its serial to another. */
export interface EditTarget {
  /** Only for the user: a class's name depends on when it is first asked for. */
  className: string;
  bornAt: number;
  /** The text of the lines of its spawn stack, which stays the same when they move. */
  spawnCode: string;
  /** Its position and rotation. */
  placement: string;
  /** How many live objects were spawned in that frame. */
  cohortSize: number;
  /** How many of those have the same `spawnCode`, and its place among them. */
  siblingCount: number;
  siblingIndex: number;
}

/** An edit has failed in a replay. It may have been half made, so the game must be restored. */
export class FailedEdit extends Error {}

/** The Lua that assigns what the user typed. Lua itself would take `1,5` for 1, and `1 f()` for two statements. */
export function assignment(path: string, source: string): string {
  const { chunk, errors } = parse(`return ${fromText(source)}`, { hasGoto: true, encoding: "bytes" });
  const [statement] = chunk.body.statements;
  if (errors.length === 0 && statement.kind === "return" && statement.values.length === 1)
    return `${path} = ${source}`;
  throw new Error(t`Type one Lua value, such as 1.5, true or self.x + 10.`);
}

/** The object that the user has selected. */
interface Selection {
  serial: number;
  /** What it was like after a frame. */
  sighting?: { frame: number; target: EditTarget };
  /** From a change of the files until a replay finds it again. Meanwhile its serial may be another's. */
  isLost?: boolean;
}

/** Makes the edits of a run, and follows their objects and the selected one through changes of the code. */
export class EditList {
  private readonly notices: string[] = [];
  private selection: Selection | undefined;

  constructor(
    private readonly runInputs: { edits: Edit[] },
    private readonly files: ProjectFiles,
  ) {}

  /** @throws ScriptError, after which the game must be restored */
  add(game: Game, serial: number, lua: string): void {
    const object = findBySerial(game, serial);
    if (!object) throw new ScriptError(t`The object no longer exists.`);
    const target = this.describe(game, object);
    runOn(game, object, lua);
    this.runInputs.edits.push({ frame: game.frame, serial, lua, target });
  }

  /** Of edits that are alike, it removes the last. Gives false if there is none. */
  remove({ frame, serial, lua }: Edit): boolean {
    const edit = this.runInputs.edits.findLast(
      (each) => each.frame === frame && each.serial === serial && each.lua === lua,
    );
    this.runInputs.edits = this.runInputs.edits.filter((each) => each !== edit);
    return edit !== undefined;
  }

  /**
   * Makes those that follow the frame which the game has just finished, and drops any that no longer apply.
   * @throws FailedEdit
   */
  replay(game: Game): void {
    for (const edit of this.runInputs.edits) {
      if (edit.frame !== game.frame) continue;
      const object = this.find(game, edit);
      if (!object) {
        this.drop(edit, t`That object is no longer found.`);
        continue;
      }
      Object.assign(edit, { serial: object.serial, target: this.describe(game, object) });
      try {
        runOn(game, object, edit.lua);
      } catch (error) {
        if (!(error instanceof ScriptError)) throw error;
        this.drop(edit, t`It now fails: ${error.message.replace(/^edit:\d+: /, "")}`);
        throw new FailedEdit();
      }
    }
    this.findSelection(game);
  }

  select(serial: number | undefined): void {
    this.selection = serial === undefined ? undefined : { serial };
  }

  /** Notes what the selected object is known by, if this game has it. */
  noteSelection(game: Game): void {
    const { selection } = this;
    const object = selection && !selection.isLost && findBySerial(game, selection.serial);
    if (object) selection.sighting = { frame: game.frame, target: this.describe(game, object) };
  }

  /** For when the files change what happens from this frame on. */
  loseSelection(frame: number): void {
    const { selection } = this;
    if (selection && (selection.sighting?.frame ?? Infinity) >= frame) selection.isLost = true;
  }

  /** Call after a move. Gives the serial of the selection, which is dropped if that move has not found it. */
  settleSelection(): number | undefined {
    const { serial, sighting, isLost } = this.selection ?? {};
    if (!isLost) return serial;
    const name = `${sighting?.target.className ?? "object"} #${serial}`;
    this.notices.push(t`${name} is no longer selected, because it was not found after the reload.`);
    return (this.selection = undefined);
  }

  /** What to tell the user of what was dropped since the last call. */
  takeNotices(): string[] {
    return this.notices.splice(0);
  }

  private findSelection(game: Game): void {
    const { selection } = this;
    if (!selection?.isLost || selection.sighting?.frame !== game.frame) return;
    const object = this.find(game, { serial: selection.serial, target: selection.sighting.target });
    if (!object) return;
    this.selection = { serial: object.serial };
    this.noteSelection(game);
  }

  private drop(edit: Edit, cause: string): void {
    this.runInputs.edits = this.runInputs.edits.filter((each) => each !== edit);
    const name = `${edit.target?.className ?? "object"} #${edit.serial}`;
    this.notices.push(t`The edit “${edit.lua}” of ${name} at frame ${edit.frame} was dropped. ${cause}`);
  }

  /** In doubt it finds nothing: an edit that is dropped misleads less than one made to another object. */
  private find(game: Game, { serial, target }: Pick<Edit, "serial" | "target">): GameObject | undefined {
    if (!target) return findBySerial(game, serial);
    const cohort = this.cohortOf(game, target.bornAt);
    const siblings = [...cohort.keys()].filter((each) => cohort.get(each) === target.spawnCode);
    // Its own line has been edited, and the frame spawns as it did.
    if (siblings.length === 0 && cohort.size === target.cohortSize)
      return [...cohort.keys()].find((each) => each.serial === serial);
    const inPlace = siblings.filter((each) => placementOf(each) === target.placement);
    if (inPlace.length === 1) return inPlace[0];
    if (siblings.length === target.siblingCount) return siblings[target.siblingIndex];
    return inPlace.find((each) => each.serial === serial);
  }

  private describe(game: Game, object: GameObject): EditTarget {
    const cohort = this.cohortOf(game, object.bornAt);
    const spawnCode = cohort.get(object) ?? "";
    const siblings = [...cohort.keys()].filter((each) => cohort.get(each) === spawnCode);
    const objectClass = object.table?.get(CLASS_INDEX);
    return {
      className: isClass(objectClass) ? labelOfClass(game, objectClass).name : "object",
      bornAt: object.bornAt,
      spawnCode,
      placement: placementOf(object),
      cohortSize: cohort.size,
      siblingCount: siblings.length,
      siblingIndex: siblings.indexOf(object),
    };
  }

  /** The live objects that were spawned in a frame, oldest first, each with its `spawnCode`. */
  private cohortOf({ world, script }: Game, bornAt: number): Map<GameObject, string> {
    const cohort = new Map<GameObject, string>();
    const codes: string[] = [];
    const scripts = new Map<string, string[]>();
    const textAt = (file: string, line: number): string => {
      const lines = scripts.get(file) ?? this.linesOf(file);
      scripts.set(file, lines);
      return toText(lines[line - 1] ?? `${line}`).trim();
    };
    for (let object = world.pool.all.first; object; object = object.next) {
      if (object.bornAt !== bornAt) continue;
      codes[object.trace] ??= script.traces[object.trace]
        .flatMap(({ file, line }) => (file !== undefined && line ? textAt(file, line) : []))
        .join("\n");
      cohort.set(object, codes[object.trace]);
    }
    return cohort;
  }

  /** None for a script that is not one of the project's files, such as one in the saves. */
  private linesOf(file: string): string[] {
    return this.files.stat(file)?.kind === "file" ? fromBytes(this.files.read(file)).split(/\r\n?|\n/) : [];
  }
}

function placementOf({ x, y, rot }: GameObject): string {
  return `${x} ${y} ${rot}`;
}

function runOn(game: Game, object: GameObject, lua: string): void {
  const suspend = game.script.createFunction({
    name: "suspend",
    parameters: [{ expected: "value" }],
    results: "none",
    call: (value: LuaValue) => pauseBricks(object.table, (object.isSuspended = isTruthy(value))),
  });
  game.restartWatchdog();
  try {
    game.script.call(
      game.script.load(`local self, suspend = ... ${fromText(lua)}`, "=edit"),
      object.table,
      suspend,
    );
  } catch (error) {
    throw error instanceof HostError ? new ScriptError(toText(error.message)) : error;
  }
}
