"""Python compiles an egg's modules anew in every process, which is most of a small job's time. This keeps the code."""

import hashlib
import marshal
import os
import zipimport
from pathlib import Path


def keep_in(folder):
    compile_source = zipimport._compile_source

    def compile_once(path, source):
        kept = Path(folder, hashlib.sha256(source).hexdigest())
        if not kept.exists():
            draft = kept.with_suffix(f".{os.getpid()}")
            draft.write_bytes(marshal.dumps(compile_source(path, source)))
            draft.replace(kept)
        return marshal.loads(kept.read_bytes())

    zipimport._compile_source = compile_once
