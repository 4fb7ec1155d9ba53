"""`python3 -m tools.catalogues`: bring the .po files up to date with the source text."""

from tools.bootstrap import enter_venv


def main() -> None:
    enter_venv("build", "tools.catalogues")
    from tools.site.catalogues import update

    for code, missing in update().items():
        print(f"{code}: {missing} to translate")


if __name__ == "__main__":
    main()
