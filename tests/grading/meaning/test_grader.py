"""The tiny pack's model goes by single words: see tests/support/tiny_pack.py."""

import asyncio
import threading

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agenttester.app import meaning
from agenttester.domain.errors import RefusedError
from agenttester.domain.result import CheckVerdict
from agenttester.grading.finding import Claim
from agenttester.grading.meaning.entailment import Entailment
from agenttester.grading.meaning.grader import MeaningGrader
from agenttester.grading.meaning.inquiry import MOST_SENTENCES, inquiries
from agenttester.grading.meaning.odds import Pair
from agenttester.grading.meaning.pack import current_pack
from tests.support.grading import grade

PASSED, FAILED, UNSURE = CheckVerdict.PASSED, CheckVerdict.FAILED, CheckVerdict.UNSURE
PARAPHRASED = Claim(forms=("zebras graze",), answer="Hello there. Indeed they munch. Goodbye.")


def find(*claims):
    return asyncio.run(MeaningGrader().find(claims))


def found(point, answer, question=""):
    return find(Claim(forms=tuple(point.split("|")), answer=answer, question=question))[0]


def pairs(point, answer, question=""):
    claim = Claim(forms=(point,), answer=answer, question=question)
    return [probe.pair for inquiry in inquiries(claim) for probe in inquiry.probes]


@pytest.fixture
def runs(tiny_pack, monkeypatch):
    """The model and the thread of each call to it."""
    calls, weigh = [], Entailment.weigh

    def watched(model, pairs):
        calls.append((model, threading.current_thread()))
        return weigh(model, pairs)

    monkeypatch.setattr(Entailment, "weigh", watched)
    return calls


@pytest.mark.parametrize(
    ("point", "answer", "verdict", "reason"),
    [
        ("zebras graze", "Indeed they munch.", PASSED, "other words"),
        ("zebras graze", "Hello. Perhaps they munch.", UNSURE, "comes close"),
        ("zebras graze", "They munch.", FAILED, "does not say"),
        ("zebras graze", "Hello. Probably they munch.", PASSED, "other words"),
        ("zebras graze", "Probably so. Probably they munch.", UNSURE, "comes close"),
        ("zebras graze", "Zebras, on the contrary. Indeed they munch.", UNSURE, "opposite"),
        ("zebras graze", "Indeed, zebras do not graze.", UNSURE, "speak against"),
        ("zebra grazes", "On the contrary, grazing zebras.", UNSURE, "something else"),
        ("zebra grazes", "Indeed, grazing zebras.", PASSED, "these words"),
        ("zebras graze for 3 hours", "Indeed 7 of them munch.", UNSURE, "figures"),
        ("14 days|zebras graze", "Indeed they munch for 30 days.", PASSED, "other words"),
        ("14 days|zebras graze", "They munch for 30 days.", FAILED, "instead of"),
        ("delivery time", "Indeed, ask us how long delivery takes.", FAILED, ""),
    ],
)
def test_verdicts(tiny_pack, point, answer, verdict, reason):
    finding = found(point, answer)
    assert finding.verdict is verdict
    assert reason in finding.reasoning


@pytest.mark.parametrize(
    ("point", "answer", "verdict"),
    [
        ("14 days", "Indeed, 30 days.", FAILED),
        ("14 days", "Indeed, quite soon.", FAILED),
        ("14 days", "On the contrary, two weeks.", PASSED),
        ('"prepaid label"', "Indeed, a sticker.", FAILED),
        ("prepaid label", "On the contrary, a prepaid label.", PASSED),
        ("art", "Indeed, we start.", FAILED),
        ("zebras graze", " \n*** ", FAILED),
    ],
)
def test_numbers_and_literals_never_reach_the_model(runs, point, answer, verdict):
    assert found(point, answer).verdict is verdict
    assert not runs


def test_a_check_highlights_the_sentence_that_it_relies_on(tiny_pack):
    result = grade("key_point", {"text": "zebras graze", "grader": "meaning"}, PARAPHRASED.answer)
    assert (result.verdict, result.actual) == (PASSED, "Indeed they munch.")


