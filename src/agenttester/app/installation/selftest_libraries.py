"""Uses each library that has compiled code or data files, which a frozen build can lose."""

from collections.abc import Callable
from importlib import metadata
from pathlib import Path

from agenttester.app.installation.selftest import FaultyInstallError, require
from agenttester.formats.documents.reading import read_document
from agenttester.formats.tables.reading import read_table
from agenttester.formats.tables.writing import xlsx_bytes
from agenttester.formats.text_file import decoded
from agenttester.reports.document import Document

_SENTENCE = "Доставка по городу занимает четырнадцать дней и стоит триста рублей."
# An ONNX model (IR 8, opset 17) whose one node negates the floats "x" into "y".
_NEGATION = bytes.fromhex(
    "0808 3a26 0a0b 0a0178 120179 22034e6567 120167"
    "5a09 0a0178 12040a020801 6209 0a0179 12040a020801 4202 1011"
)


def use_libraries(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    faults = []
    probes: tuple[Callable[[], None], ...] = (
        _words,
        _phone_numbers,
        _meaning,
        _connections,
        _websockets,
        _qr_codes,
        lambda: _tables(folder),
        lambda: _documents(folder),
    )
    for probe in probes:
        try:
            probe()
        except Exception as error:
            faults.append(repr(error.__cause__ or error))
    if faults:
        raise FaultyInstallError("; ".join(faults))


def _words() -> None:
    import cn2an
    import rjieba
    import Stemmer
    from rapidfuzz.distance import Levenshtein
    from text_to_num import text2num

    from agenttester.text.languages import language_odds

    require("发票" in rjieba.cut("我们提供发票"), "rjieba")
    require(cn2an.cn2an("十四") == 14, "cn2an")
    require(text2num("vierzehn", "de") == 14, "text2num")
    require(Stemmer.Stemmer("russian").stemWord("доставка") == "доставк", "PyStemmer")
    require(Levenshtein.distance("color", "colour") == 1, "RapidFuzz")
    require(language_odds("Wo ist meine Bestellung?")["de"] > 0.5, "py3langid")


def _phone_numbers() -> None:
    import phonenumbers

    # Each region's rules are a module of their own, which is found by its name.
    for region in phonenumbers.SUPPORTED_REGIONS:
        require(phonenumbers.example_number(region), f"phonenumbers: {region}")


def _meaning() -> None:
    import numpy as np
    import onnxruntime
    from tokenizers import Tokenizer, models

    tokenizer = Tokenizer(models.WordLevel({"no": 0, "yes": 1}, "no"))
    numbers = np.array(tokenizer.encode("yes").ids, np.float32)
    onnxruntime.disable_telemetry_events()
    session = onnxruntime.InferenceSession(_NEGATION, providers=["CPUExecutionProvider"])
    require(session.run(None, {"x": numbers})[0].tolist() == [-1], "onnxruntime")


def _connections() -> None:
    import ssl

    import jwt
    import truststore
    from cryptography.hazmat.primitives.asymmetric import rsa

    truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    require("пример.рф".encode("idna").startswith(b"xn--"), "idna")
    key = rsa.generate_private_key(65537, 2048)
    token = jwt.encode({"sub": "selftest"}, key, "RS256")
    require(jwt.decode(token, key.public_key(), ["RS256"]) == {"sub": "selftest"}, "PyJWT")
    backends = [point.load() for point in metadata.entry_points(group="keyring.backends")]
    require(backends, "keyring")


def _websockets() -> None:
    from websockets.frames import Frame, Opcode

    frame = Frame(Opcode.TEXT, _SENTENCE.encode())
    require(_SENTENCE.encode() not in frame.serialize(mask=True), "websockets")


def _qr_codes() -> None:
    import segno

    require(segno.make_qr("AgentTester").matrix, "segno")


def _tables(folder: Path) -> None:
    path = folder / "table.xlsx"
    path.write_bytes(xlsx_bytes({"Cases": [["Question"], [_SENTENCE]]}))
    require(read_table(path).sheets[0].rows[-1].cells == (_SENTENCE,), "openpyxl")
    require(decoded(_SENTENCE.encode("cp1251"), path).text == _SENTENCE, "chardet")


def _documents(folder: Path) -> None:
    from agenttester.reports.writers.word.writer import word_bytes

    (folder / "facts.docx").write_bytes(word_bytes(Document(title=_SENTENCE)))
    require(_SENTENCE in read_document(folder / "facts.docx", 1000), "python-docx")
    # So short a page also takes trafilatura through its fallbacks.
    page = f'<html><meta charset="utf-8"><body><p>{_SENTENCE}</p></body></html>'
    (folder / "facts.html").write_text(page, "utf-8")
    require(_SENTENCE in read_document(folder / "facts.html", 1000), "trafilatura")
