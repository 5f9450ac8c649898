import { t } from "../../../l10n";
import { CALLBACKS, ENGINE_CALLBACKS } from "../../api/engineApi";
import { definitionWithValue, isOfGlobal } from "../../source/definitions";
import { type Access, isAssigned } from "../../source/names";
import { fileOf } from "../../source/tree";
import { misnamed, type Rule } from "../rule";
import { nearestOrSwapped } from "../typos";

/** What other engines call them. */
const SYNONYMS = new Map([
  ["update", "frame"],
  ["draw", "render"],
  ["collide", "colli"],
  ["collision", "colli"],
  ["delete", "del"],
]);

export const misspeltCallback: Rule = {
  code: "misspelt-callback",
  severity: "warning",
  *check({ project, file }) {
    const { cards, classes, members, mentions, parameters } = project;
    for (const node of file.index.functions) {
      const definition = definitionWithValue(node);
      if (!definition) continue;
      const { name } = definition;
      const isGlobal = isOfGlobal(definition);
      const owner = (!isGlobal && parameters.roleOf(node)?.owner) || [];
      const isOfCard = cards.among(owner).length > 0;
      const callbacks = isOfCard
        ? cards.callbackNames()
        : [...(isGlobal ? ENGINE_CALLBACKS : CALLBACKS).keys()];
      const owners = isGlobal ? members.globals : (isOfCard ? cards : classes).among(owner);
      if (owners.length === 0 || callbacks.includes(name) || /^_|\d$/.test(name)) continue;
      const meant =
        nearestOrSwapped(name, callbacks) ?? callbacks.find((each) => each === SYNONYMS.get(name));
      if (meant === undefined) continue;
      if (members.ownDefinitions(owners[0], meant).length > 0) continue;
      const mayBeOfClass = ({ object }: Access): boolean =>
        !fileOf(object).isBuiltIn &&
        project.types
          .of(object)
          .some(
            (shape) => shape.kind !== "table" || classes.isClass(shape) || cards.among([shape]).length > 0,
          );
      const uses = isGlobal
        ? [...project.files.values()].flatMap((other) => other.usesOf(name))
        : mentions
            .accessesOf(name)
            .filter(mayBeOfClass)
            .map((access) => access.node);
      if (uses.every(isAssigned))
        yield misnamed(definition, t`'${name}' is not a callback, and nothing calls it.`, meant);
    }
  },
};
