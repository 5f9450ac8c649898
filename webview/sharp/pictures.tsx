import type { VNode } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import type { PicturedValue } from "../../protocol/languageServer";
import { Icon } from "../common/controls";
import { type Editor, handleKey } from "./actions";

const COLUMNS = 4;

/** The picture of a resource or a bullet, from the game's own files. It is asked for once it is in view. */
export function Picture({ editor, of }: { editor: Editor; of: PicturedValue | undefined }): VNode {
  const frame = useRef<HTMLSpanElement>(null);
  const [address, setAddress] = useState("");
  useEffect(() => {
    let isCurrent = true;
    const observer = new IntersectionObserver((entries) => {
      if (!of || !entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      void editor.pictureOf(of).then((found) => isCurrent && setAddress(found));
    });
    if (frame.current) observer.observe(frame.current);
    return () => {
      isCurrent = false;
      observer.disconnect();
    };
  }, [of?.value, of?.color]);
  return (
    <span class="picture" ref={frame}>
      {of && address && <img src={address} alt="" />}
    </span>
  );
}

interface GalleryProps {
  editor: Editor;
  title: string;
  choices: readonly string[];
  current: string;
  pictured: (choice: string) => PicturedValue | undefined;
  choose: (choice: string) => void;
}

/** A button that opens a grid of choices with their pictures. */
export function Gallery({ editor, title, choices, current, pictured, choose }: GalleryProps): VNode {
  const id = useId();
  const [isOpen, setOpen] = useState(false);
  const grid = useRef<HTMLDivElement>(null);
  const items = (): HTMLElement[] => [...(grid.current?.querySelectorAll("button") ?? [])];
  useEffect(() => items()[Math.max(choices.indexOf(current), 0)]?.focus(), [isOpen]);
  const step = (by: number) => (): void =>
    items()[items().indexOf(document.activeElement as HTMLElement) + by]?.focus();
  const keys = {
    ArrowLeft: step(-1),
    ArrowRight: step(1),
    ArrowUp: step(-COLUMNS),
    ArrowDown: step(COLUMNS),
  };
  return (
    <>
      <button class="opener" title={title} aria-label={title} popovertarget={id}>
        <Icon name="chevron-down" />
      </button>
      <div
        id={id}
        class="gallery"
        role="listbox"
        aria-label={title}
        popover="auto"
        ref={grid}
        style={{ "--columns": COLUMNS }}
        onToggle={({ newState }) => setOpen(newState === "open")}
        onKeyDown={(event) => handleKey(event, keys)}
      >
        {isOpen &&
          choices.map((choice) => (
            <button
              key={choice}
              role="option"
              title={choice}
              aria-selected={choice === current}
              popovertarget={id}
              onClick={() => choose(choice)}
            >
              <Picture editor={editor} of={pictured(choice)} />
              <span class="label">{choice.replace(/^"(\w+:)?|"$|^COLOR_/g, "")}</span>
            </button>
          ))}
      </div>
    </>
  );
}
