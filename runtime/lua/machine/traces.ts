import type { StackEntry } from "../errors";
import { type CallFrame, isScript, type Site, siteOf } from "./callFrame";
import type { Machine } from "./machine";
import { type Level, scriptLevels, toStackEntry } from "./traceback";

const MAX_LEVELS = 16;
/** Only a game that keeps compiling new code comes near this. */
const MAX_NODES = 100_000;
const EMPTY_TRACE = 0;

/** The sites of a stack so far, from the innermost. */
class Node {
  trace: number | undefined = undefined;
  readonly callers = new Map<Site | undefined, Node>();
  /** The caller that came last, since one line tends to fire many bullets in a row. */
  lastCaller: Node | undefined = undefined;

  constructor(readonly site: Site | undefined) {}
}

/** Numbers the distinct stacks of a machine. Meeting one again allocates nothing. */
export class Traces {
  readonly all: (readonly StackEntry[])[] = [[]];
  private readonly levels: (readonly Level[])[] = [[]];
  private readonly root = new Node(undefined);
  private nodeCount = 0;

  constructor(private readonly machine: Machine) {}

  current(): number {
    const { machine } = this;
    let node: Node | undefined = this.root;
    let levels = 0;
    let frame: CallFrame | undefined = machine.hostFrame;
    for (let coroutine = machine.running; ; coroutine = coroutine.resumer) {
      for (; frame !== undefined && levels < MAX_LEVELS; frame = frame.caller) {
        if (!isScript(frame)) continue;
        node = this.callerOf(node, siteOf(frame));
        if (node === undefined) return EMPTY_TRACE;
        levels++;
      }
      if (coroutine === undefined) break;
      frame = coroutine.resumingCaller;
    }
    return (node.trace ??= this.add(
      scriptLevels([machine.hostFrame, ...machine.resumerFrames()], MAX_LEVELS),
    ));
  }

  read(trace: number): readonly StackEntry[] {
    for (const { code, site } of this.levels[trace] ?? []) if (site) code.noteLineRead?.(site);
    return this.all[trace] ?? [];
  }

  /** Brings the lines of the traces through a file up to date, after a reload. */
  refresh(file: string): void {
    this.levels.forEach((levels, trace) => {
      if (this.all[trace].some((entry) => entry.file === file)) this.all[trace] = levels.map(toStackEntry);
    });
  }

  private add(levels: readonly Level[]): number {
    this.levels.push(levels);
    return this.all.push(levels.map(toStackEntry)) - 1;
  }

  private callerOf(node: Node, site: Site | undefined): Node | undefined {
    if (node.lastCaller !== undefined && node.lastCaller.site === site) return node.lastCaller;
    if (!node.callers.has(site) && this.nodeCount++ < MAX_NODES) node.callers.set(site, new Node(site));
    return (node.lastCaller = node.callers.get(site));
  }
}
