import { tablesIn } from "../../engine/boot/sceneFinder";
import { toText } from "../../files/bytes";
import { LuaTable } from "../../lua/values/values";

/** A brick of the library `lstg.logic`. */
export interface BrickReport {
  name: string;
  /** Such as `near sensor` or `and controller`. */
  kind: string;
  fired: boolean;
  /** Whether a sensor is positive, or a controller true. */
  isOn: boolean;
  isSuspended: boolean;
  /** The names of the bricks that it is linked to. */
  links: string[];
}

/** An object's sensors, controllers and actuators, in the order in which they run. */
export function bricksOf(object: LuaTable): BrickReport[] {
  const bricks = holderOf(object);
  if (!bricks) return [];
  return ["sensors", "controllers", "actuators"].flatMap((phase) =>
    tablesIn(bricks.get(phase)).map((brick) => ({
      name: textOf(brick, "name"),
      kind: `${textOf(brick, "kind")} ${textOf(brick, "role")}`,
      fired: brick.get("fired") === true,
      isOn: brick.get("positive") === true || brick.get("active") === true,
      isSuspended: bricks.get("held") === true || (phase === "sensors" && bricks.get("suspended") === true),
      links: tablesIn(brick.get("outputs")).map((target) => textOf(target, "name")),
    })),
  );
}

/** Stops all of an object's bricks, or lets them go on. */
export function pauseBricks(object: LuaTable | undefined, isHeld: boolean): void {
  holderOf(object)?.set("held", isHeld || undefined);
}

function holderOf(object: LuaTable | undefined): LuaTable | undefined {
  const bricks = object?.get("bricks");
  // A game may have a member of that name for its own use.
  return bricks instanceof LuaTable && bricks.get("object") === object ? bricks : undefined;
}

function textOf(table: LuaTable, key: string): string {
  const value = table.get(key);
  return typeof value === "string" ? toText(value) : "?";
}
