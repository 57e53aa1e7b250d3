import subprocess
import sysconfig
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def command():
    """Runs the command that the package installs, and returns its standard output."""

    def run(arguments, status=0, given=None):
        program = Path(sysconfig.get_path("scripts"), "oddsmith")
        done = subprocess.run([program, *arguments.split()], capture_output=True, input=given, check=False)
        assert done.returncode == status, done.stderr
        return done.stdout.decode()

    return run
