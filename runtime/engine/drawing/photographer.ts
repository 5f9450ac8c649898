import { toText } from "../../files/bytes";
import type { ImageSize } from "../../files/projectFiles";
import { createNegative } from "../../formats/pictures/negative";
import type { Subsystems } from "../world";
import type { PhotographCommand } from "./drawList";

/** Saves pictures: it writes a negative at once, and has the frame's draw list take the picture. */
export class Photographer {
  private count = 0;
  /** Those asked for outside `RenderFunc`, which open the next list. */
  private readonly waiting: PhotographCommand[] = [];

  constructor(private readonly engine: Subsystems) {
    const { painter } = engine;
    painter.targets.onOpen = () => {
      for (const command of this.waiting.splice(0)) painter.add(command);
    };
  }

  saveCanvas(path: string): void {
    const { display, painter } = this.engine;
    this.save("Snapshot", path, painter.targets.isOpen ? "canvas" : "last canvas", display);
  }

  /** `name` is a Lua string. As in the real engine, a failure is only logged. */
  saveTexture(name: string, path: string): void {
    const { reporter, resources } = this.engine;
    const texture = resources.textures.find(name);
    if (texture) this.save("SaveTexture", path, texture.id, texture);
    else reporter.log("error", `SaveTexture: texture '${toText(name)}' not found.`);
  }

  private save(caller: string, path: string, subject: PhotographCommand["subject"], size: ImageSize): void {
    const { clock, files, painter, reporter } = this.engine;
    const label = `${clock.frame}.${++this.count}`;
    const failure = files.directory.write(path, createNegative(label, size));
    if (failure) return reporter.log("error", `${caller}: '${path}' was not saved: ${failure.reason}.`);
    const command = { kind: "photograph", subject, label, width: size.width, height: size.height } as const;
    if (painter.targets.isOpen) painter.add(command);
    else this.waiting.push(command);
  }
}