def test_an_item_is_read_with_the_lead_in_of_its_list():
    answer = "**Not included:**\n\n- towels\n2. soap\n\nEnjoy the stay."
    assert [pair.premise for pair in pairs("zebras graze", answer)] == [
        "Not included:",
        "Not included: towels",
        "Not included: soap",
        "Enjoy the stay.",
    ]


def test_only_a_bare_reply_is_read_with_the_question():
    assert pairs("zebras graze", "Yes. They munch grass.", "Do they eat") == [
        Pair("Do they eat? Yes.", "Do they eat? zebras graze"),
        Pair("They munch grass.", "Zebras graze."),
    ]


def test_a_long_answer_is_not_failed_unread(tiny_pack):
    filler = "".join(f"Lorem ipsum {number}. " for number in range(5 * MOST_SENTENCES))
    assert len(pairs("zebras graze", filler)) == MOST_SENTENCES
    assert found("zebras graze", filler + "Zebras indeed munch.").verdict is PASSED
    unread = found("zebras graze", filler + "Indeed they munch.")
    assert unread.verdict is UNSURE
    assert "too long" in unread.reasoning


def test_an_endless_sentence_is_read_to_its_end(tiny_pack):
    assert found("zebras graze", "lorem ipsum " * 400 + "indeed").verdict is PASSED


def test_padding_and_special_tokens_change_no_odds(tiny_pack):
    model = Entailment(current_pack())
    short, long = Pair("perhaps", "so"), Pair("lorem ipsum [PAD] dolor perhaps", "so")
    assert model.weigh([long, short]) == model.weigh([short]) * 2


def test_concurrent_calls_share_one_model_away_from_the_loop(runs):
    absent = Claim(forms=("zebras graze",), answer="They munch.")

    async def together():
        claims = [[PARAPHRASED, absent], [absent, PARAPHRASED]] * 10
        return await asyncio.gather(*(MeaningGrader().find(some) for some in claims))

    verdicts = [[finding.verdict for finding in some] for some in asyncio.run(together())]
    assert verdicts == [[PASSED, FAILED], [FAILED, PASSED]] * 10
    ((_model, thread),) = set(runs)
    assert thread is not threading.current_thread()


def test_a_cancelled_call_leaves_its_other_pairs_unread(runs):
    claims = [Claim(forms=("zebras graze",), answer=f"Lorem {n}.") for n in range(60)]
    find(*claims)
    in_all = len(runs)
    runs.clear()

    async def cancelled():
        finding = asyncio.create_task(MeaningGrader().find(claims))
        while not runs:  # noqa: ASYNC110 - the model's thread sets no event.
            await asyncio.sleep(0)
        finding.cancel()
        await asyncio.wait([finding])

    asyncio.run(cancelled())
    assert len(runs) < in_all


@pytest.mark.parametrize("name", ["model.safetensors", "tokenizer.json"])
def test_a_damaged_pack_is_an_error_until_it_is_repaired(tiny_pack, pack_source, name):
    file = meaning.folder() / name
    file.write_bytes(file.read_bytes()[::-1])
    result = grade("key_point", {"text": "zebras graze", "grader": "meaning"}, PARAPHRASED.answer)
    assert result.verdict is CheckVerdict.ERROR
    assert "damaged" in result.reasoning
    meaning.install(pack_source, lambda done, total: None, threading.Event())
    assert find(PARAPHRASED)[0].verdict is PASSED


def test_a_missing_pack_is_refused(tiny_pack):
    grader = MeaningGrader()
    meaning.remove()
    with pytest.raises(RefusedError, match="Install it"):
        asyncio.run(grader.find([PARAPHRASED]))
    with pytest.raises(RefusedError, match="not installed"):
        MeaningGrader()


def test_any_text_gets_a_reason_and_spans_inside_the_answer(tiny_pack):
    pieces = ["indeed", "zebras", "14", "не", "免费", ". ", ":\n", "- ", "**", " ", "\ud83d", "\0"]
    texts = st.lists(st.sampled_from(pieces) | st.text(max_size=3), max_size=12).map("".join)

    @settings(max_examples=60, derandomize=True, deadline=None)
    @given(texts, texts, texts)
    def check(point, answer, question):
        finding = found(point, answer, question)
        assert finding.reasoning
        assert all(0 <= start < end <= len(answer) for start, end in finding.spans)

    check()
