from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agenttester.analysis.facts.index import MAX_PASSAGES, FactIndex
from agenttester.text.passages import MAX_PASSAGE_CHARACTERS, passages_of
from tests.analysis.facts.businesses import ALL

INDEX = FactIndex(ALL)


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("refunded?", "Refunds are paid"),
        ("Hausbesuch", "Hausbesuche"),
        ("доставкой", "доставки"),
        ("免运费吗", "免运费"),
    ],
)
def test_words_are_found_in_other_forms(question, words):
    assert words in INDEX.relevant(question, "")[0].text


@pytest.mark.parametrize(
    "text", ['sauna" OR', "NOT sauna", "terms: sauna*", "NEAR(sauna", "^sauna"]
)
def test_query_syntax_is_only_text(text):
    assert any("sauna" in passage.text for passage in INDEX.relevant(text, text))


def test_one_subject_does_not_crowd_out_another():
    rooms = "".join(f"## Room {n}\nThe double room has a sea view.\n" for n in range(50))
    index = FactIndex([("Hotel", f"{rooms}## Pets\nDogs stay free.")])
    found = index.relevant("A double room with a sea view?", "The room has a view. Dogs pay.")
    assert len(found) == MAX_PASSAGES
    assert any("Dogs" in passage.text for passage in found)


def test_other_threads_can_ask():
    with ThreadPoolExecutor(2) as pool:
        found = list(pool.map(INDEX.relevant, ["sauna"] * 4, [""] * 4))
    assert found == [INDEX.relevant("sauna", "")] * 4 != [[]] * 4


@given(st.text(), st.text())
def test_any_query_gives_passages_as_they_stand_in_the_facts(question, answer):
    assert all(p.text in dict(ALL)[p.source] for p in INDEX.relevant(question, answer))


@given(st.lists(st.sampled_from(["# ", "\n", "\r\n", "Why?", "word. ", "字" * 500, "a b " * 150])))
def test_passages_are_short_and_lose_nothing(pieces):
    text = "".join(pieces)
    passages = [passage.text for passage in passages_of("Facts", text)]
    assert all(len(passage) <= MAX_PASSAGE_CHARACTERS for passage in passages)
    assert "".join("".join(passages).split()) == "".join(text.split())
