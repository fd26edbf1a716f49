"""Temporary files for large sources, so that the pages which wait for the pipelines do not fill the memory."""

import pickle
from dataclasses import dataclass
from pathlib import Path

from eduscrape.files.decoding import Decoded


@dataclass(frozen=True)
class SpooledSource:
    """A source in a temporary file that this process wrote."""

    path: Path

    def load(self) -> Decoded:
        with self.path.open("rb") as file:
            source: Decoded = pickle.load(file)
        return source
