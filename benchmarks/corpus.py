"""The saved pages of real institutions, which are not a part of the project."""

import os
import sys
from pathlib import Path

VARIABLE = "EDUSCRAPE_CORPUS"


def corpus_folder() -> Path:
    if not os.environ.get(VARIABLE):
        sys.exit(f"Set {VARIABLE} to the folder of saved sites.")
    return Path(os.environ[VARIABLE])
