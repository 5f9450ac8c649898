import type { GameHost } from "../../engine/gameTypes";
import { muted } from "../mutedHost";
import type { Course } from "../timeline/playthrough";
import { type Pace, Timeline } from "../timeline/timeline";
import { appendChecks, type Checks } from "./checks";
import { type Recording, recordingOf } from "./recording";

/** Plays a course again, unseen, to take its checks; taking them during play would slow every frame. */
export async function record(course: Course, host: GameHost, pace: Pace): Promise<Recording> {
  const timeline = new Timeline(course, muted(host), 0);
  const checks: Checks = {};
  for (let frame = 1; frame <= course.inputs.length; frame++) {
    await timeline.goTo(frame, { pace });
    // The frame that fails belongs to the recording, which then shows the error.
    if (timeline.failure) return recordingOf(course, frame, checks);
    appendChecks(checks, await timeline.settle(pace));
    await pace(frame, course.inputs.length);
  }
  return recordingOf(course, course.inputs.length, checks);
}
