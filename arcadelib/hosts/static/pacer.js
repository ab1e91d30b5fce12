// Answers arrive unevenly: none before one repaint, then two before the next. Chromium makes it
// worse by holding messages back from each key event until it repaints. So once a repaint has gone
// without, one answer is kept in hand for the next time. That costs a frame of delay.

const KEEP_SPARE_MS = 3000;
// A browser that repaints less often than this has more frames than it can show.
const KEEPING_UP_MS = 1000 / 58;
const LONGEST_GAP_MS = 34;
const SMOOTHING = 0.03;

export class Pacer {
  waiting = [];
  #lastRepaint = 0;
  #lastWithout = -Infinity;
  #gapMs = 1000 / 60;

  /** The answers for this repaint, oldest first. Only the last frame among them will be seen. */
  take(now) {
    // A repaint with nothing to draw is soon over, however heavy the frames are.
    if (this.#lastRepaint !== this.#lastWithout) {
      this.#gapMs += SMOOTHING * (Math.min(now - this.#lastRepaint, LONGEST_GAP_MS) - this.#gapMs);
    }
    this.#lastRepaint = now;
    if (!this.waiting.length) this.#lastWithout = now;
    const wantsSpare = now - this.#lastWithout < KEEP_SPARE_MS && this.#gapMs < KEEPING_UP_MS;
    const spare = wantsSpare && this.waiting.length > 1 ? 1 : 0;
    return this.waiting.splice(0, this.waiting.length - spare);
  }
}
