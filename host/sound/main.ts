// The process that turns the sound file on its standard input into a spectrogram on its standard output.

import { buffer } from "node:stream/consumers";
import { computeSpectrogram } from "./computeSpectrogram";

void buffer(process.stdin)
  .then(computeSpectrogram)
  .then((spectrogram) => process.stdout.write(spectrogram));
