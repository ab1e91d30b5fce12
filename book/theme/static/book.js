// Starts whatever is live on a page of the book, and marks the reader's progress.

import { Chapter } from "../runtime/web/static/chapter.js";
import { Page } from "../runtime/web/static/page.js";
import { Store } from "../runtime/web/static/store.js";

const root = new URL("..", import.meta.url);
const { page, exercises } = JSON.parse(document.querySelector("#book").text);
const store = new Store(root);

function showProgress() {
  for (const [lesson, ids] of Object.entries(exercises)) {
    const solved = store.read(lesson).solved.filter((id) => ids.includes(id)).length;
    const words = solved ? `${solved} of ${ids.length} solved` : `${ids.length} exercises`;
    for (const label of document.querySelectorAll(`[data-lesson="${lesson}"] small`)) {
      label.textContent = words;
      label.classList.toggle("begun", solved > 0);
    }
    const link = `#contents a[href$="${lesson === page ? "#" : `${lesson}.html`}"]`;
    const { dataset } = document.querySelector(link);
    if (solved) dataset.progress = solved === ids.length ? "✓" : `${solved}/${ids.length}`;
    else delete dataset.progress;
  }
}

/** Mark the section that is being read in the page's outline. */
function followReader() {
  const links = [...document.querySelectorAll(".outline li li a")];
  const targets = links.map((link) => document.getElementById(link.hash.slice(1)));
  const mark = () => {
    const passed = (target) => target?.getBoundingClientRect().top < innerHeight / 3;
    const reading = links[targets.findLastIndex(passed)];
    for (const link of links) link.classList.toggle("reading", link === reading);
  };
  addEventListener("scroll", mark, { passive: true });
}

showProgress();
followReader();
// What scrolls sideways must be reachable by keyboard.
for (const box of document.querySelectorAll("pre, table, .katex-display")) {
  if (box.scrollWidth > box.clientWidth) box.tabIndex = 0;
}
const contents = document.querySelector("#contents");
contents.scrollTop = contents.querySelector("a.current")?.offsetTop - contents.clientHeight / 2;

if (page in exercises) {
  const lessons = Object.keys(exercises);
  new Chapter({ lesson: page, lessons, root, store, onProgress: showProgress });
} else if (document.querySelector("#arcade-page")) {
  new Page({ eager: true });
}
