import { NO_INPUT } from "../../../runtime/engine/input/inputState";
import { requestsOf } from "../../../runtime/session/requests";
import { temporaryFolder } from "../../support/temporaryFolder";
import { openSession } from "./harness";

export const BY_CLASS = { grouping: "class", filter: "" } as const;

/** A game at a frame, with the requests that the page and the editor make of it. */
export async function inspected(
  files: Record<string, string>,
  frames: number,
  options: Parameters<typeof openSession>[1] = {},
) {
  const folder = temporaryFolder(files);
  const opened = await openSession(folder, options);
  const ask = requestsOf(opened.session);
  const step = (count = 1) => opened.session.step(NO_INPUT, count);
  await step(frames);
  const objectsOf = (className: string) => ask.objectsOfBranch(BY_CLASS, className, 0, 1000);
  /** The report on the oldest object of a class. */
  const report = async (className: string, openPaths: string[] = []) => {
    const { object } = await ask.inspect((await objectsOf(className))[0].serial, openPaths);
    if (!object) throw new Error(`There is no ${className}.`);
    return object;
  };
  return { ...opened, folder, ask, step, objectsOf, report };
}

/** The place of the line that ends in `-- mark`. */
export function marked(files: Record<string, string>, mark: string) {
  for (const [file, text] of Object.entries(files)) {
    const index = text.split("\n").findIndex((line) => line.endsWith(`-- ${mark}`));
    if (index >= 0) return { file, line: index + 1 };
  }
  throw new Error(`No line is marked ${mark}.`);
}

/** A point of a sketch's field, as a share of its picture. */
export const inPicture = (x: number, y: number): [number, number] => [(x + 192) / 384, (224 - y) / 448];
