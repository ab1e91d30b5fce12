"""Typing in a cell's editor, and how it looks."""

import pytest
from playwright.sync_api import expect

from arcadelib.site.chapters import _listing
from arcadelib.site.downloads import EDITOR_VERSIONS
from tests.browser.book.reader import PHONE

# With the data saver on, Python is not fetched until it is needed.
SAVE_DATA = "Object.defineProperty(navigator, 'connection', { value: { saveData: true } })"
SAMPLE = """@cache
class Ship:
    def speed(self, scale=1.5):  # a comment
        return max(self.x, 0) if scale is not None else "still"
"""
LETTER_STYLES = """node => {
    const walker = document.createTreeWalker(node, NodeFilter.SHOW_TEXT), letters = [];
    while (walker.nextNode()) {
        const { data, parentElement } = walker.currentNode;
        const { color, fontWeight, fontSize, fontFamily } = getComputedStyle(parentElement);
        for (const letter of data.match(/\\S/g) ?? []) {
            letters.push([letter, color, fontWeight, fontSize, fontFamily]);
        }
    }
    return letters;
}"""


@pytest.fixture
def cell(reader):
    reader.context.add_init_script(SAVE_DATA)
    cell = reader.open("01_vectors.html").locator("#answer-length")
    cell.get_by_role("textbox").click()
    return cell


def code(cell):
    return "\n".join(cell.locator(".cm-line").all_text_contents())


def press(cell, keys):
    for key in keys.split():
        cell.page.keyboard.press(key)


def test_keys_indent_dedent_and_comment(reader, cell):
    for before, keys, after in [
        ("x", "Home Tab", "    x"),
        ("x", "Tab y", "x   y"),
        ("x\ny", "ControlOrMeta+A Tab", "    x\n    y"),
        ("    x\n        y", "ControlOrMeta+A Shift+Tab", "x\n    y"),
        ("x", "Shift+Tab y", "xy"),
        ("x\n        ", "Backspace y", "x\n    y"),
        ("x\n      ", "Backspace y", "x\n    y"),
        ("x    ", "Backspace y", "x   y"),
        ("x\ny", "ControlOrMeta+A Control+/", "# x\n# y"),
        ("# x", "Meta+/", "x"),
    ]:
        reader.write(cell, before)
        press(cell, keys)
        assert (before, keys, code(cell)) == (before, keys, after)


def test_typing_is_indented_and_nothing_is_completed(cell):
    press(cell, "ControlOrMeta+A")
    cell.page.keyboard.type("def f(x):\nif x:\nx = 1\nelse:\nreturn 2\nprint(['a")
    assert code(cell).splitlines() == [
        "def f(x):",
        "    if x:",
        "        x = 1",
        "    else:",
        "        return 2",
        "    print(['a",
    ]
    expect(cell.get_by_role("listbox")).to_have_count(0)


def test_each_run_key_runs_the_code_and_adds_no_line(reader, cell):
    for modifier in ["Shift", "Control", "Meta"]:
        source = f"raise ValueError('{modifier}'.upper())"
        reader.write(cell, source)
        press(cell, f"{modifier}+Enter")
        expect(cell.locator(".cell-output")).to_contain_text(modifier.upper())
        assert code(cell) == source


def test_the_label_names_the_way_out_and_it_works(cell):
    expect(cell.get_by_role("textbox", name="Escape leaves the editor")).to_be_focused()
    press(cell, "Escape")
    expect(cell.get_by_role("button", name="Check")).to_be_focused()


def test_reset_can_be_undone_even_straight_after_typing(reader, cell):
    original = code(cell)
    cell.page.clock.set_fixed_time("2030-01-01")  # changes close in time are undone together
    reader.write(cell, "mine = 1")
    cell.get_by_role("button", name="Reset").click()
    expect(cell.locator(".cell-warning")).to_contain_text("Undo")
    assert code(cell) == original
    press(cell, "ControlOrMeta+Z")
    assert code(cell) == "mine = 1"
    cell.page.reload()
    expect(cell.get_by_role("textbox")).to_have_text("mine = 1")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_code_looks_the_same_as_in_a_listing(reader, cell, scheme):
    cell.page.emulate_media(color_scheme=scheme)
    reader.write(cell, SAMPLE)
    cell.evaluate("(node, html) => node.insertAdjacentHTML('afterend', html)", _listing(SAMPLE))
    listed = cell.page.locator("#answer-length + .highlight").evaluate(LETTER_STYLES)
    assert len({color for _, color, *_ in listed}) == 7
    assert cell.get_by_role("textbox").evaluate(LETTER_STYLES) == listed


def test_brackets_are_matched(reader, cell):
    reader.write(cell, "f(x[0], ')')")
    expect(cell.locator(".cm-matchingBracket")).to_have_text(["(", ")"])


def test_on_a_phone_a_folded_editor_wraps_numbers_its_lines_and_invites_no_zoom(
    new_reader, book_address
):
    reader = new_reader(book_address, **PHONE)
    reader.context.add_init_script(SAVE_DATA)
    page = reader.open("01_vectors.html")
    fold = page.locator(".cell-fold").first
    fold.locator("summary").click()
    expect(fold.get_by_role("textbox")).to_have_count(0)
    fold.get_by_role("button", name="Edit").click()
    expect(fold.get_by_role("textbox")).to_be_focused()
    expect(page.locator(":focus")).to_have_css("font-size", "16px")
    reader.write(fold, f"# {'a long line ' * 12}\nlast = 1")

    page.reload()  # an edited cell gets its editor at once, while it is still folded away
    expect(fold.locator(".cm-editor")).to_be_attached()
    fold.locator("summary").click()
    lines, numbers = fold.locator(".cm-line"), fold.locator(".cm-gutterElement:visible")
    lines.last.click()
    expect(numbers).to_have_text(["1", "2"])
    first, last = (line.bounding_box() for line in lines.all())
    assert first["height"] > 3 * last["height"]
    assert numbers.last.bounding_box()["y"] == pytest.approx(last["y"], abs=1)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


def test_a_page_with_nothing_to_edit_does_not_fetch_the_editor(reader):
    asked = []
    reader.page.on("request", lambda request: asked.append(request.url))
    reader.open("glossary.html").wait_for_load_state("networkidle")
    assert asked and not [url for url in asked if "codemirror" in url]


def test_the_site_has_the_licence_of_each_package(book):
    text = (book / "runtime" / "codemirror" / "LICENSES.txt").read_text("utf-8")
    assert text.count("Permission is hereby granted") == len(EDITOR_VERSIONS)
