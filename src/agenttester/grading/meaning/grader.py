"""Decides whether an answer has a key point, in whatever words."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache

from agenttester.domain.errors import RefusedError
from agenttester.grading.finding import Claim, Finding
from agenttester.grading.meaning.odds import Model
from agenttester.grading.meaning.pack import Pack, current_pack
from agenttester.grading.meaning.reading import read_claims
from agenttester.i18n import _

_CLAIMS_AT_ONCE = 8  # A cancelled call ends after the claims under way.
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
        loop = asyncio.get_running_loop()
        findings: list[Finding] = []
        for start in range(0, len(claims), _CLAIMS_AT_ONCE):
            some = claims[start : start + _CLAIMS_AT_ONCE]
            findings += await loop.run_in_executor(_MODEL_THREAD, self._find, some)
        return findings

    def _find(self, claims: Sequence[Claim]) -> list[Finding]:
        return read_claims(claims, lambda pairs: _loaded(self._pack)(pairs) if pairs else [])


def unload_model() -> None:
    """Lets go of the pack's files, which Windows will not delete or replace while in use."""
    _loaded.cache_clear()


@lru_cache(maxsize=1)
def _loaded(pack: Pack) -> Model:
    from agenttester.grading.meaning.entailment import Entailment

    return Entailment(pack).weigh
