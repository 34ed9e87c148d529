from tests.support.command import run  # noqa: F401
