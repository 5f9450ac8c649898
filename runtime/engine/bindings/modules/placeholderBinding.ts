// Video, HTTP and Steam cannot work here. Where they would give an image, they give the placeholder.

import { HTTP_FUNCTIONS, STEAM_GLYPH_FUNCTIONS, VIDEO_FUNCTIONS } from "../../../catalog/modules/desktop";
import { fromBytes } from "../../../files/bytes";
import { explainFailure } from "../../files/loadErrors";
import { Loader } from "../../resources/loader";
import placeholder from "../../resources/placeholder.png";
import type { BindingContext } from "../common/bindingContext";
import { chained, type HandleMaker } from "../common/handleMaker";
import type { Handle, HttpExchange, Video } from "../common/handles";
import { toRecord } from "../common/records";

/** Long enough to be seen, and short enough to wait for. */
const VIDEO_SECONDS = 2;
const VIDEO_FPS = 30;
const GLYPH_PATH = "steam-glyph.png";

export function bindPlaceholders(context: BindingContext, handles: HandleMaker): void {
  const { binder, world } = context;
  bindVideo(context, handles);
  bindHttp(context, handles);
  binder.bind(STEAM_GLYPH_FUNCTIONS, {
    "steam.SteamInput.GetGlyphForActionOrigin"() {
      if (!world.files.hasFile(GLYPH_PATH)) world.files.directory.write(GLYPH_PATH, fromBytes(placeholder));
      return GLYPH_PATH;
    },
  });
}

function bindVideo({ script, binder, world }: BindingContext, handles: HandleMaker): void {
  const moveTo = ({ subject: video }: Handle<Video>, time: number): boolean => {
    const end = video.loopEnd || VIDEO_SECONDS;
    const length = video.loopDuration || end;
    const looped = video.isLooping && time >= end ? end - length + ((time - end) % length) : time;
    video.time = Math.min(Math.max(looped, 0), VIDEO_SECONDS);
    return true;
  };
  binder.bind(VIDEO_FUNCTIONS, {
    "lstg.VideoDecoder.create"(path, options) {
      const loader = new Loader(world);
      explainFailure(`create VideoDecoder from file '${path}' failed`, () => loader.findAsset(path));
      const texture = world.resources.keepWhileReferenced(loader.placeholderTexture());
      const isLooping = options?.get("looping") === true;
      return handles.wrap("lstg.VideoDecoder", { texture, time: 0, isLooping, loopEnd: 0, loopDuration: 0 });
    },
    "lstg.VideoDecoder:getTexture": ({ subject }) => handles.wrap("lstg.Texture2D", subject.texture),
    "lstg.VideoDecoder:getWidth": ({ subject }) => subject.texture.width,
    "lstg.VideoDecoder:getHeight": ({ subject }) => subject.texture.height,
    "lstg.VideoDecoder:getDuration": () => VIDEO_SECONDS,
    "lstg.VideoDecoder:getFPS": () => VIDEO_FPS,
    "lstg.VideoDecoder:getCurrentTime": ({ subject }) => subject.time,
    "lstg.VideoDecoder:seek": moveTo,
    "lstg.VideoDecoder:update": moveTo,
    "lstg.VideoDecoder:reopen": (self) => moveTo(self, 0),
    "lstg.VideoDecoder:isLooping": ({ subject }) => subject.isLooping,
    "lstg.VideoDecoder:setLooping": ({ subject }, isLooping) => (subject.isLooping = isLooping),
    "lstg.VideoDecoder:getLoopRange": ({ subject }) => [subject.loopEnd, subject.loopDuration],
    "lstg.VideoDecoder:setLoopRange": ({ subject }, loopEnd, loopDuration) =>
      Object.assign(subject, { loopEnd, loopDuration }),
    "lstg.VideoDecoder:getVideoStreamIndex": () => 0,
    "lstg.VideoDecoder:getAudioStreams": () => script.createTable(),
    "lstg.VideoDecoder:getVideoStreams"({ subject }) {
      const { width, height } = subject.texture;
      const stream = { index: 0, width, height, fps: VIDEO_FPS, duration: VIDEO_SECONDS };
      return script.createTable([toRecord(script, stream)]);
    },
  });
}

function bindHttp({ binder }: BindingContext, handles: HandleMaker): void {
  const request = (url: string): Handle<HttpExchange> => handles.wrap("http.Request", { url, types: "" });
  const unchanged = (self: Handle<HttpExchange>): Handle<HttpExchange> => self;
  const headerOf = ({ subject }: Handle<HttpExchange>, name: string): string =>
    name.toLowerCase() === "content-type" ? responseTo(subject).type : "";
  binder.bind(HTTP_FUNCTIONS, {
    "http.Request.get": request,
    "http.Request.head": request,
    "http.Request.post": request,
    "http.Request.put": request,
    "http.Request.patch": request,
    "http.Request.delete": request,
    "http.Request.request": (_, url) => request(url),
    "http.Request:addHeader": chained((exchange, name, value) => {
      if (/^(accept|content-type)$/i.test(name)) exchange.types += `${value},`;
    }),
    "http.Request:body": unchanged,
    "http.Request:setConnectTimeout": unchanged,
    "http.Request:setReceiveTimeout": unchanged,
    "http.Request:setResolveTimeout": unchanged,
    "http.Request:setSendTimeout": unchanged,
    "http.Request:execute": ({ subject }) => handles.wrap("http.ResponseEntity", { ...subject }),
    "http.ResponseEntity:body": ({ subject }) => responseTo(subject).body,
    "http.ResponseEntity:getHeader": headerOf,
    "http.ResponseEntity:hasHeader": (self, name) => headerOf(self, name) !== "",
  });
}

/** Something that the game can load or decode, if it is plain what it asks for. */
function responseTo({ url, types }: HttpExchange): { type: string; body: string } {
  const path = url.replace(/[?#][^]*/, "");
  if (/\.(png|jpe?g|webp|bmp|gif|qoi|dds)$/i.test(path) || types.includes("image/"))
    return { type: "image/png", body: fromBytes(placeholder) };
  const isJson = /\.json$/i.test(path) || types.includes("json");
  return isJson ? { type: "application/json", body: "{}" } : { type: "text/plain", body: "" };
}
