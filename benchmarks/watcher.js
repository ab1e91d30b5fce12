// Reads a picture's two counting squares once in each of the browser's frames, so a frame that
// was drawn over before the browser could present it does not count.

(picture, [side, levels]) => {
  const reader = new OffscreenCanvas(2, 1).getContext("2d", { willReadFrequently: true });
  reader.imageSmoothingEnabled = false;
  const log = { frames: [], presses: [], delays: [] };
  const notePress = (event) => log.presses.push(event.timeStamp);
  window.addEventListener("keydown", notePress, true);
  let shown = 0;

  // An observer reports after all of a frame's animation callbacks, any of which may draw, and
  // just before the browser presents it.
  const lastInFrame = new ResizeObserver(look);
  function eachFrame() {
    lastInFrame.disconnect();
    if (!picture.isConnected) return window.removeEventListener("keydown", notePress, true);
    lastInFrame.observe(picture);
    requestAnimationFrame(eachFrame);
  }

  function look() {
    reader.drawImage(picture, 0, 0, 2 * side, side, 0, 0, 2, 1);
    const { data } = reader.getImageData(0, 0, 2, 1);
    if (data[3] === 0) return; // An image that is still loading cannot be read.
    const [frame, presses] = [data[0], data[4]].map((grey) => Math.round((grey * levels) / 256));
    const now = performance.now();
    if (frame !== shown) log.frames.push(now);
    shown = frame;
    while (log.delays.length % levels !== presses && log.delays.length < log.presses.length) {
      log.delays.push(now - log.presses[log.delays.length]);
    }
  }
  requestAnimationFrame(eachFrame);
  return log;
};
