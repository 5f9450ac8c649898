import {
  ContinuedEvent,
  DebugSession,
  InitializedEvent,
  OutputEvent,
  Response,
  StoppedEvent,
  TerminatedEvent,
} from "@vscode/debugadapter";
import type { DebugProtocol as Dap } from "@vscode/debugprotocol";
import { playingReplay, readGameReplay } from "../../host/project/gameReplays";
import type { ProjectFolder } from "../../host/project/projectFolder";
import { t } from "../../l10n";
import { failureText, outputText } from "../../protocol/output";
import type { Launch } from "../../protocol/player";
import { BreakpointStore } from "./breakpointStore";
import {
  configure,
  type DebugTarget,
  type LaunchConfiguration,
  type TargetListener,
  withKnownFlavour,
} from "./debugTarget";
import { type RequestHandlers, requestHandlers, type RunView, THREAD_ID } from "./requestHandlers";

const ERRORS_FILTER = "errors";

const capabilities = (): Dap.Capabilities => ({
  supportsConfigurationDoneRequest: true,
  supportsConditionalBreakpoints: true,
  supportsHitConditionalBreakpoints: true,
  supportsLogPoints: true,
  supportsDataBreakpoints: true,
  supportsEvaluateForHovers: true,
  supportsSetVariable: true,
  supportsStepBack: true,
  exceptionBreakpointFilters: [{ filter: ERRORS_FILTER, label: t`Uncaught errors`, default: true }],
});

/** Speaks the Debug Adapter Protocol for one debug session. Stepping and scopes are the runtime's work. */
export class LuaStgAdapter extends DebugSession {
  private readonly handlers: RequestHandlers;
  private readonly breakpoints = new BreakpointStore();
  private stopsAtErrors = true;
  private readonly run: RunView = {
    folder: undefined,
    canHalt: false,
    isHalted: false,
    state: "loading",
    frame: 0,
  };
  /** Whether the editor has been told of a stop, and not yet of its end. */
  private isShownStopped = false;
  private failureMessage: string | undefined;
  private markConfigured: () => void = () => undefined;
  private readonly configured = new Promise<void>((resolve) => (this.markConfigured = resolve));

  constructor(private readonly target: DebugTarget) {
    super();
    this.handlers = {
      ...requestHandlers(target, this.run),
      initialize: capabilities,
      launch: (configuration: LaunchConfiguration) => this.launch(configuration),
      configurationDone: () => this.markConfigured(),
      disconnect: () => target.stop(),
      setBreakpoints: async ({ source, breakpoints = [] }: Dap.SetBreakpointsArguments) => {
        if (source.sourceReference) {
          const message = t`A breakpoint needs a script that is a file on disk.`;
          return { breakpoints: breakpoints.map(() => ({ verified: false, message })) };
        }
        const body = { breakpoints: this.breakpoints.set(source.path ?? "", breakpoints) };
        await this.sendBreakpoints();
        return body;
      },
      setExceptionBreakpoints: ({ filters }: Dap.SetExceptionBreakpointsArguments) => {
        this.stopsAtErrors = filters.includes(ERRORS_FILTER);
        return this.sendBreakpoints();
      },
    };
  }

  /** One route for all, so that every request is answered, and a failure with its cause. */
  protected override dispatchRequest(request: Dap.Request): void {
    const handle = async (): Promise<unknown> => {
      if (!Object.hasOwn(this.handlers, request.command))
        throw new Error(t`'${request.command}' is not supported.`);
      return this.handlers[request.command]((request.arguments ?? {}) as never);
    };
    handle().then(
      (body) => this.sendResponse(Object.assign(new Response(request), { body })),
      (error: Error) => this.sendResponse(new Response(request, error.message)),
    );
  }

  private async launch(written: LaunchConfiguration): Promise<void> {
    const configuration = withKnownFlavour(written);
    const replay = configuration.gameReplay && readGameReplay(configuration.gameReplay);
    // Waiting for the breakpoints lets them stop scripts as they load.
    this.sendEvent(new InitializedEvent());
    await this.configured;
    const adjust = (launch: Launch, folder: ProjectFolder): Launch => {
      const adjusted = configure(
        replay ? playingReplay(launch, folder.root, replay) : launch,
        configuration,
        {
          breakpoints: this.breakpoints.inProject(folder),
          stopsAtErrors: this.stopsAtErrors,
        },
      );
      Object.assign(this.run, {
        folder,
        canHalt: adjusted.debug !== undefined,
        isHalted: false,
        state: "loading",
      });
      this.showRunning();
      if (!adjusted.debug && !configuration.noDebug)
        this.sendEvent(
          new OutputEvent(
            `${t`Breakpoints need the compiled engine; this game runs without them.`}\n`,
            "important",
          ),
        );
      return adjusted;
    };
    if (!(await this.target.run(configuration.path, adjust, this.listener())))
      this.sendEvent(new TerminatedEvent());
  }

  /** With no game to take them, they go with the next launch. */
  private async sendBreakpoints(): Promise<void> {
    const { folder } = this.run;
    if (!folder) return;
    const { game } = this.target;
    const requests = this.breakpoints
      .inProject(folder)
      .map(([file, breakpoints]) => game.setBreakpoints(file, breakpoints));
    await Promise.allSettled([...requests, game.setStopsAtErrors(this.stopsAtErrors)]);
  }

  private listener(): TargetListener {
    const { run } = this;
    return {
      halted: ({ reason, text }, keepsFocus) => {
        run.isHalted = true;
        this.showStopped(reason, text, keepsFocus);
      },
      resumed: () => {
        // If the panel stays paused, it will say where it has come to rest.
        run.isHalted = false;
        this.showRunning();
      },
      state: (state, keepsFocus) => {
        run.state = state;
        // Some may have changed while the page was loading.
        if (state === "loading") void this.sendBreakpoints();
        this.followPanel(keepsFocus);
      },
      moved: (frame, _length, keepsFocus) => {
        run.frame = frame;
        this.followPanel(keepsFocus);
      },
      output: (entries) => this.sendEvent(new OutputEvent(entries.map(outputText).join(""), "stdout")),
      failure: (failure) => {
        this.failureMessage = failure?.message;
        if (failure) this.sendEvent(new OutputEvent(`${failureText(failure)}\n`, "stderr"));
      },
      ended: () => this.sendEvent(new TerminatedEvent()),
    };
  }

  /** A game that rests between frames is stopped too. Each move is a new stop, as its values have changed. */
  private followPanel(keepsFocus: boolean | undefined): void {
    const { isHalted, state } = this.run;
    if (isHalted) return;
    if (state === "paused") this.showStopped("pause", undefined, keepsFocus);
    else if (state === "failed") this.showStopped("exception", this.failureMessage, keepsFocus);
    else this.showRunning();
  }

  private showStopped(reason: string, text: string | undefined, keepsFocus: boolean | undefined): void {
    const event: Dap.StoppedEvent = new StoppedEvent(reason, THREAD_ID, text);
    event.body.preserveFocusHint = keepsFocus;
    this.isShownStopped = true;
    this.sendEvent(event);
  }

  private showRunning(): void {
    if (this.isShownStopped) this.sendEvent(new ContinuedEvent(THREAD_ID));
    this.isShownStopped = false;
  }
}
