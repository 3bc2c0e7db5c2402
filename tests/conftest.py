import json

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from tonkprint.cli import main
from tonkprint.odds import drop_table

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")


REAL_EFFORT = drop_table.EFFORT


@pytest.fixture(autouse=True, scope="session")
def hasty_drop_tables():
    """A real table takes a second, and hundreds of handouts are made. These have the same words, and rough numbers."""
    drop_table.EFFORT = REAL_EFFORT // 30


@pytest.fixture
def real_drop_tables(monkeypatch):
    monkeypatch.setattr(drop_table, "EFFORT", REAL_EFFORT)


def pytest_addoption(parser):
    parser.addoption("--renew", action="store_true", help="rewrite the reference texts; then read their diff")


@pytest.fixture
def run():
    """Runs the command line. A traceback fails the test."""
    return lambda *arguments: CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def ask(run):
    """Runs a command with --json, and gives its data."""
    return lambda *arguments: json.loads(run(*arguments, "--json").stdout)


@pytest.fixture
def write(tmp_path):
    def write(content, name="house.yaml"):
        file = tmp_path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return file

    return write
