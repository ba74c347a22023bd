import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agenttester.domain.case import Case
from agenttester.grading.language_data import LANGUAGES
from agenttester.grading.questions.from_material import questions_in
from agenttester.grading.questions.phrases import language_of, phrases
from agenttester.grading.questions.rewordings import Rewording, reworded, with_typos
from agenttester.grading.questions.sections import sections_of
from tests.support.scripting import case, step


def asked(text):
    return {s.question: s.case.steps[0].expected for s in questions_in([("facts", text)])}


@pytest.mark.parametrize(
    "entry",
    [
        "## {}\n\n{}\n\n",
        "{}\r\n{}\r\n",
        "Q: {}\nA: {}\n",
        "**Frage 1:** {}\n**Antwort:** {}\n\n",
        "Вопрос: {}\nОтвет: {}\n",
        "问：{}\n答：{}\n",
        "12. **{}** {}\n",
        "- {} {}\n",
        "| {} | {} |\n",
        '7;"{}";"{}"\n',
        "{}\t{}\n",
    ],
)
def test_faq_entries_are_found_as_people_write_them(entry):
    faq = {
        "Do you ship abroad?": "Yes",
        "Was kostet das?": "Nur 5 Euro.",
        "可以退货吗？": "七天内可以。",
    }
    assert asked("".join(entry.format(*each) for each in faq.items())) == faq


def test_what_the_site_asks_its_visitor_and_a_table_of_contents_are_no_questions():
    text = (
        "- Do you ship abroad?\n- Can I pay cash?\n\n## Any questions?\nCall 555.\n\n"
        "## Story\nTired of wet feet? Our boots stay dry.\n\n## Can I pay cash?\nIn the shop only."
    )
    assert asked(text) == {"Can I pay cash?": "In the shop only."}


def test_headings_get_common_questions_in_the_language_of_the_facts():
    text = "Versandkosten\nDer Versand kostet 5 Euro.\n\nUnser Team\nWir sind zu dritt."
    assert asked(text) == {"was nehmt ihr für den versand?": "Der Versand kostet 5 Euro."}


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_has_all_the_phrases(language):
    own = phrases(language)
    assert own.keys() >= phrases("en").keys()
    assert language_of(" ".join(topic["ask"] for topic in own["topics"])) == language


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(st.sampled_from([*"\n\n\n ?？#*|.", "Q: ", "A: ", "Word", "word " * 9, "问", "1. "]))
)
def test_every_passage_stands_in_the_text(pieces):
    text = "".join(pieces)
    assert all(section.passage and section.passage in text for section in sections_of(text))


@pytest.mark.parametrize(
    "text",
    ["Where is order AB-4711 for {{customer}}?", "Сколько стоит доставка 2 пар?", "运费是20吗"],
)
def test_typos_spare_numbers_and_remembered_values(text):
    kept = re.findall(r"\{\{\w+\}\}|[A-Z-]*\d+", text)
    for seed in range(20):
        typed = with_typos(Case.asking(text), seed).title
        assert typed != text
        assert all(each in typed for each in kept)


def test_a_translation_that_may_not_suit_its_checks_is_a_draft_and_one_that_lost_a_value_is_none():
    def translated(original, text):
        answer = Rewording(messages=[{"text": text, "key_points": []}])
        return reworded(original, answer, translated=True)

    assert translated(case(step("Hello", "Welcome")), "Hola").draft
    assert translated(case(step("I want 5")), "Quiero 6").draft
    assert not translated(case(step("I want 5")), "Quiero 5").draft
    assert translated(case(step("Track {{order}}")), "Sigue {{pedido}}") is None
