import { t } from "../../../l10n";
import { CARRIED_VARIABLES, type PlayedStage, type ReplayPlayback } from "../../engine/boot/replayPlayback";
import { type RecordedStage, type ReplayFile, totalInputs } from "../../formats/thlibReplay";

/** What `lstg run --json` prints of a THlib replay. The frames are inputs, of all its stages. */
export interface ReplaySummary {
  frames: number;
  recordedFrames: number;
  /** At the end of the last stage that was played. */
  score: number;
  recordedScore: number;
  /** False, too, until the replay has ended. */
  inSync: boolean;
}

export interface ReplayVerdict {
  summary: ReplaySummary;
  /** The frame of the run in which the replay ended, once it has. */
  lastFrame?: number;
  /** For each stage that has ended, how it differs from the file. Null if it does not. */
  differences: (string | null)[];
  /** All of this, in a sentence or two. */
  text: string;
}

/** Compares how a replay went with all that its file says of how it should. */
export function verifyReplay({ file, played, lastFrame, replay: { name } }: ReplayPlayback): ReplayVerdict {
  const differences = played.flatMap((stage, i) =>
    stage.ending ? [findDifference(stage, file, i) ?? null] : [],
  );
  const wrong = differences.findIndex((difference) => difference !== null);
  const last = file.stages[file.stages.length - 1];
  const summary = {
    frames: totalInputs(played),
    recordedFrames: totalInputs(file.stages),
    score: played.at(-1)?.score ?? 0,
    recordedScore: last.score,
    inSync: lastFrame !== undefined && wrong < 0,
  };
  const { frames, recordedFrames, score } = summary;
  let text = t`${name} was stopped at input ${frames} of ${recordedFrames}, so it is not known to be in sync.`;
  if (wrong >= 0) text = t`${name} is out of sync in ${file.stages[wrong].name}. ${differences[wrong] ?? ""}`;
  else if (summary.inSync && last.hasScore)
    text = t`${name} ended in sync, on input ${frames} of ${recordedFrames}, with the recorded score of ${score}.`;
  else if (summary.inSync && file.isCleared)
    text = t`${name} ended in sync: the game finished on input ${frames} of ${recordedFrames}. The file stores no score.`;
  else if (summary.inSync)
    text = t`${name} played all its ${frames} inputs. The file stores no score and no ending, so little could be compared.`;
  return { summary, lastFrame, differences, text };
}

function findDifference(
  played: PlayedStage,
  { stages, isCleared }: ReplayFile,
  index: number,
): string | undefined {
  const { inputs, score, ending } = played;
  const recorded = stages[index];
  const next = stages.at(index + 1);
  const wasFinished = next !== undefined || isCleared;
  if (ending === "gameOver" && (wasFinished || inputs < recorded.inputs))
    return t`The game was over at input ${inputs} of ${recorded.inputs}.`;
  if (ending === "stalled") return t`The game stopped reading at input ${inputs} of ${recorded.inputs}.`;
  if (inputs < recorded.inputs) return t`The stage ended early, at input ${inputs} of ${recorded.inputs}.`;
  if (wasFinished && ending !== "left") return t`The stage had not ended after all its ${inputs} inputs.`;
  if (recorded.hasScore && score !== recorded.score)
    return t`The score is ${score}, but ${recorded.score} was recorded.`;
  return next && findChangedVariable(played, next);
}

/** The next stage's record starts with what this one left. */
function findChangedVariable({ variables }: PlayedStage, next: RecordedStage): string | undefined {
  for (const name of CARRIED_VARIABLES) {
    const [value, recorded] = [variables[name], next.variables[name]];
    // The file has 14 significant digits.
    if (value !== undefined && typeof recorded === "number" && Number(value.toPrecision(14)) !== recorded)
      return t`lstg.var.${name} is ${value}, but ${recorded} was recorded.`;
  }
  return undefined;
}
