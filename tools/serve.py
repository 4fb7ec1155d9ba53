"""`python3 -m tools.serve`: build the site, serve it on localhost and open it."""

from tools.bootstrap import enter_venv
from tools.build import DIST, build


def main() -> None:
    enter_venv("build", "tools.serve")
    from game.cli import serve

    options = serve.parse_arguments("python3 -m tools.serve")
    print("Building…", flush=True)
    build(DIST)
    serve.run(DIST, options.port, options.browser)


if __name__ == "__main__":
    main()
