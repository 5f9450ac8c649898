import { toText } from "../../files/bytes";
import type { ImageSize } from "../../files/projectFiles";
import { createPendingPicture } from "../../formats/pictures/pendingPicture";
import type { World } from "../world";
import type { ReadbackCommand } from "./drawList";

/** Saves pictures: it writes a placeholder file at once, and has the frame's draw list read back the pixels. */
export class PictureSaver {
  private count = 0;
  /** Those asked for outside `RenderFunc`, which open the next list. */
  private readonly waiting: ReadbackCommand[] = [];

  constructor(private readonly world: World) {
    const { painter } = world;
    painter.targets.onOpen = () => {
      for (const command of this.waiting.splice(0)) painter.add(command);
    };
  }

  saveCanvas(path: string): void {
    const { display, painter } = this.world;
    this.save("Snapshot", path, painter.targets.isOpen ? "canvas" : "last canvas", display);
  }

  /** `name` is a Lua string. As in the real engine, a failure is only logged. */
  saveTexture(name: string, path: string): void {
    const { reporter, resources } = this.world;
    const texture = resources.textures.find(name);
    if (texture) this.save("SaveTexture", path, texture.id, texture);
    else reporter.log("error", `SaveTexture: texture '${toText(name)}' not found.`);
  }

  private save(caller: string, path: string, subject: ReadbackCommand["subject"], size: ImageSize): void {
    const { clock, files, painter, reporter } = this.world;
    const label = `${clock.frame}.${++this.count}`;
    const failure = files.directory.write(path, createPendingPicture(label, size));
    if (failure) return reporter.log("error", `${caller}: '${path}' was not saved: ${failure.reason}.`);
    const command = { kind: "readback", subject, label, width: size.width, height: size.height } as const;
    if (painter.targets.isOpen) painter.add(command);
    else this.waiting.push(command);
  }
}
