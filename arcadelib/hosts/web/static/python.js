// The page's one Python. It starts when first needed, and starts afresh if it ever hangs.

// The worker stops an endless loop itself. This is for one that it cannot: a single long call
// into C, or a loop that catches the interruption.
const HUNG_AFTER_SECONDS = 15;
const HUNG =
  "This code ran for too long, so Python was restarted. Is there a loop that never ends? " +
  "Your text is safe.";
const NOT_LOADED = "Python could not be loaded. Check your connection, and try again.";

export class Python extends EventTarget {
  #archives;
  #prepare;
  #worker = null;
  #ready = null;
  #waiting = [];
  #watch = null;

  /**
   * `archives` are the zip files to install. `prepare(call)` runs on each fresh Python before
   * anything else does. A "lost" event says that Python has gone, and its games with it.
   */
  constructor(archives, prepare = () => {}) {
    super();
    this.#archives = archives;
    this.#prepare = prepare;
  }

  start() {
    return (this.#ready ??= this.#boot());
  }

  /** Call a method of worker.py's Worker. The result has the `block` that its frames refer to. */
  async call(...message) {
    await this.start();
    return this.#call(...message);
  }

  async #boot() {
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onerror = () => this.#lose(NOT_LOADED);
    await this.#post(this.#archives);
    await this.#prepare((...message) => this.#call(...message));
  }

  #call(...message) {
    const result = this.#post(JSON.stringify(message));
    if (this.#waiting.length === 1) this.#watchForHang();
    return result;
  }

  #post(message) {
    this.#worker.postMessage(message);
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  #receive({ json, block, failure, loading }) {
    if (failure) return this.#lose(`${loading ? NOT_LOADED : "Python stopped."}\n${failure}`);
    this.#waiting.shift().resolve({ ...JSON.parse(json), block });
    this.#watchForHang();
  }

  /** Seconds are counted one by one, so that a computer's sleep does not look like a hang. */
  #watchForHang() {
    clearInterval(this.#watch);
    if (!this.#waiting.length) return;
    let seconds = 0;
    this.#watch = setInterval(() => ++seconds >= HUNG_AFTER_SECONDS && this.#lose(HUNG), 1000);
  }

  #lose(reason) {
    clearInterval(this.#watch);
    this.#worker.terminate();
    this.#ready = null;
    for (const { reject } of this.#waiting.splice(0)) reject(new Error(reason));
    this.dispatchEvent(new Event("lost"));
  }
}
