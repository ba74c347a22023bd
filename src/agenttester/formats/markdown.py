import regex

_MARKUP = regex.compile(r"[\\`*_{}\[\]<>#|~!&$]|^[-+=]|(?<=^\d+)[.)]|:(?=//)|(?<=www)\.|@", regex.M)
_CONTROL = regex.compile(r"[\p{Cc}\u202a-\u202e\u2066-\u2069--[\n\t]]", regex.V1)


def markdown_text(text: str) -> str:
    """Reads as it was written, with no markup, link or image coming to life."""
    lines = "\n".join(line.strip() for line in text.strip().splitlines())
    return _MARKUP.sub(r"\\\g<0>", _CONTROL.sub("\ufffd", lines)).replace("\n", "  \n")
