"""Build the static site: the wheel, Pyodide, the demo page and, on request, JupyterLite."""

import argparse
import os
import sys
from pathlib import Path

from dev.site.build import DEFAULT_HUB, build_site
from dev.site.commands import BuildError
from dev.site.server import serve


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--serve", action="store_true", help="then serve the site on loopback")
    parser.add_argument("--port", type=int, help="the port to serve on (8000, or any free one)")
    parser.add_argument("--lite", action="store_true", help="add JupyterLite and the notebooks")
    parser.add_argument(
        "--out", type=Path, default=Path(__file__).parent / "dist", help="the site's folder (dist)"
    )
    parser.add_argument(
        "--hub",
        default=os.environ.get("HF_ENDPOINT") or DEFAULT_HUB,
        help=f"where the page looks up model names ($HF_ENDPOINT, or {DEFAULT_HUB})",
    )
    arguments = parser.parse_args()
    try:
        build_site(arguments.out, lite=arguments.lite, hub=arguments.hub)
        if arguments.serve:
            serve(arguments.out, arguments.port)
    except BuildError as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
