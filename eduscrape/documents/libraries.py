"""Whether the extra ``documents`` is installed. Only the workers import its libraries."""

from importlib.util import find_spec

from eduscrape.exceptions import InputError

_LIBRARIES = ("pypdfium2", "olefile", "xlrd", "striprtf")


def check_libraries() -> None:
    if not all(map(find_spec, _LIBRARIES)):
        raise InputError(
            'documents=yes needs more libraries: install eduscrape with its "documents" extra, '
            "as in pip install '.[documents]'"
        )
