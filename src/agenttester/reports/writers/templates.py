"""Fills the templates of HTML and Word files. Every text is escaped and made printable."""

from base64 import b64encode
from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from agenttester.formats.printable import visible
from agenttester.paths import resource
from agenttester.reports.document import FILLS
from agenttester.reports.writers.fitting import fitted


def filled(template: str, **values: object) -> str:
    return _templates().get_template(template).render(values)


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=FileSystemLoader(resource("reports")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=_finalised,
    )
    templates.globals["fills"] = FILLS
    templates.filters["kind"] = lambda block: type(block).__name__
    templates.filters["fitted"] = fitted
    templates.filters["percent"] = lambda share: f"{100 * share:.1f}%"
    templates.filters["base64"] = lambda content: b64encode(content).decode()
    return templates


def _finalised(value: object) -> object:
    return visible(value) if isinstance(value, str) and not isinstance(value, Markup) else value
