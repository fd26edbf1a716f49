"""S3 keys written in addresses and settings. They are taken out of both, so that no log or message shows them."""

import os
import re
from typing import NamedTuple
from urllib.parse import unquote

KEY_SETTINGS = ("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN")
# A secret key may hold slashes, so the usual URL parser cannot be trusted to find it.
_KEYS_IN_URI = re.compile(r"(?i:s3)://([^:/@]*):([^@]*)@")
_PLACEHOLDER = re.compile(r"%\([^)]+\)[^a-zA-Z]*[a-zA-Z]")


class Keys(NamedTuple):
    access_key: str
    secret_key: str


#: Each address that the user gave, with its keys if it had any.
_keys_by_address: dict[str, Keys | None] = {}


def is_s3(location: str) -> bool:
    return location.lower().startswith("s3://")


def register_address(uri: str) -> str:
    """Note which keys, if any, an address from the command line has, and return it without them."""
    address = without_keys(uri)
    if is_s3(address):
        _keys_by_address.setdefault(address, None)
    return address


def without_keys(uri: str) -> str:
    """Return the address without its keys, which ``keys_for`` then finds."""
    match = _KEYS_IN_URI.match(uri)
    if not match:
        return uri
    address = f"s3://{uri[match.end() :]}"
    _keys_by_address[address] = Keys(unquote(match[1]), unquote(match[2]))
    return address


def share_keys(address: str, other: str) -> None:
    """Let the other address be reached with this one's keys."""
    _keys_by_address[other] = keys_for(address)


def keys_for(uri: str) -> Keys | None:
    """Return the keys of the most specific address that covers ``uri``, or None for the default keys."""
    covering = [address for address in _keys_by_address if _covers(address, uri)]
    if covering:
        most_specific = max(covering, key=lambda address: len(_PLACEHOLDER.sub("", address)))
        if _keys_by_address[most_specific]:
            return _keys_by_address[most_specific]
    if os.environ.get("AWS_ACCESS_KEY_ID"):
        return None
    # With no default keys, those that were written for the same bucket are the ones meant.
    bucket = uri.split("/")[2]
    for address, keys in _keys_by_address.items():
        if keys and address.split("/")[2] == bucket:
            return keys
    return None


def _covers(address: str, uri: str) -> bool:
    """Return whether ``uri`` is the address, fills in its placeholders or lies under it."""
    pattern = ".*".join(map(re.escape, _PLACEHOLDER.split(address.rstrip("/"))))
    return re.fullmatch(f"{pattern}(/.*)?", uri) is not None
