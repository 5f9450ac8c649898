import type { Inspected, Inspection } from "./inspection";
import { reportOn } from "./objectReport";
import type { OutlineQuery } from "./outline";
import { listResources, sourceOf } from "./resourceList";
import type { Focus } from "./scenes";
import type { Point } from "./worldView";

/** The part of `Requests` that looks at objects. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- this is what defines the type
export function inspectionRequests(session: Inspected, inspection: Inspection) {
  return {
    setFocus: (focus: Focus) => inspection.setFocus(focus),
    foresee: () => inspection.foresee(),
    pick: (point: Point) => inspection.pick(point),
    neighbour: async (serial: number | null, by: number) =>
      (await inspection.outline()).neighbour(serial ?? undefined, by),

    branches: async (query: OutlineQuery) => (await inspection.outline()).branches(query),
    objectsOfBranch: async (query: OutlineQuery, branch: string, start: number, count: number) =>
      (await inspection.outline()).objects(query, branch, start, count),
    locateObject: async (query: OutlineQuery, serial: number) =>
      (await inspection.outline()).locate(query, serial),

    inspect: (serial: number, openPaths: string[]) =>
      session.look((game) => {
        // At a later reload there may be no game at this frame.
        session.timeline.edits.noteSelection(game);
        return { frame: game.frame, object: reportOn(game, serial, openPaths) };
      }),
    listResources: () => session.look((game) => listResources(game, inspection.assets)),
    assetSource: (id: number) => sourceOf(inspection.assets, id),
    profile: () => inspection.profile(),
    profileLive: (goesOn: boolean) => inspection.profileLive(goesOn),
  };
}
