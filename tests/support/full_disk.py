"""Commands whose writes fail part of the way through."""

import os
import subprocess

import pytest

from tests.support.commands import PROJECT, Run, command_line, environment

needs_posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and limits")
ROOM = 10_000


def scrapy_with_little_room(*words, env=None):
    """No file can grow beyond ``ROOM`` bytes."""
    import resource

    done = subprocess.run(
        command_line(*words),
        cwd=PROJECT,
        env=(env or environment()) | {"PYTHONDONTWRITEBYTECODE": "1"},
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (ROOM, ROOM)),
    )
    return Run(done.returncode, done.stdout.decode(), done.stderr.decode())
