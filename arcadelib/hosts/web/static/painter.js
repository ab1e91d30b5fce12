// Paints the frames that frames.py writes. Arrays are read in place from the reply's block.

const HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));

export class Painter {
  #known = [];
  #sprites;
  #context;
  #floats;
  #whole;
  #bytes;
  #zoom;
  #font;
  #ink;
  #scratch = new OffscreenCanvas(1, 1);

  constructor(canvas) {
    this.canvas = canvas;
    this.#context = canvas.getContext("2d");
  }

  /** The sprites that a frame needs. Python sends each only once, so no frame may skip this. */
  remember(frame, block) {
    // A copy, because this frame may reuse the number of a sprite that an unpainted one needs.
    if (frame.sprites.length) this.#known = [...this.#known];
    for (const [number, start, width, height] of frame.sprites) {
      this.#known[number] = fill(new OffscreenCanvas(1, 1), block, start, width, height);
    }
    return this.#known;
  }

  /** `scale` is the number of canvas pixels for each of the game's. */
  paint(frame, block, scale, sprites = this.remember(frame, block)) {
    const [width, height] = frame.size.map((side) => Math.max(1, Math.round(side * scale)));
    if (this.canvas.width !== width || this.canvas.height !== height) {
      Object.assign(this.canvas, { width, height });
    }
    this.#sprites = sprites;
    this.#floats = new Float32Array(block);
    this.#whole = new Int32Array(block);
    this.#bytes = new Uint8Array(block);
    this.#zoom = [width / frame.size[0], height / frame.size[1]];
    this.#font = frame.font;
    this.#ink = null;
    const context = this.#context;
    this.#resetTransform();
    Object.assign(context, { fillStyle: "black", lineCap: "round", lineJoin: "round" });
    context.imageSmoothingEnabled = false;
    context.fillRect(0, 0, ...frame.size);
    context.save();
    for (const [kind, ...details] of frame.batches) this[kind](...details);
    context.restore();
  }

  rects(count, boxes, colors) {
    const floats = this.#floats;
    for (let i = 0, at = boxes; i < count; i++, at += 4) {
      this.#useColor(colors + i);
      this.#context.fillRect(floats[at], floats[at + 1], floats[at + 2], floats[at + 3]);
    }
  }

  circles(count, circles, colors, width) {
    const floats = this.#floats;
    for (let i = 0, at = circles; i < count; i++, at += 3) {
      this.#context.beginPath();
      this.#context.arc(floats[at], floats[at + 1], floats[at + 2], 0, 2 * Math.PI);
      this.#finishShape(colors + i, width);
    }
  }

  paths(count, points, counts, colors, width, closed) {
    const floats = this.#floats;
    for (let i = 0, at = points; i < count; i++) {
      this.#context.beginPath();
      for (const end = at + 2 * this.#whole[counts + i]; at < end; at += 2) {
        this.#context.lineTo(floats[at], floats[at + 1]); // The first only moves the pen.
      }
      if (closed) this.#context.closePath();
      this.#finishShape(colors + i, width);
    }
  }

  text(text, x, baseline, color, size, textAlign, bold) {
    const font = `${bold ? "bold " : ""}${size}px ${this.#font}`;
    Object.assign(this.#context, { font, textAlign, fillStyle: `#${color}` });
    this.#ink = null;
    this.#context.fillText(text, x, baseline);
  }

  sprites(numbers, placements, alphas) {
    const context = this.#context;
    const [across, down] = this.#zoom;
    numbers.forEach((number, i) => {
      const sprite = this.#sprites[number];
      const [a, b, c, d, e, f] = this.#floats.subarray(placements + 6 * i, placements + 6 * i + 6);
      context.setTransform(a * across, b * down, c * across, d * down, e * across, f * down);
      context.globalAlpha = this.#floats[alphas + i];
      context.drawImage(sprite, -sprite.width / 2, -sprite.height / 2);
    });
    context.globalAlpha = 1;
    this.#resetTransform();
  }

  pixels(start, width, height, box) {
    this.#context.drawImage(fill(this.#scratch, this.#bytes.buffer, start, width, height), ...box);
  }

  clip(box) {
    // A canvas can only shrink its clip. Going back to the saved state also resets the colour.
    this.#context.restore();
    this.#context.save();
    this.#ink = null;
    if (!box) return;
    this.#context.beginPath();
    this.#context.rect(...box);
    this.#context.clip();
  }

  #resetTransform() {
    this.#context.setTransform(this.#zoom[0], 0, 0, this.#zoom[1], 0, 0);
  }

  /** Parsing a colour is slow, and neighbouring shapes often share one. */
  #useColor(item) {
    if (this.#whole[item] === this.#ink) return;
    this.#ink = this.#whole[item];
    const [bytes, at] = [this.#bytes, 4 * item];
    const color = `#${HEX[bytes[at]]}${HEX[bytes[at + 1]]}${HEX[bytes[at + 2]]}${HEX[bytes[at + 3]]}`;
    this.#context.fillStyle = this.#context.strokeStyle = color;
  }

  #finishShape(color, width) {
    this.#useColor(color);
    if (!width) return this.#context.fill();
    this.#context.lineWidth = width;
    this.#context.stroke();
  }
}

/** A still frame as the address of a picture. */
export function pictureAddress(frame, block) {
  const painter = new Painter(document.createElement("canvas"));
  painter.paint(frame, block, Math.max(2, devicePixelRatio));
  return painter.canvas.toDataURL();
}

function fill(canvas, block, start, width, height) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pixels = new Uint8ClampedArray(block, 4 * start, 4 * width * height);
  canvas.getContext("2d").putImageData(new ImageData(pixels, width, height), 0, 0);
  return canvas;
}
