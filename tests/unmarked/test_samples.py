"""Each invented page in ``samples`` gives what a reader finds in it, which the JSON file beside it says."""

import pytest

from tests.support.samples import SAMPLES, found_and_expected


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_a_page_gives_what_a_reader_finds(sample):
    found, expected = found_and_expected(sample)
    assert found == expected
