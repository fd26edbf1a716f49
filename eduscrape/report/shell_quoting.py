"""A command line that the reader can paste into the shell of this system."""

import re
import shlex
import sys
from collections.abc import Sequence
from pathlib import PureWindowsPath

#: After this word PowerShell passes a line on as it stands, like cmd.exe. cmd.exe passes on the word too.
STOP_PARSING = "--%"
_BARE = re.compile(r"[\w:./\\-]+")
# PowerShell acts on these between double quotes. It also hands a batch file a word with no space unquoted.
_UNSAFE_IN_POWERSHELL = re.compile(r'[`"“”„]|\$(?![/\\ ]|$)|^\S*[&|<>^]\S*$')
# Both shells put a variable's value in place of %NAME%. The escapes of an address name none, except for %CD%.
_VARIABLE = re.compile(r"(?<=%)(?:CD|(?![0-9A-F]{2}%)\w+)(?=%)", re.IGNORECASE)


def command_line(words: Sequence[str]) -> str:
    return windows_command_line(words) if sys.platform == "win32" else shlex.join(words)


def windows_command_line(words: Sequence[str]) -> str:
    """Return a line that means the same in cmd.exe and in PowerShell."""
    program, *arguments = words
    line = [program]
    if any(_UNSAFE_IN_POWERSHELL.search(word) or _VARIABLE.search(word) for word in arguments):
        line.append(STOP_PARSING)
    return " ".join([*line, *map(_quoted, arguments)])


def _quoted(word: str) -> str:
    if PureWindowsPath(word).is_absolute():  # With forward slashes, a shared folder would be taken for a web address.
        word = str(PureWindowsPath(word))
    if _BARE.fullmatch(word):
        return word
    word = re.sub(r'(\\+)(?="|$)', r"\1\1", word).replace('"', '""')
    word = _VARIABLE.sub(r'"\g<0>"', word)
    return f'"{word}"'
