import { HostError } from "../../errors";
import type { LuaValue } from "../../values/values";
import { compilePattern, type Item } from "./patterns";

const MAX_CAPTURES = 32;
const MAX_DEPTH = 200;
const STEPS_BETWEEN_CHECKS = 1_000_000;
const FAILED = -1;
/** In place of a capture's end. */
const UNFINISHED = -1;
const POSITION = -2;

/** Matches Lua patterns by backtracking, and holds the last match. Positions are offsets from 0. */
export class Matcher {
  start = 0;
  end = 0;
  private text = "";
  private items: readonly Item[] = [];
  private captureCount = 0;
  private readonly captureStarts = new Int32Array(MAX_CAPTURES);
  private readonly captureEnds = new Int32Array(MAX_CAPTURES);
  private stepsLeft = STEPS_BETWEEN_CHECKS;

  /** @param checkWatchdog is called now and then, as backtracking can take for ever */
  constructor(private readonly checkWatchdog: () => void) {}

  search(text: string, pattern: string, from: number): boolean {
    const { items, isAnchored } = compilePattern(pattern);
    this.text = text;
    this.items = items;
    for (let start = from; start <= text.length; start++) {
      this.captureCount = 0;
      this.start = start;
      this.end = this.match(start, 0, 1);
      if (this.end !== FAILED) return true;
      if (isAnchored) break;
    }
    return false;
  }

  /** Appends the captures, or the whole match if there are none. */
  appendResults(values: LuaValue[]): LuaValue[] {
    if (this.captureCount === 0) values.push(this.capture(0));
    return this.appendCaptures(values);
  }

  appendCaptures(values: LuaValue[]): LuaValue[] {
    for (let i = 0; i < this.captureCount; i++) values.push(this.capture(i));
    return values;
  }

  capture(index: number): string | number {
    if (index >= this.captureCount) {
      if (index > 0) throw new HostError("invalid capture index");
      return this.text.slice(this.start, this.end);
    }
    const end = this.captureEnds[index];
    if (end === UNFINISHED) throw new HostError("unfinished capture");
    return end === POSITION ? this.captureStarts[index] + 1 : this.text.slice(this.captureStarts[index], end);
  }

  /** Gives the end of a match of the items from `index` on. */
  private match(from: number, index: number, depth: number): number {
    if (depth > MAX_DEPTH) throw new HostError("pattern too complex");
    if (--this.stepsLeft < 0) {
      this.stepsLeft = STEPS_BETWEEN_CHECKS;
      this.checkWatchdog();
    }
    const { text, items } = this;
    let at = from;
    while (index < items.length && at !== FAILED) {
      const item = items[index++];
      switch (item.kind) {
        case "one":
          at = this.isAt(item, at) ? at + 1 : FAILED;
          break;
        case "?": {
          const end = this.isAt(item, at) ? this.match(at + 1, index, depth + 1) : FAILED;
          if (end !== FAILED) return end;
          break;
        }
        case "*":
          return this.longest(item, at, index, depth + 1);
        case "+":
          return this.isAt(item, at) ? this.longest(item, at + 1, index, depth + 1) : FAILED;
        case "-":
          return this.shortest(item, at, index, depth + 1);
        case "(":
        case "()":
          return this.openCapture(item.kind === "(" ? UNFINISHED : POSITION, at, index, depth + 1);
        case ")":
          return this.closeCapture(at, index, depth + 1);
        case "$":
          return at === text.length ? at : FAILED;
        case "balance":
          at = this.balanced(item.text, at);
          break;
        case "frontier":
          if (item.bytes[text.charCodeAt(at - 1) || 0] || !item.bytes[text.charCodeAt(at) || 0])
            return FAILED;
          break;
        case "again":
          at = this.again(Number(item.text) - 1, at);
          break;
        case "error":
          throw new HostError(item.text);
      }
    }
    return at;
  }

  private isAt(item: Item, at: number): boolean {
    return at < this.text.length && item.bytes[this.text.charCodeAt(at)] === 1;
  }

  private longest(item: Item, from: number, index: number, depth: number): number {
    let at = from;
    while (this.isAt(item, at)) at++;
    this.stepsLeft -= at - from;
    for (; at >= from; at--) {
      const end = this.match(at, index, depth);
      if (end !== FAILED) return end;
    }
    return FAILED;
  }

  private shortest(item: Item, from: number, index: number, depth: number): number {
    for (let at = from; ; at++) {
      const end = this.match(at, index, depth);
      if (end !== FAILED || !this.isAt(item, at)) return end;
    }
  }

  private openCapture(mark: number, at: number, index: number, depth: number): number {
    if (this.captureCount >= MAX_CAPTURES) throw new HostError("too many captures");
    this.captureStarts[this.captureCount] = at;
    this.captureEnds[this.captureCount++] = mark;
    const end = this.match(at, index, depth);
    if (end === FAILED) this.captureCount--;
    return end;
  }

  private closeCapture(at: number, index: number, depth: number): number {
    let open = this.captureCount - 1;
    while (open >= 0 && this.captureEnds[open] !== UNFINISHED) open--;
    if (open < 0) throw new HostError("invalid pattern capture");
    this.captureEnds[open] = at;
    const end = this.match(at, index, depth);
    if (end === FAILED) this.captureEnds[open] = UNFINISHED;
    return end;
  }

  private balanced([opener, closer]: string, from: number): number {
    const { text } = this;
    if (text[from] !== opener) return FAILED;
    for (let at = from + 1, level = 1; at < text.length; at++, this.stepsLeft--) {
      if (text[at] === closer) level--;
      else if (text[at] === opener) level++;
      if (level === 0) return at + 1;
    }
    return FAILED;
  }

  private again(capture: number, at: number): number {
    if (capture < 0 || capture >= this.captureCount || this.captureEnds[capture] === UNFINISHED) {
      throw new HostError("invalid capture index");
    }
    const earlier = this.capture(capture);
    if (typeof earlier === "string") this.stepsLeft -= earlier.length >> 4;
    return typeof earlier === "string" && this.text.startsWith(earlier, at) ? at + earlier.length : FAILED;
  }
}
