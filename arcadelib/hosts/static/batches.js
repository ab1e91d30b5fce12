// Two additions to one of ipycanvas's managers, for the commands that commands.py writes.

// The text of each colour that has been drawn lately.
const colorCodes = new Map();
const MAX_COLOR_CODES = 65536;

// The bitmap that each off-screen canvas was filled from, which is a fifth quicker to draw.
const bitmaps = new WeakMap();

export function keepBitmap(canvas, bitmap) {
  bitmaps.get(canvas)?.close();
  bitmaps.set(canvas, bitmap);
}

export function addBatchCommands(manager) {
  const process = manager.processCommand.bind(manager);
  manager.processCommand = (command, buffers) => {
    if (command[0] === "drawSprites") return drawSprites(manager, command[1], buffers);
    if (command[0] === "useColors") return useColors(manager.currentCanvas, buffers);
    return process(command, buffers);
  };
}

/**
 * Give the colours for the next of ipycanvas's "styled" batches. It would write each shape's colour
 * as new text for the browser to parse, which takes a fifth as long as drawing the shape.
 */
function useColors(target, [colors]) {
  let next = 0;
  const { ctx } = target;
  target.setStyle = (_, filled) => {
    const code = colorCode(colors.getInt32(4 * next++));
    if (filled) ctx.fillStyle = code;
    else ctx.strokeStyle = code;
  };
}

function colorCode(rgba) {
  // An opaque colour makes a small number, which is the quickest kind of key.
  const key = (rgba >>> 8) | (~rgba << 24);
  let code = colorCodes.get(key);
  if (!code) {
    if (colorCodes.size >= MAX_COLOR_CODES) colorCodes.clear();
    colorCodes.set(key, (code = `#${(rgba >>> 0).toString(16).padStart(8, "0")}`));
  }
  return code;
}

/** ipycanvas has no batch of pictures. This one is made of the calls that its commands end in. */
async function drawSprites(manager, [canvasIds, zoomX, zoomY], buffers) {
  const sources = await Promise.all(canvasIds.map((id) => manager.widget_manager.get_model(id)));
  const choices = new Int32Array(buffers[0].buffer);
  // One shape, or one alpha, may stand for all.
  const [centers, shapes, alphas] = buffers.slice(1).map(({ buffer }) => new Float32Array(buffer));
  const pictures = sources
    .map(({ canvas }) => bitmaps.get(canvas) ?? canvas)
    .map((picture) => [picture, picture.width, picture.height]);
  const target = manager.currentCanvas;
  const { ctx } = target;
  let alpha = 1;
  for (let index = 0; index < choices.length; index++) {
    const [picture, width, height] = pictures[choices[index]];
    const at = (4 * index) % shapes.length;
    const a = shapes[at], b = shapes[at + 1], c = shapes[at + 2], d = shapes[at + 3];
    const x = centers[2 * index], y = centers[2 * index + 1];
    const wanted = alphas[index % alphas.length];
    if (wanted !== alpha) ctx.globalAlpha = alpha = wanted;
    if (b === 0 && c === 0 && a > 0 && d > 0) {
      target._drawImage(picture, x - (a * width) / 2, y - (d * height) / 2, a * width, d * height);
    } else {
      ctx.transform(a, b, c, d, x, y);
      target._drawImage(picture, -width / 2, -height / 2);
      ctx.setTransform(zoomX, 0, 0, zoomY, 0, 0);
    }
  }
  ctx.globalAlpha = 1;
}
