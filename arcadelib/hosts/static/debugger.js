// The bar under a game: pause, step, slow motion, rewind, overlay, save and restart.

import { button, element, icon, setText } from "./dom.js";
import { STEPS_PER_SECOND } from "./pump.js";

const SPEEDS = [
  { speed: 1, face: "1×" },
  { speed: 1 / 2, face: "½×" },
  { speed: 1 / 4, face: "¼×" },
  { speed: 1 / 10, face: "⅒×" },
];

/** One button that pauses a running stage and plays a paused one. The style sheet picks its icon. */
export function pauseButton(stage) {
  const face = element("span", { class: "arcade-pause" }, icon("play"), icon("pause"));
  return button("Play or pause", face, () => (stage.running ? stage.pause() : stage.play()));
}

export function restartButton(stage) {
  return button("Restart", icon("restart"), () => stage.restart());
}

export class DebuggerBar {
  #speedIndex = 0;

  constructor(stage, pump, hasOverlay) {
    const step = button("Step one frame", icon("step"), () => {
      stage.pause();
      pump.command("step");
    });
    const slow = button("Slow motion", SPEEDS[0].face, () => {
      this.#speedIndex = (this.#speedIndex + 1) % SPEEDS.length;
      pump.speed = SPEEDS[this.#speedIndex].speed;
      slow.textContent = SPEEDS[this.#speedIndex].face;
    });
    this.scrubber = element("input", { type: "range", "aria-label": "Rewind", title: "Rewind" });
    this.scrubber.addEventListener("input", () => {
      pump.set("seek", this.scrubber.valueAsNumber);
      stage.pause();
    });
    this.clock = element("span", { class: "arcade-readout" });
    this.overlay = button("Debug overlay", icon("overlay"), () =>
      pump.set("overlay", this.overlay.ariaPressed !== "true"),
    );
    this.overlay.hidden = !hasOverlay;
    this.node = element(
      "div",
      { class: "arcade-bar", role: "group", "aria-label": "Debugger" },
      ...[pauseButton(stage), step, slow, this.scrubber, this.clock, this.overlay],
      button("Save a replay", icon("save"), () => pump.command("save")),
      restartButton(stage),
    );
    this.show({ range: [0, 0], position: 0, overlay: false }, false);
  }

  show({ range, position, overlay }, running) {
    if (this.overlay.ariaPressed !== String(overlay)) this.overlay.ariaPressed = overlay;
    // While playing, the bar changes once a second: laying it out each frame would cost frames.
    const seconds = position / STEPS_PER_SECOND;
    const time = running ? `${Math.floor(seconds)} s` : `${seconds.toFixed(2)} s`;
    if (running && time === this.clock.textContent) return;
    setText(this.clock, time);
    Object.assign(this.scrubber, { min: range[0], max: range[1], value: position });
    this.scrubber.setAttribute("aria-valuetext", `step ${position}, ${time}`);
    this.clock.title = `Step ${position}`;
  }
}
