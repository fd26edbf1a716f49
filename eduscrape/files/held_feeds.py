"""Feeds that would replace an earlier result, and so wait until the run is known to have succeeded."""

from abc import ABC, abstractmethod
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

from eduscrape.exceptions import StorageError
from eduscrape.files.keys import share_keys
from eduscrape.files.local import DRAFT_SUFFIX, AtomicReplacement, unique_sibling_name
from eduscrape.files.s3 import S3


class HeldFeed(ABC):
    """Call ``replace``, and then either ``confirm`` or ``withdraw``. A feed can also be withdrawn at once."""

    def __init__(self, uri: str) -> None:
        self.uri = uri

    @abstractmethod
    def replace(self) -> None:
        """Put the feed in the earlier result's place, or raise ``StorageError``."""

    @abstractmethod
    def confirm(self) -> None:
        """Discard what was kept for ``withdraw``."""

    @abstractmethod
    def withdraw(self) -> str | None:
        """Leave the earlier result in its place, or raise ``StorageError``. Return where this run's output is."""


class HeldFile(HeldFeed):
    def __init__(self, uri: str, replacement: AtomicReplacement) -> None:
        super().__init__(uri)
        self._replacement = replacement

    def replace(self) -> None:
        try:
            self._replacement.commit(keep_backup=True)
        except OSError as error:
            raise StorageError(f"{self.uri} was not stored: {error.strerror}") from None

    def confirm(self) -> None:
        with suppress(OSError):  # A backup that is left does no harm.
            self._replacement.backup.unlink()

    def withdraw(self) -> str | None:
        try:
            self._replacement.roll_back()
        except OSError as error:
            raise StorageError(
                f"{self.uri}: {error.strerror}. The earlier file is {self._replacement.backup}"
            ) from None
        draft = self._replacement.draft
        return str(draft) if draft.exists() else None


class HeldObject(HeldFeed):
    """The feed waits in a local file. So does the earlier object once it is replaced, if the key may read it."""

    def __init__(self, uri: str, s3: S3, content: Path) -> None:
        super().__init__(uri)
        self._s3 = s3
        self._content = content
        self._earlier: Path | None = None
        self._is_replaced = False

    def replace(self) -> None:
        try:
            self._download_earlier()
            self._upload(self._content, self.uri)
        except OSError as error:
            raise StorageError(f"{self.uri} was not stored: {error.strerror}") from None
        self._is_replaced = True

    def confirm(self) -> None:
        self._content.unlink()
        self._discard_earlier()

    def withdraw(self) -> str | None:
        if self._is_replaced:
            self._restore_earlier()
        self._discard_earlier()
        draft = unique_sibling_name(self.uri, DRAFT_SUFFIX)
        share_keys(self.uri, draft)
        try:
            self._upload(self._content, draft)
        except StorageError:
            return str(self._content)
        self._content.unlink()
        return draft

    def _download_earlier(self) -> None:
        if not self._s3.exists(self.uri):
            return
        with NamedTemporaryFile(prefix="eduscrape-earlier-", dir=self._content.parent, delete=False) as file:
            self._earlier = Path(file.name)
            self._s3.download(self.uri, file.file)

    def _restore_earlier(self) -> None:
        if not self._earlier:
            raise StorageError(f"{self.uri} already holds this run, and no earlier object could be read to restore it")
        try:
            self._upload(self._earlier, self.uri)
        except StorageError as error:
            raise StorageError(f"{error}. It holds this run, and the earlier object is in {self._earlier}") from None

    def _discard_earlier(self) -> None:
        if self._earlier:
            self._earlier.unlink()

    def _upload(self, path: Path, uri: str) -> None:
        with path.open("rb") as stream:
            self._s3.upload(stream, uri)
