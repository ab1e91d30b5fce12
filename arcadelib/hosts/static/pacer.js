// Answers arrive unevenly: two between repaints, then none. Chromium makes it worse by holding
// messages back from each key event until the next repaint. The second answer's frame would cover
// the first unseen, so an answer that has only just arrived waits for the repaint after.

const JUST_ARRIVED_MS = 12;
// A browser that repaints less often than this has more frames than it can show.
const KEEPING_UP_MS = 18;
const LONGEST_GAP_MS = 50;
const SMOOTHING = 0.1;

export class Pacer {
  waiting = [];
  #lastArrival = 0;
  #lastRepaint = 0;
  #gapMs = 0;

  add(answer, now) {
    this.waiting.push(answer);
    this.#lastArrival = now;
  }

  /** The answers for this repaint, oldest first. Only the last frame among them will be seen. */
  take(now) {
    this.#gapMs += SMOOTHING * (Math.min(now - this.#lastRepaint, LONGEST_GAP_MS) - this.#gapMs);
    this.#lastRepaint = now;
    const early = this.waiting.length > 1 && now - this.#lastArrival < JUST_ARRIVED_MS;
    const held = early && this.#gapMs < KEEPING_UP_MS ? 1 : 0;
    return this.waiting.splice(0, this.waiting.length - held);
  }
}
