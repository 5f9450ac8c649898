// The native half of LuaSocket. A game brings the Lua half, such as socket.lua, itself.

import { any, callable, defaulted, integer, number, optional, string, words } from "../parameters";
import { gives, onlyIn, SECONDS } from "../shorthands";
import type { FunctionEntries, FunctionEntry } from "../types";

export const SOCKET_RANGE = { flavours: ["sub>=0.20.6<0.21.16"] } as const;

const NETWORK: FunctionEntry = {
  parameters: [],
  rest: any("arguments"),
  results: [any("result")],
  variableResults: true,
  writtenIn: "lua",
  inert: "answers",
  en: "Uses the network. Here every connection fails, and nothing arrives.",
  zh: "使用网络。此处所有连接都会失败，也不会收到数据。",
};

export const NETWORK_FUNCTIONS: FunctionEntries = onlyIn(
  SOCKET_RANGE.flavours,
  Object.fromEntries(
    words(`connect select sleep tcp tcp4 tcp6 udp udp4 udp6 dns.getaddrinfo dns.gethostname dns.getnameinfo
      dns.tohostname dns.toip`).map((name) => [`socket.core.${name}`, NETWORK]),
  ),
);

const RECODE = {
  parameters: [optional(string("text")), optional(string("more"))],
  results: [optional(string("converted")), optional(string("remainder"))],
} as const;
const CONTINUED = { results: [optional(string("converted")), integer("state")] } as const;
const MARKER = defaulted(string("lineEnd"), "\r\n");
const WRAP = {
  ...CONTINUED,
  parameters: [integer("room"), optional(string("text")), defaulted(integer("length"), 76)],
} as const;

export const SOCKET_FUNCTIONS = onlyIn(SOCKET_RANGE.flavours, {
  "socket.core.gettime": {
    ...gives(
      number("time", SECONDS),
      [],
      "The time. Here it follows game time.",
      "返回当前时间。此处随游戏时间推进。",
    ),
    writtenIn: "lua",
  },
  "socket.core.skip": {
    parameters: [integer("count")],
    rest: any("values"),
    variableResults: true,
    writtenIn: "lua",
    en: "Gives the values after the first few.",
    zh: "丢弃前若干个值，返回其余的值。",
  },
  "socket.core.newtry": {
    ...gives(
      callable("try"),
      [optional(callable("finalizer"))],
      "Makes a function like `assert`, whose errors `protect` catches.",
      "创建类似 `assert` 的函数，其错误可由 `protect` 捕获。",
    ),
    writtenIn: "lua",
  },
  "socket.core.protect": {
    ...gives(
      callable("protected"),
      [callable("action")],
      "Makes a function that gives nil and a message where `try` fails.",
      "包装函数，使其在 `try` 失败时返回 nil 和错误信息。",
    ),
    writtenIn: "lua",
  },
});

export const MIME_FUNCTIONS = onlyIn(SOCKET_RANGE.flavours, {
  "mime.core.b64": { ...RECODE, en: "Encodes as Base64.", zh: "进行 Base64 编码。" },
  "mime.core.unb64": { ...RECODE, en: "Decodes Base64.", zh: "进行 Base64 解码。" },
  "mime.core.qp": {
    ...RECODE,
    parameters: [...RECODE.parameters, MARKER],
    en: "Encodes as quoted-printable text.",
    zh: "进行 Quoted-Printable 编码。",
  },
  "mime.core.unqp": { ...RECODE, en: "Decodes quoted-printable text.", zh: "进行 Quoted-Printable 解码。" },
  "mime.core.wrp": { ...WRAP, en: "Breaks text into lines.", zh: "把文本折行。" },
  "mime.core.qpwrp": {
    ...WRAP,
    en: "Breaks quoted-printable text into lines.",
    zh: "把 Quoted-Printable 文本折行。",
  },
  "mime.core.eol": {
    ...CONTINUED,
    parameters: [integer("state"), optional(string("text")), MARKER],
    en: "Makes all line ends alike.",
    zh: "统一换行符。",
  },
  "mime.core.dot": {
    ...CONTINUED,
    parameters: [integer("state"), optional(string("text"))],
    en: "Doubles a dot that starts a line, as SMTP needs.",
    zh: "按 SMTP 的要求，把行首的句点加倍。",
  },
});
