"""Runs Node and its tools."""

import subprocess


def run(*command, cwd, **options):
    done = subprocess.run(
        command, cwd=cwd, capture_output=True, encoding="utf-8", timeout=600, **options
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done
