// The words under a stage: whose parts it runs on, notices, prints and errors.

import { element, showText } from "./dom.js";

const MOST_LINES = 200;
const MOST_CHARACTERS = 20000;

export class Output {
  #printed = "";

  constructor() {
    this.parts = element("p", { class: "arcade-parts", hidden: "" });
    this.notice = element("p", { class: "arcade-notice", role: "status", hidden: "" });
    this.prints = element("pre", { class: "arcade-prints", "aria-label": "Printed", hidden: "" });
    this.error = element("pre", { class: "arcade-error", role: "alert", hidden: "" });
    const lines = [this.parts, this.notice, this.error, this.prints];
    this.node = element("div", { class: "arcade-output" }, ...lines);
  }

  show({ parts, notice, error, prints }) {
    showText(this.parts, parts);
    showText(this.notice, notice);
    showText(this.error, error);
    if (prints) this.#print(prints);
  }

  say(notice) {
    showText(this.notice, notice);
  }

  clearPrints() {
    this.#printed = "";
    showText(this.prints, "");
  }

  #print(text) {
    const lines = (this.#printed + text).slice(-MOST_CHARACTERS).split("\n");
    this.#printed = lines.slice(-MOST_LINES).join("\n");
    showText(this.prints, this.#printed);
    this.prints.scrollTop = this.prints.scrollHeight;
  }
}
