// ipycanvas has a batch command for every shape, but none for pictures: each sprite would cost
// one or two commands of JSON. This adds one, made of the calls that those commands end in.

const PLACEMENT_LENGTH = 6;

/** Teach one of ipycanvas's managers the `drawSprites` command that commands.py writes. */
export function addSpriteCommand(manager) {
  const process = manager.processCommand.bind(manager);
  manager.processCommand = (command, buffers) =>
    command[0] === "drawSprites"
      ? drawSprites(manager, command[1], buffers)
      : process(command, buffers);
}

async function drawSprites(manager, [canvasIds, zoomX, zoomY], buffers) {
  const sources = await Promise.all(canvasIds.map((id) => manager.widget_manager.get_model(id)));
  const choices = new Int32Array(buffers[0].buffer);
  const placements = new Float32Array(buffers[1].buffer);
  const alphas = new Float32Array(buffers[2].buffer);
  const sizes = sources.map(({ canvas }) => ({ width: canvas.width, height: canvas.height }));
  const target = manager.currentCanvas;
  const { ctx } = target;
  const resetTransform = () => ctx.setTransform(zoomX, 0, 0, zoomY, 0, 0);
  let alpha = 1;
  choices.forEach((choice, index) => {
    const { canvas } = sources[choice];
    const { width, height } = sizes[choice];
    const start = index * PLACEMENT_LENGTH;
    const [a, b, c, d, x, y] = placements.subarray(start, start + PLACEMENT_LENGTH);
    if (alphas[index] !== alpha) ctx.globalAlpha = alpha = alphas[index];
    if (b === 0 && c === 0 && a > 0 && d > 0) {
      target._drawImage(canvas, x - (a * width) / 2, y - (d * height) / 2, a * width, d * height);
    } else {
      ctx.transform(a, b, c, d, x, y);
      target._drawImage(canvas, -width / 2, -height / 2);
      resetTransform();
    }
  });
  ctx.globalAlpha = 1;
}
