// The stage: everything around a game's canvas, for any host. It holds no game logic.
//
// A host supplies a canvas and a transport, whose `send(request)` takes a request to a Python
// Session and promises `{ status, paint }`. If there is a new frame, `paint()` puts it on the
// canvas. It is called just before a repaint, or never if a later frame has arrived by then.
// arcadelib/hosts/session.py describes `about`, requests and statuses.

import { DebuggerBar, pauseButton, restartButton } from "./debugger.js";
import { element, icon, setText } from "./dom.js";
import { Input } from "./input.js";
import { Knobs } from "./knobs.js";
import { Output } from "./output.js";
import { Pump } from "./pump.js";
import { allowSound, playSound } from "./sound.js";

const WAITING = "Waiting for Python, which is busy with other code or out of reach.";

export class Stage {
  #loaded = false;
  #started = false;
  #visible = false;
  #paused = false;
  #status = null;
  #scale = devicePixelRatio;
  #closing = new AbortController();

  /** `poster` is the address of a picture to show until the first frame arrives. */
  constructor({ about, canvas, transport, poster }) {
    this.about = about;
    this.#paused = about.figure && !about.still && prefersReducedMotion();
    this.pump = new Pump({
      send: (request) => transport.send({ ...request, scale: this.#scale }),
      greet: () => [["hello", bestScore(about.title)]],
      onStatus: (status) => this.#show(status),
      onWaiting: () => this.output.say(WAITING),
    });
    this.#build(canvas, poster);
    this.#watchPage();
    this.#refresh();
  }

  get state() {
    if (!this.#loaded) return "loading";
    if (this.#status.error) return "error";
    if (this.#visible && !this.#paused && (this.about.figure || this.input.engaged)) {
      return "running";
    }
    return this.#started || this.about.figure ? "paused" : "ready";
  }

  get running() {
    return this.state === "running";
  }

  play() {
    this.#paused = false;
    if (this.about.figure) this.#refresh();
    else this.input.engage();
  }

  pause() {
    this.#paused = this.#started = true;
    this.#refresh();
  }

  restart() {
    this.output.clearPrints();
    this.pump.command("restart");
    this.play();
  }

  close() {
    this.#closing.abort();
    this.pump.stop();
    this.node.remove();
  }

  #build(canvas, poster) {
    const { title, description, size, figure, still } = this.about;
    canvas.setAttribute("role", "img");
    canvas.setAttribute("aria-label", description);
    this.prompt = element("span");
    this.poster = element("img", { src: poster, alt: "" });
    this.screen = element(
      "div",
      {
        class: "arcade-screen",
        tabindex: 0,
        role: "application",
        "aria-label": `${title}. Enter gives it the keyboard and Escape takes it back.`,
      },
      ...[canvas, this.poster],
      element("div", { class: "arcade-prompt" }, icon("play"), this.prompt),
    );
    this.input = new Input(this.screen, {
      size,
      eager: figure,
      emit: (...event) => this.pump.event(...event),
      isAsleep: () => !figure && !this.running,
      onEngage: () => this.#engagementChanged(),
    });
    this.knobs = new Knobs(this.about.knobs, this.pump);
    this.output = new Output();
    this.bar = figure ? null : new DebuggerBar(this, this.pump, this.about.has_overlay);
    const buttons = figure ? [...(still ? [] : [pauseButton(this)]), restartButton(this)] : [];
    const cabinet = element(
      "div",
      { class: "arcade-cabinet" },
      this.screen,
      this.input.touchPad(this.about.touch_keys),
      ...(this.bar ? [this.bar.node] : []),
      element("div", { class: "arcade-footer" }, this.knobs.node, ...buttons),
    );
    this.node = element(
      "div",
      {
        class: `arcade-stage ${figure ? "arcade-figure" : "arcade-game"}`,
        role: "group",
        "aria-label": title,
        style: `--arcade-width: ${size[0]}px; --arcade-shape: ${size[0]} / ${size[1]}`,
      },
      ...[cabinet, this.output.node],
    );
    this.node.addEventListener("keydown", (event) => {
      event.stopPropagation();
      if (event.code === "Escape") this.#leave();
    });
  }

  /** Hand the keyboard back to whatever surrounds the stage, such as its notebook cell. */
  #leave() {
    document.activeElement.blur();
    this.node.closest("[tabindex]")?.focus({ preventScroll: true });
  }

  #watchPage() {
    const { signal } = this.#closing;
    const sight = new IntersectionObserver((entries) => {
      this.#visible = entries.at(-1).isIntersecting;
      this.#refresh();
    });
    const shape = new ResizeObserver(() => this.#matchPixels());
    for (const observer of [sight, shape]) {
      observer.observe(this.screen);
      signal.addEventListener("abort", () => observer.disconnect());
    }
    // Zooming changes the pixel density and leaves the layout alone.
    window.addEventListener("resize", () => this.#matchPixels(), { signal });
  }

  /** Draw one canvas pixel for each pixel of the display, however dense or narrow it is. */
  #matchPixels() {
    const scale = (this.screen.clientWidth * devicePixelRatio) / this.about.size[0];
    if (scale === 0 || scale === this.#scale) return;
    this.#scale = scale;
    this.pump.set("redraw", true);
  }

  #engagementChanged() {
    if (this.input.engaged) {
      allowSound();
      this.#paused = false;
      this.pump.command("resume");
    }
    this.#refresh();
  }

  #show(status) {
    if (status.best !== this.#status?.best) bestScore(this.about.title, status.best);
    this.#status = status;
    this.#loaded = true;
    this.poster.remove();
    this.output.show(status);
    status.sounds.forEach(playSound);
    if (this.pump.settled) this.knobs.show(status.knobs);
    this.#refresh();
  }

  #refresh() {
    const { state } = this;
    const { dataset } = this.node;
    this.#started ||= state === "running";
    if (dataset.state !== state) dataset.state = state;
    setText(this.prompt, this.#promptText(state));
    this.pump.run(state === "running" && !this.about.still);
    if (this.#loaded && this.pump.settled) this.bar?.show(this.#status, state === "running");
    // Someone using the debugger wants to see the whole picture.
    this.node.classList.toggle("arcade-inspecting", this.#paused);
  }

  #promptText(state) {
    const prompts = { loading: "Loading…", ready: "Click to play", paused: "Click to resume" };
    return prompts[state] ?? "";
  }
}

/** The best score that this browser has seen for a game, now that it has also seen `score`. */
function bestScore(title, score = 0) {
  const key = `arcadelib best score: ${title}`;
  try {
    if (score > Number(localStorage.getItem(key))) localStorage.setItem(key, score);
    return Number(localStorage.getItem(key));
  } catch {
    return score; // The reader has turned storage off, which should not stop the game.
  }
}

function prefersReducedMotion() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
