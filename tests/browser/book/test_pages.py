"""The book as something to read: links, pictures, search, colours, phones, and no scripts."""

import zipfile
from html.parser import HTMLParser
from urllib.parse import unquote, urlsplit

import nbformat
from playwright.sync_api import expect

from arcadelib.exercises.course import Course
from tests.browser.book.reader import PHONE

LESSONS = list(Course().lessons_with_notebooks)


class Tags(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.found = []
        self.feed(path.read_text("utf-8"))
        self.ids = {attributes.get("id") for _, attributes in self.found}

    def handle_starttag(self, tag, attributes):
        self.found.append((tag, dict(attributes)))


def test_every_link_leads_somewhere_and_every_picture_has_words(book):
    pages = {path: Tags(path) for path in book.rglob("*.html")}
    faults = []
    for path, page in pages.items():
        for tag, attributes in page.found:
            link = urlsplit(attributes.get("href") or attributes.get("src") or "")
            target = (path.parent / unquote(link.path)).resolve() if link.path else path
            if link.scheme:
                fine = tag == "a" or link.scheme == "data"
            elif link.fragment:
                fine = target in pages and unquote(link.fragment) in pages[target].ids
            else:
                fine = target.exists()
            wordless = tag == "img" and path.stem in LESSONS and not attributes.get("alt")
            if not fine or (wordless and "logo" not in link.path):
                faults.append((path.name, tag, link.geturl()[:80]))
    assert faults == []


def test_every_lesson_is_a_chapter_with_a_valid_notebook_and_no_solutions_in_its_python(book):
    for lesson in LESSONS:
        assert f'href="{lesson}.html"' in (book / "index.html").read_text("utf-8")
        nbformat.validate(nbformat.read(book / "notebooks" / f"{lesson}.ipynb", as_version=4))
    for archive in (book / "runtime").glob("*.zip"):
        assert not [name for name in zipfile.ZipFile(archive).namelist() if "solutions" in name]


def test_with_scripts_off_a_chapter_has_pictures_maths_hints_and_contents(new_reader, book_address):
    page = new_reader(book_address, java_script_enabled=False, **PHONE).open("01_vectors.html")
    expect(page.locator(".arcade-stage img").first).to_be_visible()
    expect(page.locator(".arcade-prompt").first).to_be_hidden()
    expect(page.locator(".katex-display").first).to_be_visible()
    exercise = page.locator("#exercise-polar")
    expect(exercise.get_by_role("button", name="Check")).to_be_hidden()
    exercise.get_by_text("Hint 1 of").click()
    expect(exercise.locator(".cell-hints p").first).to_be_visible()
    page.get_by_role("button", name="Contents").click()
    expect(page.locator("#contents").get_by_role("link", name="Glossary")).to_be_visible()


def test_no_page_is_wider_than_a_phone(new_reader, book_address):
    reader = new_reader(book_address, java_script_enabled=False, **PHONE)
    for name in ["index", *LESSONS, "glossary", "reference/vector", "docs/engine"]:
        width = reader.open(f"{name}.html").evaluate("document.documentElement.scrollWidth")
        assert (name, width) == (name, PHONE["viewport"]["width"])


def test_search_finds_chapters_and_functions_and_the_colours_can_be_switched(reader):
    page = reader.open("glossary.html")
    light = page.evaluate("getComputedStyle(document.body).backgroundColor")
    page.get_by_label("Switch between light and dark").click()
    page.get_by_label("Search the book").fill("normalize")
    page.keyboard.press("Enter")
    expect(page.locator(".search a[href^='01_vectors.html']").first).to_be_visible()
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") != light
    page.locator(".search a[href$='#arcadelib.vector.normalize']").first.click()
    page.locator("dt:target").get_by_text("source").click()
    expect(page.locator(":target")).to_contain_text("def normalize")


def test_opened_as_a_file_a_page_says_how_to_serve_it(browser, book):
    with browser.new_page() as page:
        page.goto((book / "index.html").as_uri())
        expect(page.locator("#needs-server")).to_contain_text("--serve")
        expect(page.locator("#needs-server")).to_be_visible()
