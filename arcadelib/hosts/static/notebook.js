// The stage inside Jupyter: requests travel over a widget's comm, and ipycanvas draws the frames.

import { element } from "./dom.js";
import { Pacer } from "./pacer.js";
import { addSpriteCommand } from "./sprites.js";
import { Stage } from "./stage.js";

// Asks the kernel not to announce that it is busy and idle: see notebook/quiet.py.
const QUIET = { arcadelib_quiet: true };
const links = new WeakMap();

/** One game's connection to the kernel, shared by every view of its output. */
class Link {
  views = new Set();
  #waiting = new Map();
  #lastId = 0;
  #driver = null;
  #pacer = new Pacer();

  /** `manager` and `canvas` are ipycanvas's models, and `widgets` finds a model by its id. */
  constructor(manager, canvas, widgets) {
    Object.assign(this, { manager, canvas, widgets });
    addSpriteCommand(manager);
    // A reply rides on the message that carries its frame. Joining ipycanvas's queue keeps the
    // two in order, and makes a slow browser hold back further requests.
    const draw = manager.onCommand.bind(manager);
    manager.onCommand = async (reply, [joined]) => {
      if (joined) await this.#pacer.turn();
      const began = performance.now();
      // ipycanvas would refuse every later frame after one failure.
      await this.#paint(reply, joined, draw).catch((error) => {
        // A frame that waited its turn may find its game closed, and its canvases gone.
        if (this.canvas.comm && this.views.size) reportError(error);
      });
      if (joined) this.#pacer.painted();
      reply.status.work += (performance.now() - began) / 1000;
      this.#waiting.get(reply.id)?.(reply.status);
      this.#waiting.delete(reply.id);
    };
    this.page = crypto.getRandomValues(new Uint32Array(1))[0];
  }

  send(view, request) {
    // Two views of a figure both tick. Time must pass once, so it is taken from only one.
    if (request.elapsed > 0 && !this.#driver?.stage.running) this.#driver = view;
    const elapsed = view === this.#driver ? request.elapsed : 0;
    const id = `${this.page}-${++this.#lastId}`;
    const message = { method: "custom", content: { ...request, elapsed, id } };
    // JupyterLab would keep the request until it heard "idle", so let go of it now.
    this.manager.comm?.jsServicesComm.send(message, QUIET).dispose();
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  remove(view) {
    this.views.delete(view);
    if (this.#driver === view) this.#driver = null;
    view.stage.close();
  }

  async #paint(reply, joined, draw) {
    if (!joined) return;
    const buffers = split(joined, reply.lengths);
    const back = this.canvas.canvas;
    resize(back, ...reply.size);
    const pictures = buffers.slice(buffers.length - reply.pictures.length);
    await Promise.all(reply.pictures.map((id, index) => this.#load(id, pictures[index])));
    await draw({ dtype: "uint8" }, buffers);
    for (const { canvas } of this.views) {
      resize(canvas, back.width, back.height);
      const front = canvas.getContext("2d");
      front.globalCompositeOperation = "copy";
      front.drawImage(back, 0, 0);
    }
  }

  /** Fill an off-screen canvas. ipycanvas's own way never frees a picture once it is sent. */
  async #load(id, png) {
    const { canvas, ctx } = await this.widgets.get_model(id);
    const bitmap = await createImageBitmap(new Blob([png]));
    Object.assign(canvas, { width: bitmap.width, height: bitmap.height });
    ctx.drawImage(bitmap, 0, 0);
    bitmap.close();
  }
}

/** ipycanvas reads the whole of each buffer's memory, so each needs its own. */
function split(joined, lengths) {
  let end = joined.byteOffset;
  return lengths.map((length) => new DataView(joined.buffer.slice(end, (end += length))));
}

function resize(canvas, width, height) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

export async function render({ model, el, signal }) {
  const widgets = model.widget_manager;
  const [manager, canvasModel] = await Promise.all(
    ["manager_id", "canvas_id"].map((name) => widgets.get_model(model.get(name))),
  );
  // With no kernel behind it there is no stage, and the poster above shows and says why.
  if (signal.aborted || !manager.comm_live) return;
  if (!links.has(manager)) links.set(manager, new Link(manager, canvasModel, widgets));
  const link = links.get(manager);

  const view = { canvas: element("canvas") };
  view.stage = new Stage({
    about: model.get("about"),
    poster: model.get("poster"),
    canvas: view.canvas,
    transport: { send: (request) => link.send(view, request) },
  });
  link.views.add(view);
  const { node } = view.stage;
  // On a knob or a button as on the screen, "D D" must not delete the cell.
  node.setAttribute("data-lm-suppress-shortcuts", "true");
  el.append(node);

  // The widget manager notices a kernel that restarts, but not one that is shut down.
  const shutdown = widgets.kernel?.disposed;
  const markDead = () => (manager.comm_live = false);
  shutdown?.connect(markDead);
  const leave = () => {
    shutdown?.disconnect(markDead);
    manager.off("comm_live_update", leaveIfDead);
    link.remove(view);
  };
  const leaveIfDead = () => manager.comm_live || leave();
  manager.on("comm_live_update", leaveIfDead);
  signal.addEventListener("abort", leave);
}
