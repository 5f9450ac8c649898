// VS Code's own controls, as Preact components.

import "@vscode-elements/elements/dist/vscode-badge";
import "@vscode-elements/elements/dist/vscode-button";
import { VscodeCollapsible } from "@vscode-elements/elements/dist/vscode-collapsible";
import "@vscode-elements/elements/dist/vscode-context-menu";
import "@vscode-elements/elements/dist/vscode-textfield";
import type { ComponentChildren, HTMLAttributes, Ref, VNode } from "preact";
import { useState } from "preact/hooks";

type Tag<Name extends keyof HTMLElementTagNameMap> = HTMLAttributes<HTMLElement> &
  Partial<Omit<HTMLElementTagNameMap[Name], keyof HTMLElement>>;

declare module "preact" {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- JSX has no other way to declare a tag
  namespace JSX {
    interface IntrinsicElements {
      "vscode-button": Tag<"vscode-button">;
      "vscode-badge": Tag<"vscode-badge">;
      "lstg-section": Tag<"vscode-collapsible">;
      "vscode-textfield": Omit<Tag<"vscode-textfield">, "ref"> & {
        ref?: Ref<HTMLElementTagNameMap["vscode-textfield"]>;
      };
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
      aria-label={props.children ? undefined : props.title}
      onKeyDown={(event) => event.key === " " && event.preventDefault()}
      {...props}
    />
  );
}

export function Icon({ name }: { name: string }): VNode {
  return <span class={`codicon codicon-${name}`} aria-hidden />;
}

export function Link(props: { title: string; onClick(): void; children: ComponentChildren }): VNode {
  return <button class="link" {...props} />;
}

/** The library's header takes only Enter, and tells a screen reader nothing. This one acts as a view's header does. */
class AccessibleCollapsible extends VscodeCollapsible {
  protected override updated(): void {
    const header = this.renderRoot.querySelector<HTMLElement>(".collapsible-header");
    if (!header) return;
    header.role = "button";
    header.ariaExpanded = String(this.open);
    header.onkeydown = (event) => {
      const open = { " ": !this.open, ArrowLeft: false, ArrowRight: true }[event.key];
      if (open === undefined) return;
      event.preventDefault();
      this.open = open;
    };
  }
}
customElements.define("lstg-section", AccessibleCollapsible);

interface SectionProps {
  heading: string;
  /** At 0 the section is hidden. */
  count?: number;
  /** At first. */
  open?: boolean;
  children: ComponentChildren;
}

export function Section({ count, children, ...props }: SectionProps): VNode {
  return (
    <lstg-section {...props} hidden={count === 0}>
      {count !== undefined && (
        <vscode-badge slot="decorations" variant="counter">
          {count}
        </vscode-badge>
      )}
      {children}
    </lstg-section>
  );
}

/** A row that unfolds, as in a tree. `open` counts only at first. */
export function Fold(props: {
  summary: ComponentChildren;
  open?: boolean;
  children: ComponentChildren;
}): VNode {
  const [open] = useState(props.open);
  return (
    <details open={open}>
      <summary>
        <Icon name="chevron-right" />
        {props.summary}
      </summary>
      {props.children}
    </details>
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
