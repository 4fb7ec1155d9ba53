"""`python3 -m tools.serve`: build the site, serve it on localhost and open it."""

from tools.bootstrap import enter_venv
from tools.build import DIST, build

_WATCH_PORT = 8517
"""Not the game's usual port, where a browser would first show the copy that it keeps offline."""


def main() -> None:
    enter_venv("build", "tools.serve")
    from game.cli import serve

    parser = serve.argument_parser("python3 -m tools.serve")
    parser.add_argument(
        "--watch", action="store_true", help="rebuild and reload the open page at each change"
    )
    if parser.parse_args().watch:
        parser.set_defaults(port=_WATCH_PORT)
    options = parser.parse_args()
    if options.watch:
        enter_venv("watch", "tools.serve")
        from tools.watch import serve_and_rebuild

        serve_and_rebuild(options.port, options.browser)
    else:
        print("Building…", flush=True)
        build(DIST)
        serve.run(DIST, options.port, options.browser)


if __name__ == "__main__":
    main()
