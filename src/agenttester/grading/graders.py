"""The three graders of key points. Each is imported when it is first used."""

from agenttester.domain.asking import ModelAccess
from agenttester.domain.case import GraderName
from agenttester.domain.errors import RefusedError
from agenttester.grading.finding import Grader
from agenttester.i18n import N_, _

GRADER_TITLES = {
    GraderName.WORDS: N_("Words"),
    GraderName.MEANING: N_("Meaning"),
    GraderName.JUDGE: N_("Judge"),
}


def grader_named(name: GraderName, model: ModelAccess | None = None) -> Grader:
    require_grader(name, has_model=model is not None)
    if name is GraderName.JUDGE and model:
        from agenttester.grading.judge_grader import JudgeGrader

        return JudgeGrader(model)
    if name is GraderName.MEANING:
        from agenttester.grading.meaning.grader import MeaningGrader

        return MeaningGrader()
    from agenttester.grading.words.grader import WordsGrader

    return WordsGrader()


def require_grader(name: GraderName, *, has_model: bool) -> None:
    """Refuses a grader that lacks its pack or its model."""
    if name is GraderName.JUDGE and not has_model:
        raise RefusedError(_("The Judge grader needs a model. Add one, or choose another grader."))
    if name is GraderName.MEANING:
        from agenttester.grading.meaning.grader import MeaningGrader

        MeaningGrader()
