import { Userdata } from "../../../lua/values/values";

/** Its times are seconds of game time. */
export class StopWatch extends Userdata {
  start = 0;
  pausedAt = 0;
}

export class DirectoryListing extends Userdata {
  /** Those still to come, the next one last. */
  names: string[] = [];
}
