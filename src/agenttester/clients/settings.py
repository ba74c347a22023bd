"""What the settings of every kind of agent have in common."""

from abc import abstractmethod
from collections.abc import Mapping

import httpx
from pydantic import BaseModel, ConfigDict

from agenttester.clients.channel import Channel
from agenttester.clients.connector import Conversation
from agenttester.clients.placeholders import PLACEHOLDER, fill_url, names_in
from agenttester.domain.agent import Agent
from agenttester.domain.errors import RefusedError
from agenttester.i18n import _


class Settings(BaseModel):
    """The window builds its form from the fields, so each has a title and a default."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", str_strip_whitespace=True, allow_inf_nan=False
    )

    url: str = ""

    @abstractmethod
    def check(self) -> None:
        """Raise RefusedError for what cannot work, never quoting a value: it may hold a key."""

    @abstractmethod
    def start(self, channel: Channel, agent: Agent, secrets: Mapping[str, str]) -> Conversation:
        """A fresh conversation. `secrets` is keyed by placeholder, as in "secret:key"."""

    @classmethod
    def title_of(cls, field: str) -> str:
        return _(cls.model_fields[field].title or field)

    def require(self, *fields: str) -> None:
        for field in fields:
            if not getattr(self, field):
                raise RefusedError(_("Fill in “{field}”.").format(field=self.title_of(field)))

    def check_url(self) -> None:
        self.require("url")
        # A conversation stays with one server, whatever is said in it.
        server = "/".join(self.url.partition("?")[0].split("/")[:3])
        try:
            valid = not names_in(server) & {"message", "conversation"}
            server_url(PLACEHOLDER.sub("1", self.url), {})
        except httpx.InvalidURL:
            valid = False
        if not valid:
            raise RefusedError(
                _(
                    "“{field}” is not a valid web address. It begins with https:// or http://, "
                    "followed by the server's name."
                ).format(field=self.title_of("url"))
            )


def server_url(template: str, secrets: Mapping[str, str]) -> httpx.URL:
    """The address without anything of a conversation in it. Raises httpx.InvalidURL."""
    try:
        url = httpx.URL(fill_url(template, {**secrets, "message": "", "conversation": ""}))
        named = url.host and "%" not in url.host
    except ValueError as error:  # A host name that is not valid in its international form.
        raise httpx.InvalidURL("host") from error
    if url.scheme not in ("http", "https") or not named or not 0 <= (url.port or 0) < 65536:
        raise httpx.InvalidURL("scheme, host or port")
    return url
