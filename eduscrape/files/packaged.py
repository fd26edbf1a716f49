"""The data in ``config/``, read alike from a wheel, a Scrapyd egg and a checkout."""

from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any

from eduscrape.files.input_file import InputFile
from eduscrape.files.yaml_files import parse_trusted_yaml


def packaged_file(*path: str) -> InputFile:
    return InputFile("/".join(("config", *path)), _config().joinpath("/".join(path)).read_bytes())


@cache
def packaged_yaml(*path: str) -> Any:
    return parse_trusted_yaml(packaged_file(*path).content)


def packaged_names(folder: str) -> list[str]:
    """Return the subfolders and YAML files of a folder, without their suffix."""
    entries = _config().joinpath(folder).iterdir()
    return sorted(e.name.removesuffix(".yaml") for e in entries if e.is_dir() or e.name.endswith(".yaml"))


@cache
def _config() -> Traversable:
    try:
        return files("eduscrape.config")
    except ModuleNotFoundError:  # A checkout that is not installed.
        return Path(__file__).parents[2] / "config"
