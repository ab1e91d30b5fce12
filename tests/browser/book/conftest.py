"""One build of the book for the whole run, served under a sub-path."""

import os

import pytest
from filelock import FileLock

from arcadelib.site.book import build_book
from tests.browser.book.reader import Reader, served


@pytest.fixture(scope="session")
def book(tmp_path_factory):
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    folder = shared / "site" / "some" / "book"
    with FileLock(shared / "book.lock"):
        if not folder.exists():
            build_book(folder)
    return folder


@pytest.fixture(scope="session")
def book_address(book):
    with served(book.parents[1]) as address:
        yield f"{address}some/book/"


@pytest.fixture
def new_reader(browser):
    """Makes readers, none of whom may meet a script error, a missing file or another host."""
    readers = []

    def new_reader(address, **options):
        readers.append(Reader(browser, address, **options))
        return readers[-1]

    yield new_reader
    for reader in readers:
        reader.context.close()
    assert [problem for reader in readers for problem in reader.problems] == []


@pytest.fixture
def reader(new_reader, book_address):
    return new_reader(book_address)
