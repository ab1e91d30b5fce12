// Frames arrive unevenly: two between repaints, then none. The second would cover the first
// unseen, so it waits for the repaint.

// When this many in a row have waited, they are no longer early but queueing, which the player
// feels as lag. Covering one frame shortens the queue.
const MOST_WAITS_IN_A_ROW = 20;

export class Pacer {
  #repaint = null;
  #waits = 0;

  /** Settles when the next frame may be painted. */
  async turn() {
    this.#waits = this.#repaint && this.#waits < MOST_WAITS_IN_A_ROW ? this.#waits + 1 : 0;
    if (this.#waits > 0) await this.#repaint;
  }

  painted() {
    // The browser repaints after its animation callbacks, and before any timer that they set.
    this.#repaint ??= new Promise((resolve) =>
      requestAnimationFrame(() => {
        this.#repaint = null;
        setTimeout(resolve);
      }),
    );
  }
}
