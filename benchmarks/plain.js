// The limit: the same crowd, drawn by the page itself for as long as the canvas is on it.

async (canvas, { circles, polygons, sprites, labels, pictures, outline, radius, side, stamps }) => {
  const { width, height } = canvas;
  const context = canvas.getContext("2d");
  const images = await Promise.all(
    pictures.map((pixels) => createImageBitmap(new ImageData(new Uint8ClampedArray(pixels), side))),
  );
  let frames = 0;
  let presses = 0;
  canvas.tabIndex = 0;
  canvas.addEventListener("keydown", (event) => {
    event.stopPropagation();
    presses++;
  });

  function frame(now) {
    const wrap = (place, size) => place - size * Math.floor(place / size);
    const each = (rows, draw) => {
      for (const [x, y, dx, dy, color] of rows) {
        draw(wrap(x + (dx * now) / 1000, width), wrap(y + (dy * now) / 1000, height), color);
      }
    };
    context.imageSmoothingEnabled = false;
    context.font = "12px monospace";
    context.fillStyle = "black";
    context.fillRect(0, 0, width, height);
    each(circles, (x, y, color) => {
      context.fillStyle = color;
      context.beginPath();
      context.arc(x, y, radius, 0, 2 * Math.PI);
      context.fill();
    });
    each(polygons, (x, y, color) => {
      context.fillStyle = color;
      context.beginPath();
      for (const [dx, dy] of outline) context.lineTo(x + dx, y + dy);
      context.fill();
    });
    sprites.forEach((rows, index) =>
      each(rows, (x, y) => context.drawImage(images[index], x - side / 2, y - side / 2)),
    );
    each(labels, (x, y, color) => {
      context.fillStyle = color;
      context.fillText("label", x, y);
    });
    [++frames, presses].forEach((count, place) => {
      const [rect, color] = stamps[count % stamps.length][place];
      context.fillStyle = color;
      context.fillRect(...rect);
    });
    if (canvas.isConnected) requestAnimationFrame(frame);
  }
  requestAnimationFrame(frame);
};
