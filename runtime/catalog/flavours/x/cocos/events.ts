// The event dispatcher and its listeners.

import { boolean, callable, integer, ofType, string } from "../../../parameters";
import { does, gives } from "../../../shorthands";
import { creates, SELF } from "./entries";

const node = ofType("cc.Node");
const listener = ofType("cc.EventListener");
const HANDLER = callable("handler");
const EVENT_NAME = string("eventName");

export const EVENTS = {
  "cc.EventDispatcher:addCustomEventListener": gives(
    listener("listener"),
    [SELF, EVENT_NAME, HANDLER],
    "Listens to an event, such as `director_after_update`.",
    "监听事件，如 `director_after_update`。",
  ),
  "cc.EventDispatcher:addEventListenerWithFixedPriority": does(
    [SELF, listener("listener"), integer("priority")],
    "Adds a listener. Lower priorities go first.",
    "添加监听器，优先级小的先调用。",
  ),
  "cc.EventDispatcher:addEventListenerWithSceneGraphPriority": does(
    [SELF, listener("listener"), node("node")],
    "Adds a listener that hears while a node runs.",
    "添加在节点运行期间生效的监听器。",
  ),
  "cc.EventDispatcher:removeEventListener": does(
    [SELF, listener("listener")],
    "Removes a listener.",
    "移除监听器。",
  ),
  "cc.EventDispatcher:removeCustomEventListeners": does(
    [SELF, EVENT_NAME],
    "Removes all listeners of an event.",
    "移除某事件的全部监听器。",
  ),
  "cc.EventDispatcher:removeEventListenersForTarget": does(
    [SELF, node("node")],
    "Removes the listeners of a node.",
    "移除某节点的监听器。",
  ),
  "cc.EventDispatcher:dispatchEvent": does(
    [SELF, ofType("cc.EventCustom")("event")],
    "Calls the listeners of an event.",
    "调用事件的监听器。",
  ),
  "cc.EventDispatcher:dispatchCustomEvent": does(
    [SELF, EVENT_NAME],
    "Calls the listeners of an event, by its name.",
    "按名称调用事件的监听器。",
  ),
  "cc.EventListenerCustom:create": creates(
    "cc.EventListener",
    [EVENT_NAME, HANDLER],
    "Makes a listener of an event.",
    "创建事件的监听器。",
  ),
  "cc.EventListenerKeyboard:create": creates(
    "cc.EventListenerKeyboard",
    [],
    "Makes a listener of keys.",
    "创建按键监听器。",
  ),
  "cc.EventListenerKeyboard:registerScriptHandler": does(
    [SELF, HANDLER, integer("handlerType")],
    "Sets the function for `cc.Handler.EVENT_KEYBOARD_PRESSED` or `EVENT_KEYBOARD_RELEASED`.",
    "设置 `cc.Handler.EVENT_KEYBOARD_PRESSED` 或 `EVENT_KEYBOARD_RELEASED` 的处理函数。",
  ),
  "cc.EventListener:setEnabled": does(
    [SELF, boolean("isEnabled")],
    "Turns the listener on or off.",
    "启用或停用监听器。",
  ),
  "cc.EventListener:isEnabled": gives(
    boolean("isEnabled"),
    [SELF],
    "Whether the listener is on.",
    "判断监听器是否已启用。",
  ),
  "cc.EventCustom:new": creates("cc.EventCustom", [EVENT_NAME], "Makes an event.", "创建事件。"),
  "cc.EventCustom:getEventName": gives(EVENT_NAME, [SELF], "The event's name.", "返回事件的名称。"),
  "cc.Event:stopPropagation": does(
    [SELF],
    "Keeps the event from further listeners.",
    "阻止事件传给后续监听器。",
  ),
  "cc.Event:isStopped": gives(
    boolean("isStopped"),
    [SELF],
    "Whether the event is kept from further listeners.",
    "判断事件是否已停止传递。",
  ),
};
