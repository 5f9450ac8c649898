import type { Rule } from "../rule";
import { callbackParameters } from "./callbackParameters";
import { cardTimes } from "./cardTimes";
import { classLacksProperty } from "./classLacksProperty";
import { colonCall } from "./colonCall";
import { duplicateCallback } from "./duplicateCallback";
import { endlessLoop } from "./endlessLoop";
import { forgottenLocal } from "./forgottenLocal";
import { hitboxOverwritten } from "./hitboxOverwritten";
import { invalidValue } from "./invalidValue";
import { lateClass } from "./lateClass";
import { lookalikeCharacter } from "./lookalikeCharacter";
import { malformedColour } from "./malformedColour";
import { missingFile } from "./missingFile";
import { misspeltCallback } from "./misspeltCallback";
import { misspeltMember } from "./misspeltMember";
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
import { unusedLocal } from "./unusedLocal";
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
  misspeltMember,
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
  colonCall,
  cardTimes,
  undefinedGlobal,
  forgottenLocal,
  unusedLocal,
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
