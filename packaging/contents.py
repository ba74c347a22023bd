"""What the frozen program holds of all that PyInstaller collects."""

import re

OLDEST_MACOS = "13.4"  # Set by onnxruntime.

# Only these are let in, since Qt has modules that are under the GPL alone and does not mark them.
_QT_MODULES = re.compile(r"Core|Gui|Widgets|Network|Svg|DBus|OpenGL|XcbQpa")
_QT_MODULE = re.compile(r"(?:^|/)(?:lib)?Qt6?([A-Z]\w*)")
_QT_PLUGINS = re.compile(
    r"/plugins/(platforms/(lib)?q(windows|cocoa|xcb|offscreen)\."
    r"|imageformats/(lib)?q(svg|jpeg|ico|gif)\."
    r"|platforminputcontexts/lib(compose|ibus)"
    r"|iconengines/|styles/)"
)
_QT_TRANSLATIONS = re.compile(r"/qtbase_(de|ru|zh_CN)\.qm$")
_UNWANTED = re.compile(
    r"^(api-ms-win|ucrtbase|icuuc\.dll|bcryptprimitives)"  # Windows has its own.
    r"|opengl32sw|^libreadline"
    r"|^babel/locale-data/(?!(root|en|de|ru|zh)[._])"
    r"|/direct_url\.json$",  # It names the folder of the build.
    re.IGNORECASE,
)


def ships(name: str) -> bool:
    """`name` is a path inside the frozen program's folder."""
    name = name.replace("\\", "/")
    if name.startswith("PySide6/") and "/plugins/" in name:
        return bool(_QT_PLUGINS.search(name))
    if name.startswith("PySide6/") and "/translations/" in name:
        return bool(_QT_TRANSLATIONS.search(name))
    if module := _QT_MODULE.search(name):
        return bool(_QT_MODULES.fullmatch(module[1]))
    return not _UNWANTED.search(name)
