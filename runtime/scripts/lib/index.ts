import columns from "./columns.lua";
import columnsCell from "./columns/cell.lua";
import columnsColumn from "./columns/column.lua";
import columnsFields from "./columns/fields.lua";
import columnsMatrix from "./columns/matrix.lua";
import columnsOperands from "./columns/operands.lua";
import columnsOutputs from "./columns/outputs.lua";
import columnsPatternFile from "./columns/pattern_file.lua";
import columnsScript from "./columns/script.lua";
import columnsSpeedCurve from "./columns/speed_curve.lua";
import kit from "./kit.lua";
import kitAudio from "./kit/audio.lua";
import kitBinary from "./kit/binary.lua";
import kitGfx from "./kit/gfx.lua";
import kitInput from "./kit/input.lua";
import kitMaterial from "./kit/material.lua";
import kitModel from "./kit/model.lua";
import kitSettings from "./kit/settings.lua";
import kitTexture from "./kit/texture.lua";
import kitVec from "./kit/vec.lua";
import logic from "./logic.lua";
import logicActuator from "./logic/actuator.lua";
import logicBrick from "./logic/brick.lua";
import logicBricks from "./logic/bricks.lua";
import logicController from "./logic/controller.lua";
import logicMail from "./logic/mail.lua";
import logicSensor from "./logic/sensor.lua";

/** The libraries that any game can `require`, by module name. A library is `lstg.NAME` and all below it. */
export const LIBRARY_SCRIPTS: Readonly<Record<string, string>> = {
  "lstg.columns": columns,
  "lstg.columns.cell": columnsCell,
  "lstg.columns.column": columnsColumn,
  "lstg.columns.fields": columnsFields,
  "lstg.columns.matrix": columnsMatrix,
  "lstg.columns.operands": columnsOperands,
  "lstg.columns.outputs": columnsOutputs,
  "lstg.columns.pattern_file": columnsPatternFile,
  "lstg.columns.script": columnsScript,
  "lstg.columns.speed_curve": columnsSpeedCurve,
  "lstg.kit": kit,
  "lstg.kit.audio": kitAudio,
  "lstg.kit.binary": kitBinary,
  "lstg.kit.gfx": kitGfx,
  "lstg.kit.input": kitInput,
  "lstg.kit.material": kitMaterial,
  "lstg.kit.model": kitModel,
  "lstg.kit.settings": kitSettings,
  "lstg.kit.texture": kitTexture,
  "lstg.kit.vec": kitVec,
  "lstg.logic": logic,
  "lstg.logic.actuator": logicActuator,
  "lstg.logic.brick": logicBrick,
  "lstg.logic.bricks": logicBricks,
  "lstg.logic.controller": logicController,
  "lstg.logic.mail": logicMail,
  "lstg.logic.sensor": logicSensor,
};
