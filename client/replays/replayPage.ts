import { escapeUTF8 as escape } from "entities";
import { t, translation } from "../../l10n";
import type { RecordedStage, ReplayFile } from "../../runtime/formats/thlibReplay";
import type { ReplayVerdict } from "../../runtime/session/recording/replayVerdict";
import { definitions, type Description } from "./playablePage";

/** @param game the file or folder that it is played with */
export function describeReplay(
  file: ReplayFile,
  game: string | undefined,
  verdict?: ReplayVerdict,
): Description {
  const about = [file.userName, file.isCleared ? t`cleared the game` : "", t`format ${file.version}`];
  return {
    title: file.gameName,
    subtitle: about.filter(Boolean).join(" · "),
    where: game === undefined ? t`No THlib game was found for this replay.` : t`Plays in ${game}`,
    hasGame: game !== undefined,
    html: `
      ${verdict ? `<p id="verdict" role="status" class="${verdict.summary.inSync ? "same" : "different"}">${escape(verdict.text)}</p>` : ""}
      ${file.stages.map((stage, i) => stageSection(stage, verdict?.differences.at(i))).join("")}`,
  };
}

function stageSection(stage: RecordedStage, difference: string | null | undefined): string {
  const facts = definitions([
    [t`Player`, stage.player],
    [t`Score`, stage.hasScore ? stage.score.toLocaleString(translation().locale) : t`not stored`],
    [t`Inputs`, stage.inputs.toLocaleString(translation().locale)],
    [t`Seed`, String(stage.seed)],
    [t`Date`, new Date(stage.date * 1000).toLocaleString(translation().locale)],
  ]);
  const variables = Object.keys(stage.variables)
    .sort()
    .map((name) => [name, JSON.stringify(stage.variables[name])] as const);
  const outcome = `<p class="${difference ? "different" : "same"}">${escape(difference ?? t`In sync`)}</p>`;
  return `<section>
    <h2>${escape(stage.name)}</h2>
    ${difference === undefined ? "" : outcome}
    ${facts}
    <details><summary>${t`lstg.var at the start`}</summary>${definitions(variables)}</details>
  </section>`;
}
