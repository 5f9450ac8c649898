import { toText } from "../../files/bytes";
import type { ImageSize } from "../../files/projectFiles";
import { createPendingPicture } from "../../formats/pictures/pendingPicture";
import type { World } from "../world";
import type { ReadbackCommand } from "./drawList";
import type { Texture } from "./images";

/** Saves pictures: it writes a placeholder file at once, and has the frame's draw list read back the pixels. */
export class PictureSaver {
  private count = 0;

  constructor(private readonly world: World) {}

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

  saveUnnamed(caller: string, texture: Texture, path: string): void {
    this.save(caller, path, texture.id, texture);
  }

  private save(caller: string, path: string, subject: ReadbackCommand["subject"], size: ImageSize): void {
    const { clock, files, painter, reporter } = this.world;
    const label = `${clock.frame}.${++this.count}`;
    const failure = files.directory.write(path, createPendingPicture(label, size));
    if (failure) return reporter.log("error", `${caller}: '${path}' was not saved: ${failure.reason}.`);
    const command = { kind: "readback", subject, label, width: size.width, height: size.height } as const;
    painter.targets.whenOpen(() => painter.add(command), subject === "last canvas");
  }
}
