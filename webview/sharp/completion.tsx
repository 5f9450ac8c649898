// Completion in a field of the form. The language server is asked at each key. Until it answers, its last list is narrowed.

import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../../l10n";
import type { Suggestion } from "../../protocol/sharpTree";
import { Icon } from "../common/controls";

export type TextField = HTMLInputElement | HTMLTextAreaElement;

const MAX_SHOWN = 50;
/** That of a field, above and below together. */
const PADDING = 8;
const LIST_ID = "suggestions";

interface Completion {
  /** Call it with each character that is typed, and with nothing after any other edit. */
  typed(field: TextField, character: string | null): void;
  close(): void;
  /** These come before the field's own. */
  keys(field: TextField): Partial<Record<string, () => void>>;
  list: VNode | false;
  aria: object;
}

export function useCompletion(
  ask: (text: string, offset: number) => Promise<Suggestion[]>,
  setText: (text: string) => void,
): Completion {
  const [shown, setShown] = useState<Suggestion[]>([]);
  const [active, setActive] = useState(0);
  /** `before` is the text before the word that the server was asked about. */
  const session = useRef<{ field: TextField; before: string; all: Suggestion[] } | undefined>(undefined);

  const close = (): void => {
    session.current = undefined;
    setShown([]);
  };
  const narrow = (): void => {
    if (!session.current) return;
    const { field, all } = session.current;
    setShown(matching(all, field.value.slice(0, cursorOf(field))));
    setActive(0);
  };
  const open = (field: TextField): void => {
    const before = beforeWord(field);
    const all = session.current?.before === before ? session.current.all : [];
    const asked = (session.current = { field, before, all });
    narrow();
    void ask(field.value, cursorOf(field)).then((answer) => {
      if (session.current !== asked) return;
      asked.all = answer;
      narrow();
    });
  };
  const accept = ({ start, text }: Suggestion): void => {
    const field = session.current?.field;
    if (!field) return;
    field.setRangeText(text, start, cursorOf(field), "end");
    close();
    setText(field.value);
  };
  const step = (by: number) => (): void => setActive((active + by + shown.length) % shown.length);
  const whileOpen = {
    ArrowDown: step(1),
    ArrowUp: step(-1),
    Tab: () => accept(shown[active]),
    Enter: () => accept(shown[active]),
    Escape: close,
  };
  return {
    typed(field, character) {
      if (session.current?.before === beforeWord(field) || /^[A-Za-z_.:"']$/.test(character ?? ""))
        open(field);
      else close();
    },
    close,
    keys: (field) => ({ "Ctrl+ ": () => open(field), ...(shown.length > 0 && whileOpen) }),
    aria:
      shown.length > 0 ? { "aria-controls": LIST_ID, "aria-activedescendant": `${LIST_ID}-${active}` } : {},
    list: shown.length > 0 && (
      // The field keeps the focus.
      <div
        id={LIST_ID}
        style={{ top: session.current && belowCursor(session.current.field) }}
        role="listbox"
        aria-label={t`Suggestions`}
        onMouseDown={(event) => event.preventDefault()}
      >
        {shown.map((item, index) => (
          <div
            id={`${LIST_ID}-${index}`}
            role="option"
            aria-selected={index === active}
            ref={(row) => void (index === active && row?.scrollIntoView({ block: "nearest" }))}
            onClick={() => accept(item)}
          >
            <Icon name={item.icon} />
            <span class="label">{item.label}</span>
            <span class="detail">{item.detail}</span>
          </div>
        ))}
      </div>
    ),
  };
}

const cursorOf = (field: TextField): number => field.selectionEnd ?? field.value.length;

/** The top of the line below the cursor's, from the top of the field's row. */
function belowCursor(field: TextField): string {
  const lines = field.value.slice(0, cursorOf(field)).split("\n").length;
  const lineHeight = parseFloat(getComputedStyle(field).lineHeight);
  return `${field.offsetTop - field.scrollTop + lines * lineHeight + PADDING}px`;
}

const beforeWord = (field: TextField): string =>
  field.value.slice(0, cursorOf(field)).replace(/\w{1,200}$/, "");

/**
 * Those that start with what is typed, and then those that contain it. There are none once a name is complete, so that
 * Enter then writes the field.
 */
function matching(all: readonly Suggestion[], typed: string): Suggestion[] {
  if (all.some(({ text, start }) => text === typed.slice(start))) return [];
  const at = ({ label, start }: Suggestion): number =>
    start > typed.length ? -1 : label.toLowerCase().indexOf(typed.slice(start).toLowerCase());
  return [...all.filter((item) => at(item) === 0), ...all.filter((item) => at(item) > 0)].slice(0, MAX_SHOWN);
}
