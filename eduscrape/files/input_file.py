"""A user's file, read whole within a size limit."""

from dataclasses import dataclass
from pathlib import Path
from typing import IO, Self

from eduscrape.exceptions import InputError
from eduscrape.files.decoding import decode_text

DEFAULT_MAXSIZE = 32 * 1024 * 1024


@dataclass(frozen=True)
class InputFile:
    name: str
    content: bytes

    @classmethod
    def from_path(cls, path: str | Path, maxsize: int = DEFAULT_MAXSIZE) -> Self:
        try:
            with Path(path).expanduser().open("rb") as stream:
                return cls.from_stream(str(path), stream, maxsize)
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}") from None

    @classmethod
    def from_stream(cls, name: str, stream: IO[bytes], maxsize: int) -> Self:
        content = stream.read(maxsize + 1)
        if len(content) > maxsize:
            raise InputError(f"{name}: larger than the limit of {maxsize:,} bytes (see docs/settings.md)")
        return cls(name, content)

    @property
    def text(self) -> str:
        return decode_text(self.content)
