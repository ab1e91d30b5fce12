import pytest


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("ARCADELIB_CACHE", str(tmp_path / "cache"))
