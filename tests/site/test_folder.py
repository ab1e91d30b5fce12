"""A build never costs anyone a file, and says what it lacks."""

import sys

import pytest
from typer.testing import CliRunner

from arcadelib.cli import app
from arcadelib.site import downloads
from arcadelib.site.cache import SiteError, cache_folder, source_files
from arcadelib.site.folder import SiteServer, new_site


def build(out, *names):
    with new_site(out) as site:
        for name in names:
            (site / name).write_text(name)


def test_a_rebuild_removes_its_own_old_files_and_no_others(tmp_path):
    build(tmp_path, "old.html", "index.html")
    (tmp_path / "CNAME").write_text("mine")
    build(tmp_path, "index.html")
    assert [path.name for path in source_files(tmp_path)] == ["CNAME", "index.html"]


def test_a_folder_of_other_files_is_refused(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(SiteError, match="empty folder"):
        build(tmp_path, "index.html")
    assert (tmp_path / "index.html").read_text() == "mine"


def test_a_failed_build_leaves_the_last_one(tmp_path):
    build(tmp_path, "index.html")
    with pytest.raises(OSError):
        build(tmp_path, "no/such/folder")
    assert (tmp_path / "index.html").exists()


def test_without_node_the_command_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    result = CliRunner().invoke(app, ["book", "--out", str(tmp_path / "book")])
    assert result.exit_code == 2
    assert "Install Node.js" in result.output


def test_a_failed_download_is_explained_and_not_cached(monkeypatch):
    monkeypatch.setattr(downloads, "node_program", lambda name: sys.executable)
    with pytest.raises(SiteError, match=r"katex@.* could not be downloaded"):
        downloads.npm_package("katex")
    assert list((cache_folder() / "npm").iterdir()) == []


def test_a_busy_port_is_explained(tmp_path):
    with SiteServer(tmp_path) as first, pytest.raises(SiteError, match="--port"):
        SiteServer(tmp_path, first.server_port)
