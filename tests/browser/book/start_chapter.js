// Starts every stage of a chapter, on one Python for all chapters, and plays each for a moment.
// Then it checks each folded solution. The result lists whatever went wrong.

async (lesson) => {
  const { Python } = await import("./runtime/web/static/python.js");
  const { Painter } = await import("./runtime/web/static/painter.js");
  const html = await (await fetch(`${lesson}.html`)).text();
  const page = new DOMParser().parseFromString(html, "text/html");
  const { archives, ids, sources } = JSON.parse(page.querySelector("#arcade-page").text);
  const python = (window.sharedPython ??= new Python(archives));
  const faults = [];
  for (const cell of page.querySelectorAll("[data-live]")) {
    const index = ids.indexOf(cell.id);
    const fault = (what) => faults.push(`${what}\nin: ${sources[index].slice(-200)}`);
    const { outputs, error } = await python.call("run", sources.slice(0, index), [sources[index]]);
    const stages = outputs.filter((output) => output.kind === "stage");
    const posters = cell.querySelectorAll(".cell-stage");
    if (error || stages.length !== posters.length) fault(error ?? "a stage is missing");
    for (const [number, { game }] of stages.entries()) {
      const request = { elapsed: 2 / 60, events: [["move", 20, 20]] };
      const first = await python.call("answer", game, {});
      new Painter(new OffscreenCanvas(1, 1)).paint(first.frame, first.block, 1);
      const { status } = await python.call("answer", game, request);
      // A lesson may show a game that fails, but then it failed in the build too.
      if (status.error && !posters[number].querySelector(".cell-error")) fault(status.error);
      await python.call("close", game);
    }
  }
  for (const cell of page.querySelectorAll("[data-exercise]")) {
    const index = ids.indexOf(cell.id);
    sources[index] = cell.querySelector(".cell-solution pre").textContent;
    const check = [sources[index], `from arcadelib import check\ncheck(${cell.dataset.exercise})`];
    const { outputs, error } = await python.call("run", sources.slice(0, index), check);
    const feedback = error ?? outputs.at(-1).html;
    if (!feedback.includes('data-status="passed"')) faults.push(feedback.replace(/<.*?>/g, " "));
  }
  return faults;
}
