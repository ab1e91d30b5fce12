// The stage inside Jupyter: requests travel over a widget's comm, and ipycanvas draws the frames.

import { addBatchCommands, keepBitmap } from "./batches.js";
import { element } from "./dom.js";
import { Stage } from "./stage.js";

// Asks the kernel not to announce that it is busy and idle: see notebook/quiet.py.
const QUIET = { arcadelib_quiet: true };
const links = new WeakMap();

/** One game's connection to the kernel, shared by every view of its output. */
class Link {
  views = new Set();
  #waiting = new Map();
  #lastTicket = 0;
  #driver = null;
  #unpainted = [];
  #draw;

  /** `manager` and `canvas` are ipycanvas's models, and `widgets` finds a model by its id. */
  constructor(manager, canvas, widgets) {
    Object.assign(this, { manager, canvas, widgets });
    addBatchCommands(manager);
    // A reply rides on the message that carries its frame. Joining ipycanvas's queue keeps the
    // replies in order.
    this.#draw = manager.onCommand.bind(manager);
    manager.onCommand = async (reply, [joined]) => {
      // ipycanvas would refuse every later frame after one failure.
      const frame = joined && (await this.#unpack(reply, joined).catch(this.#report));
      if (frame) this.#unpainted.push(frame);
      const paint = frame && (() => this.#paint(frame).catch(this.#report));
      const answer = this.#waiting.get(reply.ticket);
      this.#waiting.delete(reply.ticket);
      // Nobody here waits for what another window asked for.
      if (answer) answer({ status: reply.status, paint });
      else await paint?.();
    };
    this.page = crypto.getRandomValues(new Uint32Array(1))[0];
  }

  send(view, request) {
    // Two views of a figure both tick. Time must pass once, so it is taken from only one.
    if (request.elapsed > 0 && !this.#driver?.stage.running) this.#driver = view;
    const elapsed = view === this.#driver ? request.elapsed : 0;
    const ticket = `${this.page}-${++this.#lastTicket}`;
    const message = { method: "custom", content: { ...request, elapsed, ticket } };
    // JupyterLab would keep the request until it heard "idle", so let go of it now.
    this.manager.comm?.jsServicesComm.send(message, QUIET).dispose();
    return new Promise((resolve) => this.#waiting.set(ticket, resolve));
  }

  remove(view) {
    this.views.delete(view);
    if (this.#driver === view) this.#driver = null;
    view.stage.close();
  }

  /** A frame that waited its turn may find its game closed, and its canvases gone. */
  #report = (error) => {
    if (this.canvas.comm && this.views.size) reportError(error);
  };

  async #unpack({ size, lengths, pictures }, joined) {
    const buffers = split(joined, lengths);
    const files = buffers.splice(buffers.length - pictures.length);
    const decoded = pictures.map((id, index) =>
      Promise.all([findModel(this.widgets, id), createImageBitmap(new Blob([files[index]]))]),
    );
    return { size, buffers, pictures: await Promise.all(decoded) };
  }

  /** Frames before this one will never be seen, but it may need the pictures that they brought. */
  async #paint(frame) {
    const due = this.#unpainted.splice(0, this.#unpainted.indexOf(frame) + 1);
    if (!due.length) return;
    // ipycanvas's own way to fill an off-screen canvas never frees a picture once it is sent.
    for (const [{ canvas }, bitmap] of due.flatMap(({ pictures }) => pictures)) {
      copy(bitmap, canvas);
      keepBitmap(canvas, bitmap);
    }
    const painted = this.canvas.canvas;
    resize(painted, ...frame.size);
    await this.#draw({ dtype: "uint8" }, frame.buffers);
    for (const { canvas } of this.views) if (canvas !== painted) copy(painted, canvas);
  }
}

/** A widget's model, which will be freed when it closes. */
async function findModel(widgets, id) {
  const model = await widgets.get_model(id);
  return model.off("destroy", letGo).on("destroy", letGo);
}

/** JupyterLab keeps every comm until its kernel ends, and with it a closed widget and its pixels. */
function letGo(model) {
  if (model.comm) Object.assign(model.comm.jsServicesComm, { onClose: null, onMsg: null });
}

/** ipycanvas reads the whole of each buffer's memory, so each needs its own. */
function split(joined, lengths) {
  let end = joined.byteOffset;
  return lengths.map((length) => new DataView(joined.buffer.slice(end, (end += length))));
}

function copy(picture, canvas) {
  resize(canvas, picture.width, picture.height);
  const context = canvas.getContext("2d");
  context.globalCompositeOperation = "copy";
  context.drawImage(picture, 0, 0);
}

function resize(canvas, width, height) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

export async function render({ model, el, signal }) {
  const widgets = model.widget_manager;
  const [manager, canvasModel] = await Promise.all(
    model.get("widget_ids").map((id) => findModel(widgets, id)),
  );
  // With no kernel behind it there is no stage, and the poster above shows and says why.
  if (signal.aborted || !manager.comm_live) return;
  if (!links.has(manager)) links.set(manager, new Link(manager, canvasModel, widgets));
  const link = links.get(manager);

  // A frame is drawn whole between repaints, so the first view can show ipycanvas's own canvas.
  const view = { canvas: link.views.size ? element("canvas") : canvasModel.canvas };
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
