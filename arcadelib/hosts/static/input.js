// Keys, mouse and touch, turned into the events that Python's Keyboard understands.

import { element } from "./dom.js";

const MOUSE_BUTTONS = { mouse_left: 1, mouse_right: 2, mouse_middle: 4 };
const KEY_FACES = { left: "←", right: "→", up: "↑", down: "↓" };
const NAMED_KEYS = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
  Space: "space",
  Enter: "enter",
  NumpadEnter: "enter",
  Backspace: "backspace",
  ShiftLeft: "shift",
  ShiftRight: "shift",
  ControlLeft: "ctrl",
  ControlRight: "ctrl",
  AltLeft: "alt",
  AltRight: "alt",
  Comma: "comma",
  Period: "period",
  Slash: "slash",
  Minus: "minus",
  Equal: "equal",
};

/** The name comes from `code`, not `key`: under Shift, "w" goes down and "W" comes up. */
function keyName(code) {
  return NAMED_KEYS[code] ?? /^(?:Key|Digit|Numpad)(\w)$/.exec(code)?.[1].toLowerCase();
}

/** Tab, function keys and Command shortcuts stay with the browser. */
function isForBrowser(event) {
  return event.metaKey || /^(Tab|F\d+)$/.test(event.code);
}

export class Input {
  /** True from a click on the screen until it loses focus: the game has the keyboard. */
  engaged = false;
  // What is holding each key down: both Shift keys, or a key and a finger, share one name.
  #holders = new Map();

  /**
   * `emit(kind, ...details)` takes each event and `onEngage()` each change of `engaged`.
   * `isAsleep()` is true when a click should only wake the game. An `eager` screen follows
   * the pointer before it is clicked.
   */
  constructor(screen, { size, eager, emit, isAsleep, onEngage }) {
    Object.assign(this, { screen, size, eager, emit, isAsleep, onEngage });
    const listen = (type, handle) => screen.addEventListener(type, handle.bind(this), true);
    listen("keydown", this.#keyDown);
    listen("keyup", this.#keyUp);
    listen("pointerdown", this.#pointerDown);
    listen("pointermove", this.#pointerChange);
    listen("pointerup", this.#pointerChange);
    listen("pointercancel", () => this.#setMouseButtons(0));
    listen("blur", this.#disengage);
    // The page around the stage would move the focus, select text or open a menu.
    for (const type of ["mousedown", "contextmenu", "dblclick", "auxclick"]) {
      listen(type, (event) => {
        event.preventDefault();
        event.stopPropagation();
      });
    }
  }

  engage() {
    this.screen.focus({ preventScroll: true });
    this.engaged = true;
    this.onEngage();
  }

  /** On-screen buttons for `keys`. The style sheet shows them only on touch screens. */
  touchPad(keys) {
    const pad = element("div", { class: "arcade-touch" });
    for (const key of keys) {
      const face = KEY_FACES[key] ?? key;
      const touchKey = element("button", { type: "button", "aria-label": key, tabindex: -1 }, face);
      touchKey.addEventListener("pointerdown", () => {
        this.engage();
        this.#hold(touchKey, key);
      });
      for (const type of ["pointerup", "pointerleave", "pointercancel"]) {
        touchKey.addEventListener(type, () => this.#release(touchKey));
      }
      pad.append(touchKey);
    }
    for (const type of ["mousedown", "contextmenu"]) {
      pad.addEventListener(type, (event) => event.preventDefault());
    }
    return pad;
  }

  #hold(holder, key) {
    const wasDown = this.#isDown(key);
    this.#holders.set(holder, key);
    if (!wasDown) this.emit("down", key);
  }

  #release(holder) {
    const key = this.#holders.get(holder);
    if (this.#holders.delete(holder) && !this.#isDown(key)) this.emit("up", key);
  }

  #isDown(key) {
    return [...this.#holders.values()].includes(key);
  }

  #releaseAll() {
    for (const holder of [...this.#holders.keys()]) this.#release(holder);
  }

  #disengage() {
    this.#releaseAll();
    this.engaged = false;
    this.onEngage();
  }

  #keyDown(event) {
    if (isForBrowser(event)) return;
    const key = keyName(event.code);
    const wakes = key === "enter" || key === "space";
    if (event.code === "Escape" || (!this.engaged && !wakes)) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    if (!this.engaged) this.engage();
    else if (key) this.#hold(event.code, key);
  }

  #keyUp(event) {
    // macOS reports no other key's release while Command is down.
    if (event.key === "Meta") this.#releaseAll();
    this.#release(event.code);
  }

  #pointerDown(event) {
    const onlyWakes = this.isAsleep();
    this.engage();
    this.#move(event);
    if (onlyWakes) return;
    this.screen.setPointerCapture(event.pointerId);
    this.#setMouseButtons(event.buttons);
  }

  /** A second mouse button going down or up arrives as a move, so read every button each time. */
  #pointerChange(event) {
    if (this.engaged || this.eager) this.#move(event);
    const dragging = this.screen.hasPointerCapture(event.pointerId);
    this.#setMouseButtons(dragging ? event.buttons : 0);
  }

  #move(event) {
    const box = this.screen.getBoundingClientRect();
    const x = ((event.clientX - box.left) * this.size[0]) / box.width;
    const y = ((event.clientY - box.top) * this.size[1]) / box.height;
    // Hundredths of a pixel are plenty, and keep a saved replay small.
    this.emit("move", Number(x.toFixed(2)), Number(y.toFixed(2)));
  }

  #setMouseButtons(buttons) {
    for (const [name, bit] of Object.entries(MOUSE_BUTTONS)) {
      if (buttons & bit) this.#hold(name, name);
      else this.#release(name);
    }
  }
}
