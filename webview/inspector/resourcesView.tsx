import type { VscodeTextfield } from "@vscode-elements/elements";
import type { TargetedKeyboardEvent, VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { t } from "../../l10n";
import type { ViewState } from "../../protocol/inspector";
import type { ResourceKind } from "../../runtime/catalog/types";
import type { ResourceEntry } from "../../runtime/session/inspector/resourceList";
import { Icon, Section } from "../common/controls";
import { editor, game, useReport } from "./host";
import { FontPreview, ImagePreview, PlayButton, stopSound } from "./previews";
import { reportOnResources, type ResourcesReport } from "./reports";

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

/** What the game has loaded, as tiles. */
export function ResourcesView({ state }: { state: ViewState }): VNode {
  const [filter, setFilter] = useState("");
  const [report, isStale] = useReport<ResourcesReport>(state, (last) => reportOnResources(game, state, last));
  const { entries, load = 0 } = report ?? {};
  useLayoutEffect(stopSound, [state.isVisible]);
  const matches = useMemo(
    () => <Matches entries={entries ?? []} wanted={filter.trim().toLowerCase()} load={load} />,
    [entries, filter, load],
  );
  return (
    <main aria-busy={isStale}>
      <div class="filter" hidden={!entries?.length}>
        <vscode-textfield
          type="search"
          label={t`Filter`}
          placeholder={t`Filter by name or file`}
          onInput={({ currentTarget }) => setFilter((currentTarget as VscodeTextfield).value)}
        />
      </div>
      {matches}
    </main>
  );
}

function Matches({
  entries,
  wanted,
  load,
}: {
  entries: ResourceEntry[];
  wanted: string;
  load: number;
}): VNode {
  const matches = entries.filter(({ name, file }) => `${name}\n${file ?? ""}`.toLowerCase().includes(wanted));
  const notice =
    entries.length > 0
      ? t`Nothing matches.`
      : t`The textures, sprites, fonts and sounds of a running game are listed here.`;
  return (
    <>
      {Object.entries(titles()).map(([kind, heading]) => {
        const ofKind = matches.filter((entry) => entry.kind === kind);
        return (
          <Section heading={heading} count={ofKind.length} open>
            <Tiles entries={ofKind} load={load} />
          </Section>
        );
      })}
      {matches.length === 0 && <p class="notice">{notice}</p>}
    </>
  );
}

/** One stop of Tab, as a game may have thousands of tiles. */
function Tiles({ entries, load }: { entries: ResourceEntry[]; load: number }): VNode {
  const [lastFocused, setLastFocused] = useState("");
  const stop = entries.find((entry) => keyOf(entry) === lastFocused) ?? entries.at(0);
  const tile = (entry: ResourceEntry, isStop: boolean): VNode => (
    <Tile key={keyOf(entry)} entry={entry} load={load} isStop={isStop} onFocus={setLastFocused} />
  );
  // Preact skips an element that it has seen, so an arrow key renders only two tiles.
  const others = useMemo(() => entries.map((entry) => tile(entry, false)), [entries, load]);
  return (
    <>
      <div class="tiles" onKeyDown={onTileKey}>
        {entries.map((entry, index) => (entry === stop ? tile(entry, true) : others[index]))}
      </div>
      {/* Tells the keyboard what a tooltip tells the pointer. */}
      <p class="details">{stop && factsOf(stop).join(" · ")}</p>
    </>
  );
}

/** The arrows, Home and End move among the tiles, and Enter or Space presses what is on one. */
function onTileKey(event: TargetedKeyboardEvent<HTMLElement>): void {
  const tiles = [...event.currentTarget.querySelectorAll("figure")];
  const index = tiles.findIndex((tile) => tile.contains(event.target as Node));
  const columns = getComputedStyle(event.currentTarget).gridTemplateColumns.split(" ").length;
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
}

interface TileProps {
  entry: ResourceEntry;
  load: number;
  isStop: boolean;
  onFocus(key: string): void;
}

function Tile({ entry, load, isStop, onFocus }: TileProps): VNode {
  // The preview is made only once the tile has come near the viewport.
  const [wasSeen, setSeen] = useState(false);
  const [isFocused, setFocused] = useState(false);
  const whenSeen = {
    oncontentvisibilityautostatechange: ({ skipped }: ContentVisibilityAutoStateChangeEvent) =>
      skipped || setSeen(true),
  };
  const { name, detail, picture } = entry;
  return (
    <figure
      {...whenSeen}
      title={factsOf(entry).join("\n")}
      tabIndex={isStop ? 0 : -1}
      onFocusIn={() => {
        setFocused(true);
        onFocus(keyOf(entry));
      }}
      onFocusOut={() => setFocused(false)}
    >
      {wasSeen && picture ? (
        <ImagePreview picture={picture} load={load} size={TILE_SIZE} isFocused={isFocused} />
      ) : (
        <div class="preview plain">{wasSeen && otherPreview(entry, load)}</div>
      )}
      <figcaption>
        <div>{name}</div>
        <div class="faint">{detail}</div>
      </figcaption>
    </figure>
  );
}

function otherPreview({ kind, asset, file, name }: ResourceEntry, load: number): VNode | undefined {
  if (asset === undefined) return undefined;
  if (kind === "vectorFont") return <FontPreview asset={asset} load={load} />;
  if (kind === "sound" || kind === "music") return <PlayButton asset={asset} name={name} />;
  if (file === undefined) return undefined;
  return (
    <button aria-label={file} tabIndex={-1} onClick={() => void editor.open({ file, line: 1 })}>
      <Icon name="go-to-file" />
    </button>
  );
}

function keyOf({ pool, name }: ResourceEntry): string {
  return `${pool} ${name}`;
}

function factsOf({ name, detail, pool, file, picture }: ResourceEntry): string[] {
  const { a = 0, b = 0, rect } = picture?.hitbox ?? {};
  const hitbox = a > 0 || b > 0 ? t`Hitbox: ${rect ? t`box` : t`ellipse`}, a = ${a}, b = ${b}` : "";
  return [name, detail, hitbox, t`In the ${pool} pool`, file ?? ""].filter(Boolean);
}
