import type { FileService } from "../../../protocol/files/fileService";
import type { PageServices } from "../../../protocol/hosts";
import type { PlayerEvents } from "../../../protocol/player";
import type { Offered, Remote } from "../../../protocol/rpc";
import type { TuningHost } from "../../../protocol/tuning";

/** The host, as the player sees it. */
export interface PlayerHost {
  files: FileService & { beginRun?(): void };
  events: PlayerEvents;
  /** Whether the host is the editor, where alone events such as `open` and `goWithout` do anything. */
  isEditor: boolean;
  /** Present if the host can edit the game's source. */
  tuning?: Remote<TuningHost>;
  /** What the page offers. The player fills it in, and replaces the services of a run with those of the next. */
  page: Offered<Partial<PageServices>>;
  /** Asks for the first run. */
  ready(): void;
  restart(): void;
}
