// Building elements. Strings become text nodes, so a game's words are never read as HTML.

const SVG = "http://www.w3.org/2000/svg";

// Outlines on a 16 x 16 grid.
const ICONS = {
  play: "M5 3v10l8-5z",
  pause: "M5.5 3v10M10.5 3v10",
  step: "M3.5 3.5v9l6-4.5zM12.5 3.5v9",
  restart: "M2.8 8.5a5.2 5.2 0 1 0 1.7-4.3L2.5 6M2.5 2.5V6H6",
  overlay: "M2 5V2h3M11 2h3v3M14 11v3h-3M5 14H2v-3M8 6v4M6 8h4",
  save: "M8 2v8M4.5 7L8 10.5 11.5 7M2.5 13.5h11",
};

export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

export function icon(name) {
  const picture = document.createElementNS(SVG, "svg");
  const path = document.createElementNS(SVG, "path");
  picture.setAttribute("viewBox", "0 0 16 16");
  picture.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[name]);
  picture.append(path);
  return picture;
}

/** A button that leaves the keyboard where it is, so keys held in the game stay held. */
export function button(label, face, onClick) {
  const node = element("button", { type: "button", title: label, "aria-label": label }, face);
  node.addEventListener("mousedown", (event) => {
    event.preventDefault();
    event.stopPropagation();
  });
  node.addEventListener("click", onClick);
  return node;
}

/** Change a node's text only if it differs: most replies change nothing, and layout is costly. */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** Show a node with this text, or hide it when there is none. */
export function showText(node, text) {
  setText(node, text ?? "");
  node.toggleAttribute("hidden", !text);
}
