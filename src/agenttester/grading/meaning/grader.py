"""Decides whether an answer has a key point, in whatever words."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache

from agenttester.domain.errors import RefusedError
from agenttester.grading.finding import Claim, Finding
from agenttester.grading.meaning.conclusion import conclude
from agenttester.grading.meaning.inquiry import inquiries
from agenttester.grading.meaning.odds import Model, Odds, Pair
from agenttester.grading.meaning.pack import Pack, Stamp, current_pack
from agenttester.i18n import _

_PAIRS_AT_ONCE = 12  # Between these, other callers get their turn and a cancelled call ends.
# One thread for all callers: the model takes a gigabyte, and uses every core by itself.
_MODEL_THREAD = ThreadPoolExecutor(1, "meaning")


class MeaningGrader:
    def __init__(self) -> None:
        self._pack = current_pack()
        if not self._pack.is_installed():
            raise RefusedError(
                _("The Meaning pack is not installed. Install it, or choose the Words grader.")
            )

    async def find(self, claims: Sequence[Claim]) -> list[Finding]:
        asked = [await asyncio.to_thread(inquiries, claim) for claim in claims]
        unique = {probe.pair for some in asked for inquiry in some for probe in inquiry.probes}
        pairs = sorted(unique, key=lambda pair: (len("".join(pair)), pair))
        odds: dict[Pair, Odds] = {}
        for start in range(0, len(pairs), _PAIRS_AT_ONCE):
            batch = pairs[start : start + _PAIRS_AT_ONCE]
            weighed = await asyncio.wrap_future(_MODEL_THREAD.submit(self._weigh, batch))
            odds.update(zip(batch, weighed, strict=True))
        return [conclude(some, odds) for some in asked]

    def _weigh(self, pairs: Sequence[Pair]) -> list[Odds]:
        model = _loaded(self._pack, self._pack.stamp())
        if model is None:
            raise RefusedError(
                _("The Meaning pack is damaged. Install it again, or choose the Words grader.")
            )
        return model(pairs)


def unload_model() -> None:
    """Lets go of the pack's files, which Windows will not delete or replace while in use."""
    _MODEL_THREAD.submit(_loaded.cache_clear).result()


@lru_cache(maxsize=1)
def _loaded(pack: Pack, _stamp: Stamp) -> Model | None:
    """Once for as long as the files stay the same. Damaged weights would load, and talk rubbish."""
    if not pack.is_intact():
        return None
    from agenttester.grading.meaning.entailment import Entailment

    return Entailment(pack).weigh
