// VS Code's own controls, as Preact components.

import "@vscode-elements/elements/dist/vscode-button";
import "@vscode-elements/elements/dist/vscode-collapsible";
import "@vscode-elements/elements/dist/vscode-context-menu";
import type { ComponentChildren, HTMLAttributes, VNode } from "preact";
import { useState } from "preact/hooks";

type Tag<Name extends keyof HTMLElementTagNameMap> = HTMLAttributes<HTMLElement> &
  Partial<Omit<HTMLElementTagNameMap[Name], keyof HTMLElement>>;

declare module "preact" {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- JSX has no other way to declare a tag
  namespace JSX {
    interface IntrinsicElements {
      "vscode-button": Tag<"vscode-button">;
      "vscode-collapsible": Tag<"vscode-collapsible">;
      "vscode-context-menu": Tag<"vscode-context-menu"> & {
        "onvsc-context-menu-select"(event: CustomEvent<{ value: string }>): void;
      };
    }
  }
}

/** One with an icon is flat, as in a toolbar. One with no text needs a `title`. */
export function Button(props: Tag<"vscode-button">): VNode {
  return (
    <vscode-button
      secondary={Boolean(props.icon)}
      iconOnly={!props.children}
      aria-label={props.title}
      onKeyDown={(event) => event.key === " " && event.preventDefault()}
      {...props}
    />
  );
}

export interface MenuItem {
  label: string;
  run(): void;
}

interface MenuProps {
  items: MenuItem[];
  icon: string;
  id?: string;
  title?: string;
  children?: ComponentChildren;
}

/** A button that opens a menu. */
export function Menu({ items, ...button }: MenuProps): VNode {
  const [opener, setOpener] = useState<HTMLElement>();
  const { left, bottom } = opener?.getBoundingClientRect() ?? {};
  return (
    <>
      <Button {...button} aria-haspopup="menu" onClick={(event) => setOpener(event.currentTarget)} />
      {opener && (
        <vscode-context-menu
          popover="manual"
          ref={(menu) => menu?.showPopover()}
          style={{ "--x": `${left}px`, "--y": `${bottom}px` }}
          data={items.map(({ label }, index) => ({ label, value: String(index) }))}
          show
          onFocusOut={() => setOpener(undefined)}
          onKeyDown={({ key }) => (key === "Escape" || key === "Tab") && opener.focus()}
          onKeyUp={({ currentTarget }) =>
            currentTarget.shadowRoot?.querySelector("[selected]")?.scrollIntoView({ block: "nearest" })
          }
          onvsc-context-menu-select={({ detail }) => {
            opener.focus();
            items[Number(detail.value)].run();
          }}
        />
      )}
    </>
  );
}
