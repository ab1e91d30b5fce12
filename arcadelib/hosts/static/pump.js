// The loop. The page owns the clock: on each animation frame it sends Python the time that has
// passed and what the player did. Only a few requests may be unanswered, so when either side is
// overloaded the game shows fewer frames instead of falling ever further behind the player.

import { Pacer } from "./pacer.js";

export const STEPS_PER_SECOND = 60;
const STEP_MS = 1000 / STEPS_PER_SECOND;
const FEWEST_IN_FLIGHT = 2;
const MOST_IN_FLIGHT = 12;
const MARGIN_MS = 1;
const WORTH_POSTPONING_MS = 5;
const SMOOTHING = 0.1;
const WAITING_AFTER_MS = 1500;
const FIRST_RETRY_MS = 4000;

// Every stage on the page shares one Python, so each waits behind the others' work too.
let workDoneMs = 0;

export class Pump {
  running = false;
  speed = 1;
  #events = [];
  #commands = [];
  #lastSentByKey = new Map();
  #greeting = true;
  #inFlight = [];
  #pacer = new Pacer();
  #owedMs = 0;
  #lastTick = null;
  #frameRequest = null;
  #watch = null;
  #postponed = null;
  #retryMs = FIRST_RETRY_MS;
  #fastestTripMs = Infinity;
  #tripMs = STEP_MS;
  #travelMs = 0;
  #workMs = 0;
  #stopped = false;

  /**
   * `send(request)` promises `{ status, paint }`: see stage.js. `greet()` gives the commands that
   * open a conversation, `onStatus(status)` takes each status, and `onWaiting()` is told when
   * answers stop coming.
   */
  constructor({ send, greet, onStatus, onWaiting }) {
    Object.assign(this, { send, greet, onStatus, onWaiting });
    this.#wake();
  }

  /** True when Python has seen every command, so its status is not about to be overtaken. */
  get settled() {
    const unshown = [...this.#inFlight, ...this.#pacer.waiting];
    return !this.#commands.length && !unshown.some((trip) => trip.hasCommands);
  }

  run(running) {
    this.running = running;
    if (running) this.#wake();
    else this.#lastTick = null;
  }

  /** Queue an input event: ["down", key], ["up", key] or ["move", x, y]. */
  event(...event) {
    if (event[0] === "move" && this.#events.at(-1)?.[0] === "move") this.#events.pop();
    this.#events.push(event);
    if (this.#postponed && event[0] !== "move") this.#ask(); // This is what it was waiting for.
    this.#wake();
  }

  command(...command) {
    this.#commands.push(command);
    this.#wake();
  }

  /** Queue a command that sets a value. Only the latest value of a dragged slider matters. */
  set(...command) {
    const subject = (words) => words.slice(0, -1).join();
    if (subject(this.#commands.at(-1) ?? []) === subject(command)) this.#commands.pop();
    this.command(...command);
  }

  stop() {
    this.#stopped = true;
    cancelAnimationFrame(this.#frameRequest);
    clearTimeout(this.#watch);
    clearTimeout(this.#postponed);
  }

  #wake() {
    if (!this.#stopped) this.#frameRequest ??= requestAnimationFrame((now) => this.#tick(now));
  }

  get #hasNews() {
    return this.#greeting || this.#events.length > 0 || this.#commands.length > 0;
  }

  /** Enough requests to fill the network's round trip at the game's pace, but none to queue. */
  get #window() {
    const paceMs = Math.max(STEP_MS, this.#workMs);
    const travelling = Math.min(this.#fastestTripMs, this.#travelMs) / paceMs;
    return Math.min(FEWEST_IN_FLIGHT + Math.floor(travelling), MOST_IN_FLIGHT);
  }

  #tick(now) {
    this.#frameRequest = null;
    if (this.#postponed) this.#ask();
    if (this.running) {
      this.#owedMs += this.speed * (now - (this.#lastTick ?? now));
      this.#lastTick = now;
    }
    // The later a request leaves, the fresher its input, so long as it is answered by the next
    // repaint. With little to spare it leaves now, and Python works while this frame is painted.
    const spareMs = this.running ? STEP_MS - this.#tripMs - MARGIN_MS : 0;
    if (spareMs >= WORTH_POSTPONING_MS) this.#postponed = setTimeout(() => this.#ask(), spareMs);
    else this.#ask();
    const answers = this.#pacer.take(performance.now());
    answers.findLast((answer) => answer.paint)?.paint();
    for (const { status } of answers) this.onStatus(status);
    if (this.#pacer.waiting.length || this.#postponed) this.#wake();
  }

  #ask() {
    clearTimeout(this.#postponed);
    this.#postponed = null;
    if (this.#inFlight.length >= this.#window) return; // The next answer wakes the loop.
    // Whole steps, so that a fast display sends no more requests than an ordinary one.
    const steps = this.running ? Math.max(0, Math.round(this.#owedMs / STEP_MS)) : 0;
    this.#owedMs = this.running ? this.#owedMs - steps * STEP_MS : 0;
    // Input changes nothing until a step sees it, so in a running game it waits for one.
    const urgent = this.running ? this.#commands.length > 0 || this.#greeting : this.#hasNews;
    if (steps > 0 || urgent) this.#request(steps);
    if (this.running || this.#hasNews) this.#wake();
  }

  #request(steps) {
    const commands = [...(this.#greeting ? this.greet() : []), ...this.#commands.splice(0)];
    this.#greeting = false;
    const events = this.#events.splice(0);
    for (const event of events) if (event[0] !== "move") this.#lastSentByKey.set(event[1], event);
    const trip = { sentAt: performance.now(), workDoneMs, hasCommands: commands.length > 0 };
    if (this.#inFlight.push(trip) === 1) this.#watchForSilence();
    this.send({ elapsed: steps / STEPS_PER_SECOND, events, commands }).then((answer) =>
      this.#receive(trip, answer),
    );
  }

  #receive(trip, answer) {
    if (this.#stopped) return;
    const { status } = answer;
    // Answers come in order, so any earlier request still waiting was lost.
    if (this.#inFlight.splice(0, this.#inFlight.indexOf(trip) + 1).length > 1) this.#recover();
    workDoneMs += status.work * 1000;
    const tripMs = performance.now() - trip.sentAt;
    const travelMs = Math.max(0, tripMs - (workDoneMs - trip.workDoneMs));
    this.#fastestTripMs = Math.min(this.#fastestTripMs, tripMs);
    this.#tripMs += SMOOTHING * (tripMs - this.#tripMs);
    this.#travelMs += SMOOTHING * (travelMs - this.#travelMs);
    this.#workMs += SMOOTHING * (status.work * 1000 - this.#workMs);
    this.#retryMs = FIRST_RETRY_MS;
    this.#watchForSilence();
    this.#pacer.waiting.push({ ...trip, ...answer });
    this.#wake();
  }

  /** A lost request may have released a key, and a lost answer may have carried a sprite. */
  #recover() {
    this.#greeting = true;
    this.#events.unshift(...this.#lastSentByKey.values());
  }

  /** Silence is a busy Python or a dropped connection. Asking again, ever less often, suits both. */
  #watchForSilence() {
    clearTimeout(this.#watch);
    if (!this.#inFlight.length) return;
    this.#watch = setTimeout(() => {
      this.onWaiting();
      this.#watch = setTimeout(() => {
        this.#retryMs *= 2;
        this.#greeting = true;
        this.#request(0);
        this.#watchForSilence();
      }, this.#retryMs);
    }, WAITING_AFTER_MS);
  }
}
