import { t } from "../../l10n";

/** The engine prefers a zip to the folder of the same name. */
export function hiddenFolderMessage(folder: string): string {
  return t`${folder}.zip hides ${folder}/, so edits to that folder have no effect. Remove or rebuild the zip.`;
}
