import type { Rule } from "../rule";
import { callbackParameters } from "./callbackParameters";
import { classLacksProperty } from "./classLacksProperty";
import { duplicateCallback } from "./duplicateCallback";
import { endlessLoop } from "./endlessLoop";
import { hitboxOverwritten } from "./hitboxOverwritten";
import { invalidValue } from "./invalidValue";
import { lateClass } from "./lateClass";
import { lookalikeCharacter } from "./lookalikeCharacter";
import { malformedColour } from "./malformedColour";
import { missingFile } from "./missingFile";
import { misspeltCallback } from "./misspeltCallback";
import { misspeltProperty } from "./misspeltProperty";
import { noSelf } from "./noSelf";
import { notAClass } from "./notAClass";
import { otherFlavour } from "./otherFlavour";
import { randomInRender } from "./randomInRender";
import { readOnlyProperty } from "./readOnlyProperty";
import { reservedIndex } from "./reservedIndex";
import { syntaxError } from "./syntaxError";
import { tasksNeverRun } from "./tasksNeverRun";
import { undefinedGlobal } from "./undefinedGlobal";
import { unknownClass } from "./unknownClass";
import { unknownFunction } from "./unknownFunction";
import { unknownResource } from "./unknownResource";
import { unsupportedSyntax } from "./unsupportedSyntax";
import { waitOutsideTask } from "./waitOutsideTask";
import { wrongArguments } from "./wrongArguments";
import { wrongCase } from "./wrongCase";

export const RULES: readonly Rule[] = [
  syntaxError,
  unsupportedSyntax,
  lookalikeCharacter,
  readOnlyProperty,
  invalidValue,
  misspeltProperty,
  misspeltCallback,
  otherFlavour,
  classLacksProperty,
  reservedIndex,
  hitboxOverwritten,
  callbackParameters,
  duplicateCallback,
  noSelf,
  lateClass,
  notAClass,
  unknownFunction,
  wrongArguments,
  undefinedGlobal,
  unknownResource,
  unknownClass,
  missingFile,
  wrongCase,
  malformedColour,
  randomInRender,
  waitOutsideTask,
  endlessLoop,
  tasksNeverRun,
];
