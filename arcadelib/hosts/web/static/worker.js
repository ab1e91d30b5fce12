// Runs in a worker, so that neither loading Python nor a slow game ever holds up the page.

import { loadPyodide } from "../../pyodide/pyodide.mjs";
import { Painter } from "./painter.js";

const RUNTIME = new URL("../../", import.meta.url);
const SIGINT = 2;
const POLLS_PER_LOOK = 200;
const RING_AGAIN_MS = 200;
const START = `
from arcadelib.hosts.web.alarm import Alarm
from arcadelib.hosts.web.worker import Worker
lambda ring_after: Worker(Alarm(ring_after).limit).reply
`;

// Pyodide polls item 0 of an "interrupt buffer" for a signal. That is meant to be shared memory,
// which needs special headers from the server. An object that watches the clock needs none.
const alarm = {
  deadline: Infinity,
  polls: 0,
  get 0() {
    if (++this.polls % POLLS_PER_LOOK || performance.now() < this.deadline) return 0;
    this.deadline = performance.now() + RING_AGAIN_MS;
    return SIGINT;
  },
  set 0(_cleared) {},
};

function ringAfter(seconds = Infinity) {
  alarm.deadline = performance.now() + seconds * 1000;
}

/** For raster.py. */
function paint(listing, bytes, scale) {
  const canvas = new OffscreenCanvas(1, 1);
  new Painter(canvas).paint(JSON.parse(listing), bytes.toJs().buffer, scale);
  return canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
}

async function download(name) {
  const response = await fetch(new URL(name, RUNTIME));
  if (!response.ok) throw new Error(`${name} gave the status ${response.status}.`);
  return response.arrayBuffer();
}

async function start(archives) {
  const [pyodide, ...contents] = await Promise.all([loadPyodide(), ...archives.map(download)]);
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const content of contents) pyodide.unpackArchive(content, "zip", { extractDir });
  pyodide.registerJsModule("page_canvas", { paint });
  const reply = pyodide.runPython(START)(ringAfter);
  pyodide.setInterruptBuffer(alarm);
  return reply;
}

let reply = null;

// The first message names the archives to install. Each later one is a call for worker.py.
onmessage = async ({ data }) => {
  try {
    if (!reply) {
      reply = await start(data);
      return postMessage({ json: "null" });
    }
    const pair = reply(data);
    const [json, bytes] = pair.toJs({ create_pyproxies: false });
    pair.destroy();
    postMessage({ json, block: bytes.buffer }, [bytes.buffer]);
  } catch (error) {
    postMessage({ failure: error.message, loading: !reply });
  }
};
