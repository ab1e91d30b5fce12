import pytest

from tests.grading.classes import CHECKS, DOUBLE, LESSON, NEGATE, write_files


@pytest.fixture(scope="session")
def sample_course(tmp_path_factory):
    files = {
        f"tests/exercises/test_{LESSON}.py": CHECKS,
        f"solutions/lesson_{LESSON}.py": f"{DOUBLE}\n{NEGATE}",
    }
    return write_files(tmp_path_factory.mktemp("course"), files)
