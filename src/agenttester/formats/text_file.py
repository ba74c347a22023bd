"""Reads a file as text, in the encodings that Windows and macOS save."""

from dataclasses import dataclass
from pathlib import Path

from agenttester.domain.errors import RefusedError
from agenttester.i18n import _

MAX_MEGABYTES = 100
_ENCODINGS = ["utf_8", "utf_16", "cp1251", "cp1252", "gb18030"]


@dataclass(frozen=True, slots=True)
class TextFile:
    text: str
    warnings: tuple[str, ...] = ()


def read_text(path: Path) -> str:
    return read_text_file(path).text


def read_text_file(path: Path) -> TextFile:
    from charset_normalizer import from_bytes

    # Off, since a question that mentions "charset=..." declares nothing about its file.
    best = from_bytes(_read_bytes(path), cp_isolation=_ENCODINGS, preemptive_behaviour=False).best()
    if best is None or "\0" in str(best):
        raise RefusedError(
            _("{file} cannot be read as text. Save it as plain text in UTF-8.").format(file=path)
        )
    text = str(best)
    if best.encoding.startswith("utf") or text.isascii():
        return TextFile(text)
    warning = _(
        "{file} does not name its encoding and was read as {encoding}. If letters look wrong, "
        'save it as "UTF-8 with BOM" and import it again.'
    )
    return TextFile(text, (warning.format(file=path.name, encoding=best.encoding),))


def _read_bytes(path: Path) -> bytes:
    limit = MAX_MEGABYTES * 1024 * 1024
    try:
        if path.is_dir():
            raise RefusedError(_("{file} is a folder. Choose a file in it.").format(file=path))
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except FileNotFoundError as error:
        raise RefusedError(
            _("There is no file {file}. Check its name and folder.").format(file=path)
        ) from error
    except OSError as error:
        raise RefusedError(
            _(
                "{file} cannot be opened: {reason}. Check that you may read it and that no other "
                "program has locked it."
            ).format(file=path, reason=error.strerror)
        ) from error
    if len(content) > limit:
        raise RefusedError(
            _("{file} is larger than {limit} MB. Split it into smaller files.").format(
                file=path, limit=MAX_MEGABYTES
            )
        )
    return content
