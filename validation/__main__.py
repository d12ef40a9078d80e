"""Rerun every validation case and write the page."""

import sys
from pathlib import Path
from typing import Annotated

import typer
from rich.progress import track

from dynbem.errors import DynbemError

from .cases import CASES, models_of
from .codes import Code, Peer
from .page import write_page

DOCS = Path(__file__).absolute().parents[1] / "docs"


def command(
    data: Annotated[Path, typer.Argument(help="The data folder.", exists=True, file_okay=False)],
    docs: Annotated[Path, typer.Option(help="Where validation.md and its images go.")] = DOCS,
    peer: Annotated[bool, typer.Option(help="Run PyPI's dynbem too, installing it once.")] = True,
) -> None:
    """Rerun every validation case, and write validation.md with its plots."""
    others: list[Code] = [Peer()] if peer else []
    try:
        results = {
            case: case.compare(data, [*models_of(case), *others])
            for case in track(CASES, "Validating", transient=True)
        }
        print(f"wrote {write_page(results, docs)}")
    except DynbemError as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    typer.run(command)
