// Sounds. Python sends a sound's samples the first time it plays, and only its id after that.

const MOST_KEPT = 512;
const buffers = new Map();
let speakers = null;

/** Browsers allow sound only after a click or key, so call this from one. */
export function allowSound() {
  speakers ??= new AudioContext();
  speakers.resume();
}

/** `samples`, when present, is base64 of 32-bit floats. */
export function playSound({ id, samples, rate }) {
  if (samples) keep(id, samples, rate);
  if (speakers?.state !== "running" || !buffers.has(id)) return;
  const source = new AudioBufferSourceNode(speakers, { buffer: buffers.get(id) });
  source.connect(speakers.destination);
  source.start();
}

function keep(id, samples, sampleRate) {
  const bytes = Uint8Array.from(atob(samples), (character) => character.charCodeAt(0));
  const wave = new Float32Array(bytes.buffer);
  const buffer = new AudioBuffer({ length: wave.length, sampleRate });
  buffer.copyToChannel(wave, 0);
  buffers.delete(id);
  buffers.set(id, buffer);
  if (buffers.size > MOST_KEPT) buffers.delete(buffers.keys().next().value);
}
