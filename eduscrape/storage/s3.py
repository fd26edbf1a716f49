"""The few S3 operations that we need, against any compatible endpoint."""

import logging
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any
from urllib.parse import unquote

from scrapy.settings import BaseSettings

from eduscrape.exceptions import InputError, StorageError

KEY_SETTINGS = ("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN")
# A secret key may hold slashes, so the usual URL parser cannot be trusted to find it.
_KEYS_IN_URI = re.compile(r"(?i:s3)://([^:/@]*):([^@]*)@")


def is_s3(location: str) -> bool:
    return location.lower().startswith("s3://")


def move_keys_from_uri(uri: str) -> str:
    """Return the address without any keys, which go to the environment. There boto3 finds them and no log does."""
    if match := _KEYS_IN_URI.match(uri):
        os.environ.update(AWS_ACCESS_KEY_ID=unquote(match[1]), AWS_SECRET_ACCESS_KEY=unquote(match[2]))
        return f"s3://{uri[match.end() :]}"
    return uri


def move_keys_from_settings(settings: BaseSettings) -> None:
    """Scrapy logs every setting that differs from its default."""
    for name in KEY_SETTINGS:
        if settings.get(name):
            os.environ[name] = settings[name]
            settings.set(name, None, priority="cmdline")


class S3:
    def __init__(self, settings: BaseSettings) -> None:
        try:
            import boto3
            from botocore.config import Config
        except ImportError:
            raise InputError('S3 needs boto3: install eduscrape with its "s3" extra') from None
        # Otherwise a machine without keys asks the cloud's metadata address for some, and waits.
        os.environ.setdefault("AWS_EC2_METADATA_DISABLED", "true")
        for name in ("boto3", "botocore", "s3transfer", "urllib3"):
            logging.getLogger(name).setLevel(logging.WARNING)  # Their debug lines show signed headers.
        self._acl = settings.get("FEED_STORAGE_S3_ACL")
        with _explained("s3://"):
            self._client = boto3.session.Session().client(
                "s3",
                endpoint_url=settings.get("AWS_ENDPOINT_URL") or None,
                region_name=settings.get("AWS_REGION_NAME") or None,
                config=Config(
                    connect_timeout=10,
                    retries={"total_max_attempts": 3, "mode": "standard"},
                    # Many compatible servers reject the checksums that boto3 would add to everything.
                    request_checksum_calculation="when_required",
                    response_checksum_validation="when_required",
                ),
                **{name.lower(): settings.get(name) or None for name in KEY_SETTINGS},
            )

    def check_bucket(self, uri: str) -> None:
        with _explained(f"s3://{_split(uri)['Bucket']}"):
            self._client.head_bucket(Bucket=_split(uri)["Bucket"])

    def upload(self, stream: IO[bytes], uri: str) -> None:
        with _explained(uri):
            self._client.upload_fileobj(stream, ExtraArgs={"ACL": self._acl} if self._acl else None, **_split(uri))

    def download(self, uri: str, stream: IO[bytes]) -> None:
        with _explained(uri):
            self._client.download_fileobj(Fileobj=stream, **_split(uri))

    def stream(self, uri: str) -> IO[bytes]:
        with _explained(uri):
            body: IO[bytes] = self._client.get_object(**_split(uri))["Body"]
        return body

    def move(self, source: str, target: str) -> None:
        with _explained(source):
            self._client.copy(_split(source), **_split(target))
            self._client.delete_object(**_split(source))

    def list(self, prefix: str) -> list[str]:
        bucket, key = _split(prefix).values()
        with _explained(prefix):
            pages = self._client.get_paginator("list_objects_v2").paginate(Bucket=bucket, Prefix=key)
            return [f"s3://{bucket}/{entry['Key']}" for page in pages for entry in page.get("Contents", ())]


def _split(uri: str) -> dict[str, Any]:
    bucket, _, key = uri[len("s3://") :].partition("/")
    return {"Bucket": bucket, "Key": key}


@contextmanager
def _explained(uri: str) -> Iterator[None]:
    from boto3.exceptions import Boto3Error
    from botocore.exceptions import BotoCoreError, ClientError, NoCredentialsError

    try:
        yield
    except NoCredentialsError:
        raise StorageError(f"{uri}: no keys; set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY") from None
    except ClientError as error:
        code = error.response.get("Error", {}).get("Code", "error")
        cause = {"404": "does not exist", "403": "access denied; check the keys"}.get(code, code)
        raise StorageError(f"{uri}: {cause}") from None
    except (BotoCoreError, Boto3Error, ValueError) as error:
        raise StorageError(f"{uri}: {' '.join(str(error).split())}") from None
