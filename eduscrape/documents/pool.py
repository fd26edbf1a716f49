"""Worker processes that the event loop can wait for, and kill.

``multiprocessing`` would import the main module again, which under Scrapyd starts a job, and asyncio's own
subprocesses do not work with the loop that Twisted needs on Windows.
"""

import asyncio
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import IO, Any, cast

from eduscrape.documents.file_tables import Attachment
from eduscrape.documents.inspection import FileOutcome, Inspection
from eduscrape.exceptions import InputError

# Our own path is passed on, since Scrapyd adds the project's egg to it at run time.
_START = (
    "import sys; sys.path[:] = sys.argv[3:]; from eduscrape.documents.worker import main;"
    "main(int(sys.argv[1]), float(sys.argv[2]))"
)
_START_SECONDS = 60
_LIBRARIES = ("pypdfium2", "olefile", "xlrd", "striprtf")


def check_libraries() -> None:
    """Raise ``InputError`` unless the extra ``documents`` is installed. Only the workers import its libraries."""
    if not all(map(find_spec, _LIBRARIES)):
        raise InputError(
            'documents=yes needs more libraries: install eduscrape with its "documents" extra, '
            "as in pip install '.[documents]'"
        )


class WorkerError(Exception):
    """A job gave no answer."""

    def __init__(self, outcome: FileOutcome) -> None:
        super().__init__(outcome.value)
        self.outcome = outcome


class _Worker:
    def __init__(self, memory: int, seconds: float) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-c", _START, str(memory), str(seconds), *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        self._jobs, self._answers = cast(IO[bytes], self._process.stdin), cast(IO[bytes], self._process.stdout)

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def ask(self, job: object) -> Any:
        """Return the answer, once it comes. With no job, wait for the worker to start."""
        if job:
            pickle.dump(job, self._jobs)
            self._jobs.flush()
        return pickle.load(self._answers)

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()
        for pipe in (self._jobs, self._answers):
            with suppress(OSError):
                pipe.close()


class WorkerPool:
    """Workers are started when first needed. Each job raises ``WorkerError`` if its worker hangs or dies."""

    def __init__(self, size: int, memory: int, seconds: float) -> None:
        self._memory, self._seconds = memory, seconds
        self._turns = asyncio.Semaphore(size)
        self._threads = ThreadPoolExecutor(size, thread_name_prefix="document-worker")
        self._workers: set[_Worker] = set()
        self._idle: list[_Worker] = []
        self._is_closed = False

    async def inspect(self, path: Path) -> Inspection:
        return cast(Inspection, await self._run((path, None)))

    async def read_tables(self, path: Path, format_name: str) -> Attachment:
        return cast(Attachment, await self._run((path, format_name)))

    def close(self) -> None:
        self._is_closed = True
        while self._workers:
            self._workers.pop().kill()
        self._threads.shutdown(wait=False)

    async def _run(self, job: object) -> Any:
        async with self._turns:
            if self._is_closed:
                raise WorkerError(FileOutcome.INTERRUPTED)
            worker = await self._take_worker()
            answer = await self._ask(worker, job, self._seconds)
            self._idle.append(worker)
            return answer

    async def _take_worker(self) -> _Worker:
        while self._idle:
            worker = self._idle.pop()
            if worker.is_alive:
                return worker
            self._discard(worker)
        try:
            worker = _Worker(self._memory, self._seconds)
        except OSError:
            raise WorkerError(FileOutcome.PARSER_FAILED) from None
        self._workers.add(worker)
        await self._ask(worker, None, _START_SECONDS)
        return worker

    async def _ask(self, worker: _Worker, job: object, seconds: float) -> Any:
        try:
            async with asyncio.timeout(seconds):
                return await asyncio.get_running_loop().run_in_executor(self._threads, worker.ask, job)
        except Exception as error:  # A dead worker shows as a broken pipe or as any fault of half a pickle.
            self._discard(worker)
            outcome = FileOutcome.PARSER_TIMEOUT if isinstance(error, TimeoutError) else FileOutcome.PARSER_FAILED
            raise WorkerError(FileOutcome.INTERRUPTED if self._is_closed else outcome) from None

    def _discard(self, worker: _Worker) -> None:
        self._workers.discard(worker)
        worker.kill()
