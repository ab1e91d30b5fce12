"""`python -m arcadelib`, for when the `arcadelib` command is not on the PATH."""

from arcadelib.cli import app

if __name__ == "__main__":
    app(prog_name="arcadelib")
