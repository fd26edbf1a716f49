"""The few S3 operations that we need, against any compatible endpoint."""

import logging
import os
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from http.client import responses
from typing import IO, Any

from eduscrape.exceptions import InputError, StorageError
from eduscrape.files.keys import KEY_SETTINGS, Keys, keys_for

_CHUNK_SIZE = 1024 * 1024
_ADVICE = {
    301: "check the region (AWS_REGION)",
    400: "check the region (AWS_REGION), the endpoint and the keys",
    403: "check the keys and what they are allowed to do",
}


class S3Error(StorageError):
    """Raised when the server answers with an error, or not at all. The status is then 0."""

    def __init__(self, message: str, status: int) -> None:
        super().__init__(message)
        self.status = status

    @property
    def is_transient(self) -> bool:
        return self.status in (0, 408, 429, 500, 502, 503, 504)


class S3:
    def __init__(self, settings: Mapping[str, Any]) -> None:
        try:
            import boto3
        except ImportError:
            raise InputError('S3 needs boto3: install eduscrape with its "s3" extra') from None
        # Otherwise a machine without keys asks the cloud's metadata address for some, and waits.
        os.environ.setdefault("AWS_EC2_METADATA_DISABLED", "true")
        for name in ("boto3", "botocore", "s3transfer", "urllib3"):
            logging.getLogger(name).setLevel(logging.WARNING)  # Their debug lines show signed headers.
        self.acl: str | None = settings.get("FEED_STORAGE_S3_ACL") or None
        self.endpoint: str | None = settings.get("AWS_ENDPOINT_URL") or None
        # boto3 itself reads only AWS_DEFAULT_REGION.
        self.region: str | None = (
            settings.get("AWS_REGION_NAME") or settings.get("AWS_REGION") or os.environ.get("AWS_REGION") or None
        )
        self._default_keys = {name.lower(): settings.get(name) or None for name in KEY_SETTINGS}
        self._write_options = {"ACL": self.acl} if self.acl else {}
        self._clients: dict[Keys | None, Any] = {}
        with translate_s3_errors("s3://"):
            self._session = boto3.session.Session()

    def client(self, uri: str) -> Any:
        """Return a boto3 client that signs with this address's keys."""
        keys = keys_for(uri)
        if keys not in self._clients:
            with translate_s3_errors(uri):
                self._clients[keys] = self._new_client(keys)
        return self._clients[keys]

    def _new_client(self, keys: Keys | None) -> Any:
        from botocore.config import Config

        config = Config(
            connect_timeout=10,
            retries={"mode": "standard"},  # Three attempts, unless AWS_MAX_ATTEMPTS says otherwise.
            # Many compatible servers reject the checksums that boto3 would add to everything.
            request_checksum_calculation="when_required",
            response_checksum_validation="when_required",
        )
        credentials = self._default_keys
        if keys:
            credentials = {"aws_access_key_id": keys.access_key, "aws_secret_access_key": keys.secret_key}
        return self._session.client("s3", self.region, endpoint_url=self.endpoint, config=config, **credentials)

    def check_writable(self, uri: str) -> None:
        """Start an upload and abort it. That needs the same right as a write, and changes no object."""
        client, target = self.client(uri), split(uri)
        # Some servers would create a mistyped bucket on the first write.
        try:
            with translate_s3_errors(f"s3://{target['Bucket']}"):
                client.head_bucket(Bucket=target["Bucket"])
        except S3Error as error:
            if error.status in (0, 404):  # A key that may only write gets 403 here.
                raise
        if not target["Key"]:
            raise InputError(f"{uri}: name an object in the bucket")
        try:
            with translate_s3_errors(uri):
                upload = client.create_multipart_upload(**target, **self._write_options)
        except S3Error as error:
            if error.status not in (405, 501):  # A server without multipart uploads cannot be asked.
                raise
            return
        with suppress(StorageError), translate_s3_errors(uri):  # A key that may only write cannot abort.
            client.abort_multipart_upload(**target, UploadId=upload.get("UploadId"))

    def exists(self, uri: str) -> bool | None:
        """Return whether there is such an object, or None if the key may not find that out."""
        try:
            with translate_s3_errors(uri):
                self.client(uri).head_object(**split(uri))
        except S3Error as error:
            if error.is_transient:
                raise
            return False if error.status == 404 else None
        return True

    def upload(self, stream: IO[bytes], uri: str) -> None:
        with translate_s3_errors(uri):
            self.client(uri).upload_fileobj(stream, ExtraArgs=self._write_options or None, **split(uri))

    def download(self, uri: str, stream: IO[bytes], maxsize: int | None = None) -> None:
        """Fill the stream with the whole object, or with more than ``maxsize`` bytes of it, and rewind it."""
        from botocore.exceptions import IncompleteReadError, ReadTimeoutError, ResponseStreamingError

        with translate_s3_errors(uri), closing(self.client(uri).get_object(**split(uri))["Body"]) as body:
            try:
                for chunk in body.iter_chunks(_CHUNK_SIZE):
                    stream.write(chunk)
                    if maxsize is not None and stream.tell() > maxsize:
                        break
            except (IncompleteReadError, ReadTimeoutError, ResponseStreamingError):
                raise S3Error(f"{uri}: the download was cut short", 0) from None
        stream.seek(0)

    def copy(self, source: str, target: str) -> None:
        with translate_s3_errors(source):
            self.client(source).copy(split(source), ExtraArgs=self._write_options or None, **split(target))

    def delete(self, uri: str) -> None:
        with translate_s3_errors(uri):
            self.client(uri).delete_object(**split(uri))

    def list(self, prefix: str) -> list[str]:
        bucket, key = split(prefix).values()
        uris = []
        with translate_s3_errors(prefix):
            for page in self.client(prefix).get_paginator("list_objects_v2").paginate(Bucket=bucket, Prefix=key):
                uris += [f"s3://{bucket}/{entry['Key']}" for entry in page.get("Contents", ())]
        return uris


