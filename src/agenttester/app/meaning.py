"""Installs and removes the Meaning pack, once for all workspaces."""

import asyncio
import hashlib
import os
import shutil
import threading
from collections.abc import AsyncGenerator, Callable, Iterator
from contextlib import aclosing, contextmanager, suppress
from pathlib import Path

import httpx
from filelock import FileLock, Timeout

from agenttester.app.cancelling import run_unless_cancelled
from agenttester.clients.http_client import new_client
from agenttester.clients.network_failures import from_error
from agenttester.domain.agent import Network
from agenttester.domain.errors import RefusedError
from agenttester.grading.meaning.grader import unload_model
from agenttester.grading.meaning.pack import Pack, PackFile, current_pack
from agenttester.i18n import _

DOWNLOAD_MEGABYTES = round(current_pack().size / 1e6)

_HUB = "https://huggingface.co"
_CHUNK_BYTES = 1 << 20
_SILENT_SECONDS = 60.0


def is_installed() -> bool:
    return current_pack().is_installed()


def is_intact() -> bool:
    """Reads the whole pack, which takes a second or two."""
    return current_pack().is_intact()


def folder() -> Path:
    return current_pack().folder


def install(
    source: Path | None, progress: Callable[[int, int], None], cancelled: threading.Event
) -> None:
    """Copies the pack from a folder, or downloads it. `progress` gets bytes done and in all.

    Blocks until it is done. Once cancelled, it returns with nothing changed.
    """
    pack = current_pack()
    if source:
        _check_folder(pack, source)
    with _changing(pack) as staging:
        _check_space(pack)
        staging.mkdir()
        run_unless_cancelled(_gather(pack, source, staging, progress), cancelled.is_set)
        if not cancelled.is_set():
            _put_in_place(pack, staging)


def remove() -> None:
    pack = current_pack()
    with _changing(pack) as staging, suppress(FileNotFoundError):
        unload_model()
        pack.folder.rename(staging)


def _put_in_place(pack: Pack, staging: Path) -> None:
    if not pack.folder.exists():
        staging.rename(pack.folder)
        return
    unload_model()
    for file in pack.files:  # One by one, so that a pack under repair is never absent.
        (staging / file.name).replace(pack.folder / file.name)


@contextmanager
def _changing(pack: Pack) -> Iterator[Path]:
    """Keeps others out, and gives a free path that is deleted afterwards, or after a crash."""
    staging = pack.folder.with_suffix(".partial")
    try:
        pack.folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(pack.folder.with_suffix(".lock"), timeout=0):
            shutil.rmtree(staging, ignore_errors=True)
            try:
                yield staging
            finally:
                shutil.rmtree(staging, ignore_errors=True)
    except Timeout:
        raise RefusedError(
            _("The Meaning pack is being installed in another window. Wait until that is done.")
        ) from None
    except OSError as error:
        text = _(
            "The Meaning pack in {folder} could not be changed ({cause}). It needs {size} MB of "
            "free space. Close other AgentTester windows, and try again."
        )
        raise RefusedError(
            text.format(folder=pack.folder, cause=error.strerror, size=DOWNLOAD_MEGABYTES)
        ) from error


def _check_space(pack: Pack) -> None:
    free = shutil.disk_usage(pack.folder.parent).free
    if free < pack.size:
        text = _(
            "The Meaning pack needs {size} MB, but the disk of {folder} has only {free} MB free. "
            "Make room there, and try again."
        )
        raise RefusedError(
            text.format(size=DOWNLOAD_MEGABYTES, folder=pack.folder.parent, free=free // 10**6)
        )


def _check_folder(pack: Pack, source: Path) -> None:
    for file in pack.files:
        if not os.access(source / file.name, os.R_OK) or not (source / file.name).is_file():
            text = _("{folder} has no readable {file}. Put this file there: {url}")
            raise RefusedError(text.format(folder=source, file=file.name, url=_address(pack, file)))


async def _gather(
    pack: Pack, source: Path | None, staging: Path, progress: Callable[[int, int], None]
) -> None:
    done = 0
    progress(done, pack.size)
    for file in pack.files:
        checksum = hashlib.sha256()
        chunks = _read(source / file.name) if source else _download(pack, file)
        with (staging / file.name).open("wb") as copy:
            async with aclosing(chunks):
                async for chunk in chunks:
                    checksum.update(chunk)
                    done += copy.write(chunk)
                    if copy.tell() > file.size:
                        break
                    progress(done, pack.size)
            if checksum.hexdigest() != file.sha256:
                text = _(
                    "{file} is damaged or belongs to another model: its checksum is wrong. "
                    "Nothing was installed. Download it again from {url}"
                )
                raise RefusedError(text.format(file=file.name, url=_address(pack, file)))
            copy.flush()
            os.fsync(copy.fileno())


async def _read(path: Path) -> AsyncGenerator[bytes]:
    with path.open("rb") as file:
        while chunk := await asyncio.to_thread(file.read, _CHUNK_BYTES):
            yield chunk


async def _download(pack: Pack, file: PackFile) -> AsyncGenerator[bytes]:
    try:
        # The variable by which Hugging Face's own tools are sent to a mirror.
        url = httpx.URL(_address(pack, file, os.environ.get("HF_ENDPOINT") or _HUB))
        async with (
            new_client(Network(), {}, _SILENT_SECONDS) as client,
            client.stream("GET", url, follow_redirects=True, timeout=_SILENT_SECONDS) as response,
        ):
            async for chunk in response.raise_for_status().aiter_bytes():
                yield chunk
    except httpx.HTTPStatusError as error:
        raise _not_downloaded(
            _("The server answered with HTTP {status}").format(status=error.response.status_code)
        ) from None
    except (httpx.HTTPError, httpx.InvalidURL, OSError) as error:
        raise _not_downloaded(from_error(error).summary) from None


def _not_downloaded(cause: str) -> RefusedError:
    text = _(
        "The Meaning pack could not be downloaded. {cause}. Check your connection and proxy "
        "and try again, or install it from a folder."
    )
    return RefusedError(text.format(cause=cause))


def _address(pack: Pack, file: PackFile, hub: str = _HUB) -> str:
    return f"{hub.rstrip('/')}/{pack.model}/resolve/{pack.revision}/{file.name}"
