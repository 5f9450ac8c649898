import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../l10n";
import { Button } from "../../common/controls";
import { Pacer } from "../../common/pacer";
import type { PatternDocument } from "../document";
import { Field } from "../grid/field";
import { parseFrames } from "../pattern/cellText";
import type { Pattern } from "../pattern/pattern";
import type { Drawn, Screen } from "./screen";

const FRAME_RATE = 60;
const ENGINE = document.body.dataset.engine === "compiled" ? "compiled" : "fengari";
const FIELD = { width: 384, height: 448 };
const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-4, 0],
  ArrowRight: [4, 0],
  ArrowUp: [0, 4],
  ArrowDown: [0, -4],
};

interface PreviewProps {
  file: PatternDocument;
  /** With the edit that is in progress. */
  pattern: Pattern;
}

/** Plays the pattern in a loop, or holds one frame. An edit redraws the frame that it has reached. */
export function Preview({ file, pattern, screen }: PreviewProps & { screen: Screen }): VNode {
  const { frames } = pattern.preview;
  const [isPlaying, setPlaying] = useState(true);
  const [position, setPosition] = useState(0);
  const [drawn, setDrawn] = useState<Drawn>();
  const field = useRef<HTMLDivElement>(null);
  const frame = Math.min(position, frames);
  // An error holds the preview until the next edit.
  const isRunning = isPlaying && !(drawn?.error && drawn.pattern === pattern);

  useLayoutEffect(() => {
    field.current?.prepend(screen.canvas);
    screen.onDrawn = setDrawn;
  }, [screen]);
  useLayoutEffect(() => screen.show({ pattern, frame, engine: ENGINE }), [screen, pattern, frame]);
  useEffect(() => {
    if (!isRunning) return undefined;
    const pacer = new Pacer();
    let next = requestAnimationFrame(function refresh(nowMs) {
      // A slow preview plays slowly: running ahead of it would only make each frame take longer.
      const due = screen.isBusy ? 0 : pacer.stepsDue(nowMs, FRAME_RATE);
      if (due > 0) setPosition((last) => (last + due) % (frames + 1));
      next = requestAnimationFrame(refresh);
    });
    return () => cancelAnimationFrame(next);
  }, [screen, isRunning, frames]);

  return (
    <section id="preview" aria-label={t`Preview`}>
      <div id="stage">
        <div id="field" ref={field}>
          <Handle file={file} pattern={pattern} name="master" />
          <Handle file={file} pattern={pattern} name="player" />
          {drawn?.error && (
            <p class="problem" role="alert">
              {drawn.error}
            </p>
          )}
        </div>
      </div>
      <footer>
        <Button
          icon={isPlaying ? "debug-pause" : "play"}
          title={isPlaying ? t`Pause` : t`Play`}
          onClick={() => setPlaying(!isPlaying)}
        />
        <input
          type="range"
          aria-label={t`Frame`}
          max={frames}
          value={frame}
          onInput={({ currentTarget }) => {
            setPlaying(false);
            setPosition(currentTarget.valueAsNumber);
          }}
        />
        <span id="frame">{drawn?.frame}</span>/
        <Field
          file={file}
          label={t`Length`}
          title={t`The length of the preview, in frames`}
          step={10}
          value={String(file.pattern?.preview.frames)}
          write={({ preview }, text) => (preview.frames = parseFrames(text))}
        />
        <span id="bullets">{t`${drawn?.bullets ?? 0} bullets`}</span>
      </footer>
    </section>
  );
}

/** The ring by which the master or the player is moved. */
function Handle({ file, pattern, name }: PreviewProps & { name: "master" | "player" }): VNode {
  const [x, y] = insideField(...pattern.preview[name]);
  const moveBy = (dx: number, dy: number): void =>
    file.propose(name, ({ preview }) => (preview[name] = insideField(x + dx, y + dy)));
  return (
    <button
      class="handle"
      title={name === "master" ? t`Drag the master` : t`Drag the player`}
      aria-label={name === "master" ? t`Master` : t`Player`}
      style={{ left: `${50 + (100 * x) / FIELD.width}%`, top: `${50 - (100 * y) / FIELD.height}%` }}
      onPointerDown={({ currentTarget: ring, pointerId, clientX, clientY }) => {
        const scale = FIELD.width / (ring.parentElement ?? ring).clientWidth;
        ring.setPointerCapture(pointerId);
        ring.onpointermove = (to) => moveBy((to.clientX - clientX) * scale, (clientY - to.clientY) * scale);
      }}
      onLostPointerCapture={({ currentTarget: ring }) => {
        ring.onpointermove = null;
        file.commit();
      }}
      onKeyDown={(event) => {
        const step = ARROWS[event.key];
        if (!step) return;
        event.preventDefault();
        moveBy(...step);
      }}
      onKeyUp={({ key }) => ARROWS[key] && file.commit()}
      onBlur={() => file.commit()}
    />
  );
}

function insideField(x: number, y: number): [number, number] {
  const inside = (value: number, span: number): number =>
    Math.round(Math.max(-span / 2, Math.min(value, span / 2)));
  return [inside(x, FIELD.width), inside(y, FIELD.height)];
}
