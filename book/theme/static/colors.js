// Light or dark. This runs before the page is painted, so that it never flashes the wrong one.

{
  const KEY = "arcadelib colors";
  const { style } = document.documentElement;
  const remember = (choice) => {
    try {
      if (choice) localStorage.setItem(KEY, choice);
      return localStorage.getItem(KEY) ?? "";
    } catch {
      return choice ?? ""; // Storage is turned off, so the choice lasts for this page only.
    }
  };
  style.colorScheme = remember();
  addEventListener("click", ({ target }) => {
    if (!target.closest("#colors")) return;
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    style.colorScheme = remember((style.colorScheme || system) === "dark" ? "light" : "dark");
  });
}
