"""What `agent add` and `model add` share: their flags, and how these become settings."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, fields, is_dataclass, replace
from inspect import Parameter, Signature, signature
from typing import Annotated, Any, TypeVar, cast

from agenttester.app.agents.credentials import secrets_lost_at_exit, variable_for
from agenttester.cli.options import option, switch
from agenttester.cli.output import tell
from agenttester.clients.registry import with_kind_defaults
from agenttester.clients.settings import EndpointSettings
from agenttester.clients.validation import ConnectorKind
from agenttester.domain.agents.agent import Agent, Endpoint
from agenttester.domain.errors import RefusedError
from agenttester.i18n import _

E = TypeVar("E", bound=Endpoint)
_FLAG_NAMES = {"headers": "header"}


Url = Annotated[str | None, option("--url", "URL", _("The base URL or the full address."))]
ModelName = Annotated[str | None, option("--model", "NAME", _("The model to ask for."))]
KeyEnv = Annotated[
    str | None, option("--key-env", "VAR", _("The environment variable that holds the API key."))
]
Temperature = Annotated[float | None, option("--temperature", "X", _("The model's temperature."))]
MaxTokens = Annotated[
    int | None, option("--max-tokens", "N", _("The most tokens that a reply may have."))
]
Stream = Annotated[bool | None, switch("--stream/--no-stream", _("Stream the reply."))]
Others = Annotated[
    list[str] | None,
    option("--set", "NAME=VALUE", _("Any other setting of the kind. Can be repeated.")),
]
Timeout = Annotated[
    float | None, option("--timeout", "SECONDS", _("How long to wait for an answer."))
]
Retries = Annotated[
    int | None,
    option("--retries", "N", _("How often to offer a message that was not taken."), min=0),
]
Replacing = Annotated[
    bool,
    switch("--replace", _("Change the one of this name. What is not given stays as it is.")),
]


@dataclass(frozen=True, slots=True)
class PriceFlags:
    per_call: Annotated[
        float | None, option("--price-per-call", "X", _("The price of one call."))
    ] = None
    per_million_input: Annotated[
        float | None,
        option("--price-per-million-input", "X", _("The price of a million input tokens.")),
    ] = None
    per_million_output: Annotated[
        float | None,
        option("--price-per-million-output", "X", _("The price of a million output tokens.")),
    ] = None

    def applied_to(self, endpoint: E) -> E:
        return replace(endpoint, price=replace(endpoint.price, **given(**asdict(self))))


def with_flag_groups(command: Callable[..., None]) -> Callable[..., None]:
    """Show Typer the fields of each dataclass parameter as flags, which it cannot do itself."""
    groups: dict[str, Any] = {}
    flags: list[Parameter] = []
    for name, parameter in signature(command).parameters.items():
        if is_dataclass(parameter.annotation):
            groups[name] = parameter.annotation
            flags += signature(groups[name]).parameters.values()
        else:
            flags.append(parameter)

    def run(**values: Any) -> None:
        for name, group in groups.items():
            values[name] = group(*(values.pop(field.name) for field in fields(group)))
        command(**values)

    run.__signature__ = Signature([f.replace(kind=f.KEYWORD_ONLY) for f in flags])  # type: ignore[attr-defined]
    run.__annotations__ = {flag.name: flag.annotation for flag in flags}
    return run


def given(**flags: object) -> dict[str, Any]:
    """Return the flags that the user gave, which are those that are not None."""
    return {name: value for name, value in flags.items() if value is not None}


def with_settings(
    start: E,
    kind: str | None,
    kinds: Mapping[str, ConnectorKind[EndpointSettings]],
    flags: Mapping[str, object],
    assignments: Sequence[str] | None,
) -> E:
    """Return the endpoint with the kind, the flags and the `--set` assignments applied.

    Changing the kind drops the old settings. `NAME=` puts a setting back to its default.
    """
    kind = kind or start.kind
    if kind not in kinds:
        raise RefusedError(
            _("Give --kind as one of these: {choices}.").format(choices=", ".join(kinds))
        )
    known = kinds[kind].settings.model_fields
    if isinstance(start, Agent) and kind != start.kind:
        start = cast(E, with_kind_defaults(start, kind))
    if foreign := [_FLAG_NAMES.get(field, field) for field in flags if field not in known]:
        raise RefusedError(
            _("The kind “{kind}” does not take {flag}. Leave it out.").format(
                kind=kind, flag="--" + foreign[0].replace("_", "-")
            )
        )
    settings = {**(start.settings if kind == start.kind else {}), **flags}
    for assignment in assignments or ():
        field, equals, value = assignment.partition("=")
        field = field.strip().replace("-", "_")
        if not equals or field not in known:
            # What was typed is not quoted, since it may be a key.
            raise RefusedError(
                _("Write --set as NAME=VALUE, with one of these names: {names}.").format(
                    names=", ".join(known)
                )
            )
        if value:
            settings[field] = value
        else:
            settings.pop(field, None)
    return replace(start, kind=kind, settings=settings)


def warn_of_lost_secrets(endpoint: Endpoint) -> None:
    for secret in secrets_lost_at_exit(endpoint):
        variable = variable_for(endpoint, secret)
        tell(
            _(
                "This computer has no keyring, so the secret “{secret}” was not kept. Put it in "
                "the environment variable {variable} for each run, or write {placeholder} in its "
                "place to name a variable of your own."
            ).format(secret=secret, variable=variable, placeholder="{{env:VAR}}")
        )
