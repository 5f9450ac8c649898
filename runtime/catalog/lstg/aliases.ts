import { words } from "../parameters";
import type { ConstantEntry } from "../types";

/** The tables that repeat some of `lstg`'s own functions, and which ones. */
export const ALIAS_TABLES: Readonly<Record<string, readonly string[]>> = {
  "lstg.Audio": words(`ListAudioDevice ChangeAudioDevice GetCurrentAudioDeviceName PlaySound StopSound
    PauseSound ResumeSound GetSoundState SetSEVolume GetSEVolume SetSESpeed GetSESpeed UpdateSound PlayMusic
    StopMusic PauseMusic ResumeMusic GetMusicState GetMusicFFT SetMusicLoopRange SetBGMVolume GetBGMVolume
    SetBGMSpeed GetBGMSpeed SetBGMLoop GetBGMLoop SetBGMLoopRange GetBGMLoopRange SetBGMTime GetBGMTime
    GetBGMTotalTime`),
  "lstg.GameObjectManager": words(`GetnObj SetBound UpdateXY GetSuperPause SetSuperPause AddSuperPause
    GetCurrentSuperPause GetWorldFlag SetWorldFlag IsInWorld IsSameWorld ActiveWorlds GetCurrentObject`),
  "lstg.Platform": words(`GetLocalAppDataPath GetRoamingAppDataPath RestartWithCommandLineArguments
    MessageBox Execute SetWindowCornerPreference`),
};

export const ALIAS_CONSTANTS: Readonly<Record<string, ConstantEntry>> = Object.fromEntries(
  Object.entries(ALIAS_TABLES).map(([table, members]) => {
    const quoted = members.map((member) => `\`${member}\``);
    const entry: ConstantEntry = {
      type: "table",
      flavours: ["sub"],
      en: `Repeats those of these functions that \`lstg\` has: ${quoted.join(", ")}.`,
      zh: `包含与 \`lstg\` 中相同的这些函数：${quoted.join("、")}。`,
    };
    return [table, entry];
  }),
);
