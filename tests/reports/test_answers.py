import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agenttester.domain.tone import Tone
from agenttester.reports.answers import answer_of
from agenttester.reports.document import Code, Grid, Listing, Look, Paragraph, Quote, plain


def outline(answer):
    """Write an answer in one line, with a name and brackets for each structure."""

    def of(block):
        match block:
            case Paragraph(words):
                return plain(words)
            case Code(words):
                return f"code({plain(words)})"
            case Quote(said):
                return f"quote({outline(said)})"
            case Listing(items, start):
                return f"list{start or ''}({'; '.join(map(outline, items))})"
            case Grid(rows):
                return f"table({'; '.join(', '.join(map(plain, row)) for row in rows)})"

    return " ¶ ".join(map(of, answer.blocks))


@pytest.mark.parametrize(
    ("sent", "read"),
    [
        ("In **30 days**, _always_, with `CODE_10`.", "In 30 days, always, with CODE_10."),
        ("**注意：**请在**30天**内退货", "注意：请在30天内退货"),
        (
            "## Pay\nBy:\n\n* card\n  - Visa\n* cash",
            "Pay ¶ By: ¶ list(card ¶ list(Visa); cash)",
        ),
        ("3. **Print**\n7) Send\n\nDone.", "list3(Print) ¶ list7(Send) ¶ Done."),
        ("1. a\n2. b\n5. c", "list1(a; b) ¶ list5(c)"),
        ("1. a\n1. b", "list1(a; b)"),
        ("> Note\n\n```\n a *b*\n```", "quote(Note) ¶ code( a *b*)"),
        ("[Помощь](https://a.invalid/помощь)", "Помощь (https://a.invalid/помощь)"),
        ("<https://a.invalid/x>", "https://a.invalid/x"),
        ("![Map](https://a.invalid/m.png)", "[Picture] Map (https://a.invalid/m.png)"),
        ("| A | B |\n|---|---|\n| 1<br>2 | |", "table(A, B; 1\n2, )"),
        ("| A |\n|---|\n| 1 | surplus |", "table(A, ; 1, surplus)"),
        ("<b>Note</b> 5&nbsp;&euro;<ul><li>a<li>b</ul>", "Note 5 € ¶ list(a; b)"),
        ("<table><tr><th>A<th>B</tr><tr><td>1<td>2</tr></table>", "table(A, B; 1, 2)"),
        ('<a href="https://a.invalid">Help</a>', "Help (https://a.invalid)"),
        ("<think>Hm.</think>Now ~~$9~~ $7", "Now [Struck out: $9] $7"),
    ],
)
def test_markdown_reads_as_the_customer_saw_it(sent, read):
    assert outline(answer_of(sent)) == read


@pytest.mark.parametrize(
    "sent",
    [
        "20*30*40 cm",
        "Call 138****5678 or 139****1234",
        "a***e and b***d",
        "<b>x</b> &lt; <script>alert(1)</script>",
        r"C:\files\a*.txt and order_id_7",
        "> 50 EUR ships free",
        '[a](b "only in the title")',
    ],
)
def test_what_only_looks_like_markdown_or_would_be_lost_stays(sent):
    assert outline(answer_of(sent)) == sent


def test_a_highlight_stays_on_its_words():
    sent = "See [30 tips](https://a.invalid/30).\n\n- **30 days** or 30 weeks"
    start = sent.index("30 days")
    words = answer_of(sent, [((start, start + 2), Tone.GOOD)]).blocks[1].items[0].blocks[0].words
    set_off = [(each.text, each.look) for each in words if each.look is not Look.PLAIN]
    assert set_off == [("30", Look.MARKED), (" days", Look.BOLD)]


def test_an_answer_whose_evidence_is_a_tag_is_shown_as_sent():
    assert outline(answer_of("**a**<br>b", [((5, 9), Tone.BAD)])) == "**a**<br>b"


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from([*"*_`[]()<>|#!-\\ \nx7", "**", "1. ", "```", "> " * 30])))
def test_no_letter_or_digit_is_lost(pieces):
    read = outline(answer_of(sent := "".join(pieces)))
    assert all(read.count(sign) >= sent.count(sign) for sign in "x7")


@pytest.mark.parametrize("sign", ["*", "**", "[", "![", "> ", "- "])
def test_markup_nested_without_end_is_no_crash(sign):
    assert "deep" in outline(answer_of(sign * 2000 + "deep" + sign * 2000))
