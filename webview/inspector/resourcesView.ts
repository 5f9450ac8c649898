import { t } from "../../l10n";
import type { SubjectState } from "../../protocol/inspector";
import type { ResourceKind } from "../../runtime/catalog/types";
import type { ResourceEntry } from "../../runtime/session/inspector/resourceList";
import { make } from "../common/elements";
import { notice, Sections, Sheet, sourceLink } from "./dom";
import type { Host, View } from "./host";
import { Previews } from "./previews";

const TILE_SIZE = 64;
const titles = (): Record<ResourceKind, string> => ({
  sprite: t`Sprites`,
  animation: t`Animations`,
  particles: t`Particle systems`,
  texture: t`Textures`,
  bitmapFont: t`Bitmap fonts`,
  vectorFont: t`Vector fonts`,
  sound: t`Sounds`,
  music: t`Music`,
  shader: t`Shaders`,
  model: t`Models`,
});

/** What the game has loaded, as tiles. A preview is made only once its tile is in view. */
export class ResourcesView implements View {
  private readonly filter = make("input", {
    type: "search",
    placeholder: t`Filter by name or file`,
    ariaLabel: t`Filter`,
  });
  private readonly sheet = new Sheet();
  /** Tells the keyboard what a tooltip tells the pointer. */
  private readonly details = make("p", "details");
  private readonly sections = new Sections();
  private readonly previews: Previews;
  private readonly unseen = new WeakMap<Element, ResourceEntry>();
  private readonly observer = new IntersectionObserver((indexedObjects) => this.fill(indexedObjects));
  private entries: ResourceEntry[] = [];
  private shown = "";
  private askedAt: number | undefined;

  constructor(private readonly host: Host) {
    this.previews = new Previews(host);
    this.filter.oninput = () => this.draw();
    document.body.prepend(make("div", "filter", this.filter));
    document.body.append(this.details);
  }

  async update({ isRunning, isPlaying, load, resourceChanges }: SubjectState): Promise<void> {
    if (isRunning && isPlaying && this.askedAt === load + resourceChanges) return;
    this.previews.keepFor(load);
    this.entries = isRunning ? await this.host.ask("listResources") : [];
    this.askedAt = isRunning ? load + resourceChanges : undefined;
    const shown = JSON.stringify([load, this.entries]);
    if (shown !== this.shown) this.draw();
    this.shown = shown;
  }

  hide(): void {
    this.previews.stop();
  }

  private draw(): void {
    const wanted = this.filter.value.trim().toLowerCase();
    const entries = this.entries.filter(({ name, file }) =>
      `${name}\n${file ?? ""}`.toLowerCase().includes(wanted),
    );
    this.filter.hidden = this.entries.length === 0;
    this.observer.disconnect();
    const sections = Object.entries(titles()).map(([kind, title]) => {
      const tiles = entries.filter((entry) => entry.kind === kind).map((entry) => this.tile(entry));
      const heading = [title, make("span", "count", String(tiles.length))];
      const grid = make("div", "tiles", ...tiles);
      listenForTileKeys(grid);
      return tiles.length > 0 && this.sections.make(kind, heading, [grid]);
    });
    const excuse =
      this.entries.length > 0
        ? t`Nothing matches.`
        : t`The pictures, fonts and sounds of a running game show here.`;
    this.sheet.show(...sections, entries.length === 0 && notice(excuse));
  }

  private tile(entry: ResourceEntry): HTMLElement {
    const { name, detail, pool, file, picture } = entry;
    const { a = 0, b = 0, rect } = picture?.hitbox ?? {};
    const hitbox = (a > 0 || b > 0) && t`Hitbox: ${rect ? t`box` : t`ellipse`}, a = ${a}, b = ${b}`;
    const title = [name, detail, hitbox, t`In the ${pool} pool`, file].filter(Boolean).join("\n");
    const slot = make("div", "preview");
    this.unseen.set(slot, entry);
    this.observer.observe(slot);
    return make(
      "figure",
      {
        id: `${entry.kind} ${pool} ${name}`,
        title,
        onfocus: () => (this.details.textContent = title.replaceAll("\n", " · ")),
      },
      slot,
      make("figcaption", {}, make("div", {}, name), make("div", "faint", detail)),
    );
  }

  private fill(indexedObjects: IntersectionObserverEntry[]): void {
    for (const { target, isIntersecting } of indexedObjects) {
      const entry = this.unseen.get(target);
      if (!entry || !isIntersecting) continue;
      this.observer.unobserve(target);
      const preview = this.preview(entry);
      for (const button of preview.querySelectorAll("button")) button.tabIndex = -1;
      target.replaceWith(preview);
    }
  }

  private preview({ kind, picture, asset, file, name }: ResourceEntry): HTMLElement {
    if (picture) return this.previews.draw(picture, TILE_SIZE);
    const preview = make("div", "preview plain");
    if (asset === undefined) return preview;
    if (kind === "vectorFont") {
      preview.append("Ag");
      void this.previews.font(asset).then((family = "") => (preview.style.fontFamily = family));
    } else if (kind === "sound" || kind === "music") {
      preview.append(this.playButton(asset, name));
    } else if (file !== undefined) {
      preview.append(sourceLink(this.host, { file, line: 1 }, "fx"));
    }
    return preview;
  }

  private playButton(asset: number, name: string): HTMLElement {
    const button = make("button", { className: "play", ariaLabel: t`Play ${name}`, ariaPressed: "false" });
    button.onclick = async () => {
      if (button.ariaPressed === "true") return this.previews.stop();
      button.ariaPressed = "true";
      button.disabled = !(await this.previews.play(asset));
      button.ariaPressed = "false";
    };
    return button;
  }
}

const TILE = "figure";

/**
 * Makes each grid of tiles one stop of Tab, as a game may have thousands. The arrows, Home and End move within
 * it, and Enter or Space presses what is on the tile.
 */
function listenForTileKeys(grid: HTMLElement): void {
  const tiles = [...grid.querySelectorAll<HTMLElement>(TILE)];
  const makeStop = (stop: EventTarget | null): void => {
    for (const tile of tiles) tile.tabIndex = tile === stop ? 0 : -1;
  };
  makeStop(tiles[0]);
  grid.addEventListener("focusin", ({ target }) => makeStop((target as Element).closest(TILE)));
  grid.addEventListener("keydown", (event) => {
    const index = tiles.indexOf(event.target as HTMLElement);
    if (index < 0) return;
    const columns = getComputedStyle(grid).gridTemplateColumns.split(" ").length;
    const goals: Partial<Record<string, number>> = {
      ArrowLeft: index - 1,
      ArrowRight: index + 1,
      ArrowUp: index - columns,
      ArrowDown: Math.min(index + columns, tiles.length - 1),
      Home: 0,
      End: tiles.length - 1,
    };
    const goal = goals[event.key];
    if (goal !== undefined) tiles[goal]?.focus();
    else if (event.key === "Enter" || event.key === " ") tiles[index].querySelector("button")?.click();
    else return;
    event.preventDefault();
  });
}
