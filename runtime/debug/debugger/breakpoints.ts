import { t } from "../../../l10n";
import { toText } from "../../lua/bytes";
import { ScriptError } from "../../lua/errors";
import type { StackLevel } from "../../lua/scriptDebugger";
import { isTruthy, type LuaValue } from "../../lua/values";
import { mayChange } from "./stop";

export interface Breakpoint {
  line: number;
  /** A Lua expression. */
  condition?: string;
  /** See `parseHitCondition`. */
  hitCondition?: string;
  /** Logged in place of stopping, with each `{expression}` filled in. */
  logMessage?: string;
}

interface BreakpointHost {
  log(text: string): void;
  summarize(value: LuaValue): string;
}

const INTERPOLATION = /\{([^{}]+)\}/g;

/** A breakpoint, with its count of hits. */
export class LiveBreakpoint {
  /** Whether testing it runs Lua that might change the game. */
  readonly mayChange: boolean;
  private hits = 0;
  private readonly acceptsHit: ((hits: number) => boolean) | undefined;

  constructor(readonly settings: Breakpoint) {
    this.acceptsHit = parseHitCondition(settings.hitCondition ?? "");
    const logged = [...(settings.logMessage ?? "").matchAll(INTERPOLATION)].map(([, source]) => source);
    this.mayChange = [settings.condition ?? "", ...logged].some(mayChange);
  }

  shouldStop(level: StackLevel, host: BreakpointHost): boolean {
    const { condition, logMessage } = this.settings;
    try {
      if (condition && !isTruthy(level.evaluate(condition)[0])) return false;
    } catch (error) {
      // Stopping is the surest way to have the mistake seen.
      host.log(t`The condition at ${level.source}:${level.line} failed: ${messageOf(error)}\n`);
      return true;
    }
    if (!this.acceptsHit?.(++this.hits)) return false;
    if (!logMessage) return true;
    host.log(
      `${logMessage.replace(INTERPOLATION, (_, source: string) => interpolate(source, level, host))}\n`,
    );
    return false;
  }
}

const COMPARISONS: Record<string, (hits: number, count: number) => boolean> = {
  "": (hits, count) => hits === count,
  "==": (hits, count) => hits === count,
  ">": (hits, count) => hits > count,
  ">=": (hits, count) => hits >= count,
  "<": (hits, count) => hits < count,
  "<=": (hits, count) => hits <= count,
  "%": (hits, count) => hits % count === 0,
};

/** `5` is the fifth hit alone, `>= 5` that and all later ones, and `% 5` every fifth. Absent if it is none such. */
export function parseHitCondition(text: string): ((hits: number) => boolean) | undefined {
  if (text.trim() === "") return () => true;
  const match = /^\s*(==|[<>]=?|%|)\s*(\d+)\s*$/.exec(text);
  return match ? (hits) => COMPARISONS[match[1]](hits, Number(match[2])) : undefined;
}

function interpolate(source: string, level: StackLevel, host: BreakpointHost): string {
  try {
    const [value] = level.evaluate(source);
    return typeof value === "string" ? toText(value) : host.summarize(value);
  } catch (error) {
    return `<${messageOf(error)}>`;
  }
}

function messageOf(error: unknown): string {
  if (error instanceof ScriptError) return error.message;
  throw error;
}
