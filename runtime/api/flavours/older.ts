import { any, boolean, integer, optional, string } from "../parameters";
import { does, gives, onlyIn } from "./shorthands";

export const OLDER_FUNCTIONS = onlyIn(["plus", "explus", "x"], {
  "lstg.GetLastChar": gives(
    string("character"),
    [],
    "The character typed in this frame, or an empty string. Here the keyboard has the US layout.",
    "返回本帧输入的字符，没有则为空字符串。此处按美式键盘布局处理。",
  ),
  "lstg.Execute": {
    ...does([string("path")], "Starts another program.", "启动外部程序。"),
    flavours: ["plus", "explus"],
    inert: true,
  },
});

const RECODE = {
  ...gives(
    string("text"),
    [string("text")],
    "Converts to or from the system's code page. Here the text stays as it is.",
    "在系统代码页与 UTF-8 之间转换，此处原样返回。",
  ),
  inert: "answers",
} as const;
const NETWORK = {
  ...does([], "Part of network play.", "联机功能的一部分。"),
  rest: any("arguments"),
  inert: true,
} as const;

export const EXPLUS_FUNCTIONS = onlyIn(["explus"], {
  "lstg.ANSIToUTF8": RECODE,
  "lstg.UTF8ToANSI": RECODE,
  "lstg.ConnectTo": NETWORK,
  "lstg.SendData": NETWORK,
  "lstg.ReceiveData": NETWORK,
});

const DEVICE = any("device");

export const INPUT_BUS_FUNCTIONS = onlyIn(["explus"], {
  "lstg.CreateInputDevice": gives(
    DEVICE,
    [optional(boolean("remote"))],
    "Makes a device that maps keys to virtual keys. A remote one presses nothing here.",
    "创建把按键映射为虚拟键的输入设备。远程设备在此不会产生输入。",
  ),
  "lstg.ReleaseInputDevice": does([DEVICE], "Takes a device off the bus.", "从总线上移除输入设备。"),
  "lstg.AddInputAlias": does(
    [DEVICE, integer("virtualKey"), integer("key")],
    "Lets a key press a virtual key.",
    "让某个按键触发虚拟键。",
  ),
  "lstg.ClearInputAlias": does([DEVICE], "Forgets a device's keys.", "清除设备的全部按键映射。"),
  "lstg.BindInput": does(
    [DEVICE, integer("port"), integer("slots"), integer("delay")],
    "Plugs a device into a port, to feed the slots of a mask. The delay is ignored here.",
    "把设备接到总线端口，向掩码所示的槽位提供输入。此处忽略延迟。",
  ),
  "lstg.ResetInput": {
    ...does([], "Restarts the bus's clock for network play.", "为联机重置总线的时间戳。"),
    inert: true,
  },
  "lstg.GetVKeyStateEx": gives(
    boolean("down"),
    [integer("slot"), integer("virtualKey")],
    "Whether a virtual key is held in a slot.",
    "判断某槽位的虚拟键是否按下。",
  ),
});
