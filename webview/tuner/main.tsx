import { render, type VNode } from "preact";
import { setTranslation, t } from "../../l10n";
import type { TunerHost, TunerPage } from "../../protocol/tuner";
import { Button, Menu, type MenuItem } from "../common/controls";
import { connectToExtension, element, pageTranslation } from "../common/elements";
import { PatternDocument } from "./document";
import { Grid } from "./grid/grid";
import { exportLua } from "./pattern/exportLua";
import { fromPreset, PRESETS } from "./pattern/presets";
import { Preview } from "./preview/preview";
import { Screen } from "./preview/screen";

setTranslation(pageTranslation());
const screen = new Screen();
const file: PatternDocument = new PatternDocument(
  (text, revision) => editor.edit(text, revision),
  () => render(<Tuner />, element("tuner")),
);
const { editor } = connectToExtension<TunerHost, TunerPage>({ document: file }).notify;
editor.ready();

function Tuner(): VNode {
  const { pattern, problem } = file;
  const presets = Object.entries(PRESETS).map(([name, { title }]): MenuItem => ({
    label: title(),
    run: () => file.replace(fromPreset(name, pattern?.preview)),
  }));
  if (problem)
    return (
      <section class="notice" role="alert">
        <h1>{t`This file cannot be tuned`}</h1>
        <p class="problem">{problem}</p>
        <Button onClick={() => editor.openAsText()}>{t`Open as Text`}</Button>
      </section>
    );
  if (!pattern)
    return (
      <section class="notice">
        <h1>{t`Start from a preset`}</h1>
        {presets.map(({ label, run }) => (
          <Button onClick={run}>{label}</Button>
        ))}
      </section>
    );
  return (
    <main>
      <Grid file={file} pattern={pattern}>
        <Menu icon="library" items={presets}>{t`Presets…`}</Menu>
        <Button icon="export" onClick={() => editor.showLua(exportLua(pattern))}>
          {t`Export as Lua`}
        </Button>
      </Grid>
      <Preview file={file} pattern={file.draft?.pattern ?? pattern} screen={screen} />
    </main>
  );
}
