// A stage's place on the page. It shows a poster until Python has a game to put there.

import { element } from "../../static/dom.js";
import { Stage } from "../../static/stage.js";
import { Painter } from "./painter.js";
import { download } from "./store.js";

const NO_PICTURE = "data:,";
const never = new Promise(() => {});

export class Slot {
  #poster;
  #stage = null;
  #close = null;
  #clicked = false;

  /** `node` holds a poster, unless the reader's own code made the slot. `wake()` asks for a game. */
  constructor(node, wake) {
    this.node = node;
    this.#poster = node.querySelector(".arcade-stage");
    if (this.#poster) this.#dressPoster(wake);
  }

  get hasPoster() {
    return this.#poster !== null;
  }

  /** Swap in the live stage for one of `run`'s outputs. */
  fill(python, { game, about }, keepPoster) {
    const hadFocus = this.node.contains(document.activeElement);
    const poster = this.#poster?.querySelector("img").src ?? NO_PICTURE;
    const canvas = element("canvas");
    const painter = new Painter(canvas);
    // A finished game waits for its first click behind the picture of it being played.
    let covered = keepPoster && this.hasPoster;
    if (covered) canvas.style.background = `url("${poster}") 0 0 / 100% 100%`;

    const send = async (request) => {
      const reply = await python.call("answer", game, request).catch((error) => this.fail(error));
      if (!reply) return never;
      if (covered && (reply.status.position > 0 || reply.status.error)) {
        covered = false;
        stage.pump.set("redraw", true);
      }
      if (reply.download) download(reply.download.name, reply.download.text);
      const { frame, block, status } = reply;
      const sprites = frame && painter.remember(frame, block);
      if (!frame || covered) return { status };
      return { status, paint: () => painter.paint(frame, block, request.scale, sprites) };
    };
    const stage = new Stage({ about, canvas, poster, transport: { send } });

    this.empty();
    this.#stage = stage;
    this.#close = () => python.call("close", game);
    this.node.replaceChildren(stage.node);
    if (this.#clicked && hadFocus) stage.play();
    else if (hadFocus) stage.screen.focus({ preventScroll: true });
    this.#clicked = false;
  }

  /** Go back to the poster, and free the game. */
  empty() {
    this.#stage?.close();
    this.#close?.();
    this.#stage = this.#close = null;
    if (!this.#poster) return;
    this.#setState("ready");
    this.node.replaceChildren(this.#poster);
  }

  /** The game went with the Python that was running it. */
  forget() {
    this.#close = null;
    this.empty();
  }

  fail({ message }) {
    if (!this.#poster) return;
    this.empty();
    this.#setState("error");
    this.node.append(element("pre", { class: "cell-error", role: "alert" }, message));
  }

  #setState(state) {
    this.#poster.dataset.state = state;
    const prompt = this.#poster.querySelector(".arcade-prompt span");
    prompt.textContent = state === "loading" ? "Starting Python…" : prompt.dataset.invitation;
  }

  /** Give the poster the same controls as its stage, so that the page will not jump. */
  #dressPoster(wake) {
    const { about, knobs: values } = JSON.parse(this.node.dataset.stage);
    const screen = this.#poster.querySelector(".arcade-screen");
    const transport = { send: () => never };
    const model = new Stage({ about, canvas: element("canvas"), poster: NO_PICTURE, transport });
    model.knobs.show(values);
    model.close();
    const controls = [...model.screen.parentElement.children].filter((node) => node !== model.screen);
    for (const control of controls) control.inert = true;
    screen.after(...controls);

    Object.assign(screen, { tabIndex: 0, role: "button" });
    const click = () => {
      this.#clicked = true;
      screen.focus({ preventScroll: true });
      this.#setState("loading");
      wake();
    };
    screen.parentElement.addEventListener("click", click);
    screen.addEventListener("keydown", (event) => {
      if (event.code !== "Enter" && event.code !== "Space") return;
      event.preventDefault();
      click();
    });
  }
}
