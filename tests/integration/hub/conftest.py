from tests.support.hub_fixtures import home, hub, waits  # noqa: F401
