"""Draws the icon in the formats of Windows and macOS: `icons.py FOLDER`."""

import struct
import sys
from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from agenttester.paths import resource

_WINDOWS_SIZES = (16, 24, 32, 48, 64, 256)
_MAC_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}
_MAC_MARGIN = 0.1  # Without it, the icon is larger than its neighbours in the Dock.


def _png(size: int, margin: float = 0.0) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    edge = size * margin
    with QPainter(image) as painter:
        area = QRectF(edge, edge, size - 2 * edge, size - 2 * edge)
        QSvgRenderer(str(resource("icons", "agenttester.svg"))).render(painter, area)
    buffer = QBuffer()
    image.save(buffer, "PNG")
    return bytes(buffer.data().data())


def ico() -> bytes:
    pictures = {size: _png(size) for size in _WINDOWS_SIZES}
    header = struct.pack("<3H", 0, 1, len(pictures))
    offset = len(header) + 16 * len(pictures)
    for size, picture in pictures.items():
        header += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return header + b"".join(pictures.values())


def icns() -> bytes:
    def block(kind: bytes, content: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(content)) + content

    pictures = (block(kind, _png(size, _MAC_MARGIN)) for kind, size in _MAC_SIZES.items())
    return block(b"icns", b"".join(pictures))


if __name__ == "__main__":
    Path(sys.argv[1], "icon.ico").write_bytes(ico())
    Path(sys.argv[1], "icon.icns").write_bytes(icns())