def split(uri: str) -> dict[str, Any]:
    """Return the bucket and the key, as boto3's arguments."""
    bucket, _, key = uri[len("s3://") :].partition("/")
    return {"Bucket": bucket, "Key": key}


@contextmanager
def translate_s3_errors(uri: str) -> Iterator[None]:
    """Turn boto3's errors into a ``StorageError`` of one line."""
    from boto3.exceptions import Boto3Error
    from botocore.exceptions import BotoCoreError, ClientError, HTTPClientError, NoCredentialsError
    from botocore.exceptions import ConnectionError as BotoConnectionError

    try:
        yield
    except NoCredentialsError:
        raise StorageError(f"{uri}: no keys; set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY") from None
    except ClientError as error:
        status = error.response.get("ResponseMetadata", {}).get("HTTPStatusCode", 0)
        raise S3Error(f"{uri}: {_cause(status, error.response.get('Error', {}))}", status) from None
    except (BotoConnectionError, HTTPClientError) as error:
        raise S3Error(f"{uri}: {' '.join(str(error).split())}", 0) from None
    except (BotoCoreError, Boto3Error, ValueError) as error:
        raise StorageError(f"{uri}: {' '.join(str(error).split())}") from None


def _cause(status: int, error: Mapping[str, str | None]) -> str:
    code = error.get("Code") or ""
    if status == 404:
        return "the bucket does not exist" if code == "NoSuchBucket" else "does not exist"
    cause = "access denied" if status == 403 else f"HTTP {status} {responses.get(status, '')}".rstrip()
    if code and not code.isdigit():  # For an answer without a body, boto3 repeats the status as the code.
        message = " ".join((error.get("Message") or "").split()).rstrip(".")
        cause += f" ({code}: {message})" if message else f" ({code})"
    return f"{cause}; {_ADVICE[status]}" if status in _ADVICE else cause
