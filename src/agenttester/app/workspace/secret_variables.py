"""Puts the values of secret variables into the keyring, and finds them again for a run."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace

from agenttester.app.workspace.workspace import Workspace
from agenttester.domain.variables import Variable, environment_name, with_local_secrets
from agenttester.i18n import _
from agenttester.store import secrets


def kept(
    workspace: Workspace, variables: Iterable[Variable], before: Iterable[Variable] = ()
) -> tuple[Variable, ...]:
    """Move typed secrets to the keyring, and return the variables to store in place of `before`."""
    stored = tuple(
        replace(each, entry=secrets.keep(each.typed), typed="") if each.typed else each
        for each in variables
    )
    release(workspace, (*before, *stored))
    return stored


def release(workspace: Workspace, variables: Iterable[Variable]) -> None:
    """Have these secrets leave the keyring when the workspace closes, if nothing uses them then."""
    workspace.touched_secrets |= {each.entry for each in variables if each.entry}


def from_file(
    workspace: Workspace, incoming: Iterable[Variable], present: Sequence[Variable] = ()
) -> tuple[Variable, ...]:
    """Return a file's variables as they are to be stored, with this computer's secrets."""
    return kept(workspace, with_local_secrets(incoming, present), present)


def will_be_missing(variable: Variable) -> bool:
    """Return whether the next start of the program can find a secret only by `environment_name`."""
    is_kept = variable.entry and not secrets.is_only_in_memory(variable.entry)
    return variable.secret and not (variable.env or is_kept)


def not_kept_warnings(variables: Iterable[Variable]) -> list[str]:
    text = _(
        "The secret variable “{name}” is not in this computer's keyring. Set the environment "
        "variable {variable} for each run."
    )
    missing = filter(will_be_missing, variables)
    return [text.format(name=v.name, variable=environment_name(v.name)) for v in missing]


def value_of(variable: Variable) -> str:
    """Return a secret's value, or nothing if it is missing. This may block on the keyring."""
    if variable.env:
        return os.environ.get(variable.env, "").strip("\r\n")
    own = variable.typed or (variable.entry and secrets.fetch(variable.entry))
    return own or os.environ.get(environment_name(variable.name), "").strip("\r\n")
