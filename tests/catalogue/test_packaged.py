from pathlib import Path

import pytest

from eduscrape.files.packaged import packaged_file, packaged_yaml
from eduscrape.files.yaml_files import parse_yaml

CONFIG = Path(__file__).parents[2] / "config"


@pytest.mark.parametrize("path", sorted(file.relative_to(CONFIG).as_posix() for file in CONFIG.rglob("*.yaml")))
def test_our_own_files_pass_the_checks_that_their_quick_reader_leaves_out(path):
    """A key that is given twice, for one, would silently lose its first value."""
    assert packaged_yaml(path) == parse_yaml(packaged_file(path))
