import type { GameObject } from "../../objects/gameObject";
import type { Rounding } from "../../objects/motion";
import { baseOf, type Slots, X, Y } from "../../objects/slots";

// The accessors that need only an object's slot, and so spare a script's fast path the `GameObject`.

type Accessor<Owner, Rest extends unknown[], Result> = (owner: Owner, ...rest: Rest) => Result;
type NumberAccessors = [Accessor<GameObject, [], number>, Accessor<GameObject, [number], void>];

// eslint-disable-next-line no-restricted-syntax -- it pairs functions, and never changes an entry
const SLOT_FORMS = new WeakMap<object, unknown>();

export function fromSlot<Rest extends unknown[], Result>(
  access: Accessor<number, Rest, Result>,
): Accessor<GameObject, Rest, Result> {
  const ofObject: Accessor<GameObject, Rest, Result> = ({ slot }, ...rest) => access(slot, ...rest);
  SLOT_FORMS.set(ofObject, access);
  return ofObject;
}

/** What `fromSlot` made an accessor of, if it did. */
export function slotFormOf<Rest extends unknown[], Result>(
  accessor: Accessor<GameObject, Rest, Result>,
): Accessor<number, Rest, Result> | undefined {
  return SLOT_FORMS.get(accessor) as Accessor<number, Rest, Result> | undefined;
}

/** For one of `Slots.numbers`, which reading and writing multiply by these factors. */
export function numberAt(
  slots: Slots,
  round: Rounding,
  offset: number,
  toScript = 1,
  fromScript = 1,
): NumberAccessors {
  const { numbers } = slots;
  const isPosition = offset === X || offset === Y;
  return [
    fromSlot((slot) => numbers[baseOf(slot) + offset] * toScript),
    fromSlot((slot, value: number) => {
      numbers[baseOf(slot) + offset] = round(value * fromScript);
      if (isPosition) slots.touchGroup(slot);
    }),
  ];
}
