// The page of an exported game. It is the player's run loop, with none of the editor's tools.

import { inflateSync } from "fflate";
import { ENGLISH, setTranslation, t } from "../../l10n";
import { splitFiles } from "../../protocol/files/fileService";
import { outputText, toFailure } from "../../protocol/output";
import type { PlayerEvents } from "../../protocol/player";
import { Listeners } from "../../protocol/rpc";
import type { Manifest, SiteLaunch, SiteStart } from "../../protocol/site";
import type { Progress } from "../../protocol/worker";
import { EPOCH } from "../../runtime/engine/framework/clock";
import { AudioOutput } from "../audio/audioOutput";
import { element, make } from "../common/elements";
import { InputDevices } from "../player/input/inputDevices";
import { type PlayerServices, RunLoop } from "../player/runLoop";
import { WorkerPool } from "../player/workerPool";
import { Renderer } from "../renderer/renderer";
import { BrowserSaves } from "./browserSaves";
import { Downloads, siteFileService } from "./downloads";
import { LiveRecording } from "./liveRecording";
import { SiteInput } from "./siteInput";
import { SiteView } from "./siteView";

const { worker, start, translations } = JSON.parse(element("site").textContent) as SiteStart;
const languageOf = (locale: string): string => locale.toLowerCase().split("-")[0];
const translation =
  translations.find(({ locale }) => languageOf(locale) === languageOf(navigator.language)) ?? ENGLISH;
setTranslation(translation);
document.documentElement.lang = translation.locale;

const view = new SiteView();
const downloads = new Downloads();
const audioOutput = new AudioOutput();
let current: { run: RunLoop; recording: LiveRecording } | undefined;

view.begin();
refresh(performance.now());
openGame().catch(fail);

async function openGame(): Promise<void> {
  // From a blob, a script runs whatever type the server gives it.
  const starting = downloads
    .get(worker)
    .then((script) => new WorkerPool(URL.createObjectURL(new Blob([script], { type: "text/javascript" }))));
  const [workers, packed] = await Promise.all([starting, downloads.get(start)]);
  const [json, firstChunk] = splitFiles(inflateSync(packed)) as Uint8Array[];
  const manifest = JSON.parse(new TextDecoder().decode(json)) as Manifest;
  const { title, blankRecording } = manifest;

  const saves = new BrowserSaves(manifest.saveId, () =>
    view.showNotice(
      t`This browser does not let the game store its saves. They will be lost when the page is closed.`,
    ),
  );
  const events = new Listeners<PlayerEvents>();
  events.add({
    output: (entries) => entries.forEach((entry) => console.log(outputText(entry).trimEnd())),
    saved: (changes) => saves.apply(changes),
  });
  const devices = new InputDevices(view.stage, view.canvas);
  const input = new SiteInput(devices, !manifest.readsGamepads);
  const services: Omit<PlayerServices, "devices"> = {
    host: { files: siteFileService(manifest, firstChunk, downloads), events: events.emit },
    renderer: await Renderer.create(view.canvas),
    audioOutput,
    workers,
    showProgress: () => undefined,
    isOnline: true,
  };

  async function play(): Promise<void> {
    const last = current?.run;
    current = undefined;
    view.begin();
    await last?.exit();
    last?.end({ reason: "stopped" });
    const settings = { ...blankRecording.settings, saves: await saves.load() };
    // The game's clock starts at its seed, so this also gives it the true date.
    if (!manifest.hasFixedSeed) settings.seed = Math.abs(Math.floor(Date.now() / 1000) - EPOCH);
    const recording = new LiveRecording(blankRecording, settings);
    const launch: SiteLaunch = {
      name: title,
      engine: "compiled",
      settings,
      manifest,
      firstChunk,
      baseUrl: document.baseURI,
    };
    const run = new RunLoop(launch, {
      ...services,
      devices: { sample: () => recording.addInput(input.sample()), text: devices.text },
    });
    run.link.events.add({ frame: ({ checks = {} }) => recording.addChecks(checks) });
    current = { run, recording };
  }

  view.addButtons(
    {
      restart: () => current && void play().catch(fail),
      saveRecording: () =>
        current &&
        download(current.recording.toFile(title, { hasFailed: current.run.failure !== undefined })),
      togglePadKeys: () => (input.padPressesKeys = !input.padPressesKeys),
    },
    input.padPressesKeys,
  );
  await play();
  services.renderer.warmUp();
}

function refresh(nowMs: number): void {
  requestAnimationFrame(refresh);
  const run = current?.run;
  const { state } = document.body.dataset;
  if (state !== "loading" && state !== "running") return;
  run?.tick(nowMs, document.hidden);
  if (run?.status) view.showFrame();
  view.showProgress(progressOf(run));
  if (run?.outcome) view.showEnding(run.outcome, { hasRun: true });
}

function progressOf(run: RunLoop | undefined): Progress | undefined {
  const progress = run?.progress;
  if (progress?.isDownload || (run?.status && !progress)) return progress;
  if (downloads.isOffline) return { label: t`Waiting for the network` };
  const fraction = downloads.fraction ?? progress?.fraction;
  return { label: fraction === undefined ? t`Starting the game` : t`Loading`, fraction };
}

function fail(error: unknown): void {
  view.showEnding({ reason: "failed", failure: toFailure(error) }, { hasRun: false });
}

function download(file: File): void {
  const href = URL.createObjectURL(file);
  make("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
