"""How soon a game starts in the book, beside Pyodide as it comes, and how smoothly it then runs.

python -m benchmarks.book [BUILT_BOOK]
"""

import shutil
import sys
import tempfile
import zipfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from arcadelib import games
from arcadelib.site import packing
from arcadelib.site.book import build_book
from arcadelib.site.downloads import npm_package, wheels
from tests.browser.book.reader import served
from tests.browser.lab import find_chromium
from tests.browser.stage import Stage

REPEATS = 3
PLAY_SECONDS = 4
LIVE = ".arcade-stage:not(.arcade-poster, [data-state='loading'])"
FIRST_FRAME = """new MutationObserver(() => {
    if (document.querySelector("%s")) window.firstFrame ??= performance.now();
}).observe(document, { subtree: true, attributes: true });"""
COUNT_FRAMES = """async (seconds) => {
    const { Painter } = await import("./runtime/web/static/painter.js");
    const { paint } = Painter.prototype;
    let frames = 0;
    Painter.prototype.paint = function (...details) { frames++; paint.apply(this, details); };
    await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
    Painter.prototype.paint = paint;
    return frames / seconds;
}"""
TIME_CLICK = """async (cell) => {
    const { Painter } = await import("./runtime/web/static/painter.js");
    addEventListener("pointerdown", ({ timeStamp }) => {
        const { paint } = Painter.prototype;
        Painter.prototype.paint = function (...details) {
            paint.apply(this, details);
            cell.dataset.delay = performance.now() - timeStamp;
            Painter.prototype.paint = paint;
        };
    }, { once: true, capture: true });
}"""


def undo_packing(book):
    """Put back the standard library and numpy as they are published, and our code as source."""
    runtime = book / "runtime"
    shutil.copy(npm_package("pyodide") / "python_stdlib.zip", runtime / "pyodide")
    shutil.copy(next(wheels().glob("numpy-*.whl")), runtime / "numpy.zip")
    with zipfile.ZipFile(runtime / "arcadelib.zip") as archive:
        files = {name: archive.read(name) for name in archive.namelist() if name[-4:] != ".pyc"}
    packing.write(runtime / "arcadelib.zip", files)


def first_frames(browser, address):
    """Seconds from asking for the front page to a live game: in a new profile, and then again."""
    with browser.new_context() as profile:
        profile.add_init_script(FIRST_FRAME % LIVE)
        page, seconds = profile.new_page(), []
        for _ in ("cold", "cached"):
            page.goto(address)
            seconds.append(page.wait_for_function("window.firstFrame").json_value() / 1000)
        return seconds


def megabytes(book):
    runtime = book / "runtime"
    files = [*(runtime / "pyodide").iterdir(), runtime / "numpy.zip", runtime / "arcadelib.zip"]
    return sum(path.stat().st_size for path in files) / 1e6


def play_each_game(browser, address):
    page = browser.new_page(viewport={"width": 1280, "height": 900})
    page.goto(address)
    page.locator(LIVE).nth(len(games.__all__) - 1).wait_for(state="attached")
    print("\ngame       click to first frame  frames a second")
    for name in games.__all__:
        page.get_by_role("radio", name=name).check()
        cell = page.locator(f"#{name.lower()}")
        cell.evaluate(TIME_CLICK)
        Stage(cell.locator(".arcade-stage")).play()
        page.locator(f"#{name.lower()}[data-delay]").wait_for()
        page.keyboard.press("Enter")
        page.keyboard.down("Space")
        rate = page.evaluate(COUNT_FRAMES, PLAY_SECONDS)
        page.keyboard.up("Space")
        print(f"{name:<10} {float(cell.get_attribute('data-delay')):16.0f} ms {rate:16.1f}")


def main():
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        packed, plain = Path(scratch, "packed"), Path(scratch, "plain")
        if len(sys.argv) > 1:
            shutil.copytree(sys.argv[1], packed)
        else:
            build_book(packed)
        shutil.copytree(packed, plain)
        undo_packing(plain)
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright))
        with served(Path(scratch)) as address:
            print("runtime  download  first frame: cold  cached")
            for book in (plain, packed):
                runs = [first_frames(browser, f"{address}{book.name}/") for _ in range(REPEATS)]
                cold, cached = map(median, zip(*runs, strict=True))
                print(f"{book.name:<7} {megabytes(book):6.1f} MB {cold:16.1f} s {cached:5.1f} s")
            play_each_game(browser, f"{address}{packed.name}/")


if __name__ == "__main__":
    main()
