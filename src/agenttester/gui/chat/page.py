"""The Try it page. Its chats belong to the hub, so that they outlast a visit."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial
from threading import Event

from PySide6.QtWidgets import QMenu, QStackedWidget

from agenttester.app.agents.chats import earlier_chats, start_chat
from agenttester.app.agents.live_agents import UnconfirmedChatError, live_warning
from agenttester.app.suites.case_from_chat import save_as_case
from agenttester.app.suites.suites import default_suite_name, has_default_suite
from agenttester.domain.agents.agent import Agent
from agenttester.domain.agents.chat import Chat
from agenttester.domain.errors import RefusedError
from agenttester.domain.runs.result import Turn
from agenttester.domain.suites.case import MAX_MESSAGE_CHARACTERS, Case, Suite
from agenttester.domain.text import one_line
from agenttester.domain.tone import Tone
from agenttester.engine.chat import LiveChat
from agenttester.gui.agent.connecting import connect_agent
from agenttester.gui.chat.view import ChatState, ChatView
from agenttester.gui.hub import Hub
from agenttester.gui.page import Page, back_button
from agenttester.gui.routes import TryItRoute
from agenttester.gui.widgets import build
from agenttester.gui.widgets.build import STRETCH, button, column, label, offer, row
from agenttester.gui.widgets.choice import Choice
from agenttester.gui.widgets.messages import Banner, empty_page
from agenttester.gui.widgets.text import Field
from agenttester.gui.wording import agent_options, moment
from agenttester.i18n import _, ngettext
from agenttester.reports.labels.common import dotted

_POLL_MS = 50


class TryItPage(Page[TryItRoute]):
    def __init__(self, hub: Hub, route: TryItRoute) -> None:
        super().__init__(hub, route)
        self._next_messages = list(route.messages)
        self._earlier: list[Chat] = []
        self._opened_chat: Chat | None = None  # An earlier chat that the user is reading.
        self._starting = False
        self._agents = [Choice(name, max_width=220) for name in (_("Agent"), _("Second agent"))]
        views = {True: _("Owner's view"), False: _("Customer's view")}
        self._view = Choice(_("View"), views.items())
        self._suite = Choice(_("Suite for new cases"), max_width=220)
        self._warning = Banner(_("Warning"))
        self._sides = [ChatView(partial(self._say_to, side), self._save) for side in (0, 1)]
        self._field = Field(_("Your message"), example=_("Write as a customer would"), most_lines=6)
        self._send = button(_("Send"), self._submit, "primary")
        self._abandon = button(_("Stop waiting"), self._stop_waiting)
        self._stack = QStackedWidget()
        self._field.entered.connect(self._submit)
        for choice in self._agents:
            choice.activated.connect(self._start_over)
        build.timer(self, _POLL_MS, self._show).start()
        self.setFocusProxy(self._field)
        self._arrange()
        self._offer_choices()
        self._suite.choose(route.suite_id)
        if route.agent_id or route.messages:
            self._agents[0].choose(route.agent_id)
            self._start_over()
        for choice, chat in zip(self._agents, hub.chats, strict=False):
            choice.choose(chat.chat.agent_id)
        self._fill_in_next_message()

    def refresh(self) -> None:
        self._offer_choices()
        self._warning.say(" ".join(filter(None, map(live_warning, self._chosen()))), Tone.WARN)
        self.read(partial(earlier_chats, self.hub.workspace), partial(setattr, self, "_earlier"))
        self._show()

    def _arrange(self) -> None:
        hub = self.hub
        tools = (
            self._view,
            button(_("New chat"), self._start_over),
            build.menu_button(_("Earlier ▾"), self._fill_earlier),
        )
        head = column(
            row(back_button(self.hub), label(_("Try it"), "title"), *self._agents, STRETCH, *tools),
            self._warning,
        )
        greet = button(
            _("Let the agent speak first"), lambda: self._send_to_all(lambda c: c.open())
        )
        intro = _(
            "Talk to your agent as a customer would. A good exchange becomes a case in one click."
        )
        self._stack.addWidget(empty_page(_("Say something"), intro, greet))
        self._stack.addWidget(build.halves(self._sides[0], self._sides[1]))
        connect = button(_("Connect an agent"), partial(connect_agent, hub, self), "primary")
        self._stack.addWidget(empty_page(_("No agent yet"), intro, connect))
        target = row(STRETCH, label(_("New cases go to"), tone=Tone.MUTED), self._suite)
        foot = column(row(self._field, self._abandon, self._send), target, margins=(24, 12, 24, 12))
        body = column(self._stack, build.rule(), foot, spacing=0)
        body.setStretch(0, 1)
        build.page_layout(self, head, build.panel(body))

    def _offer_choices(self) -> None:
        overview = self.hub.overview
        agents = agent_options(overview)
        self._agents[0].offer(agents)
        self._agents[1].offer([(None, _("Beside: no second agent")), *agents])
        default = (
            [] if has_default_suite(overview.suites.values()) else [(None, default_suite_name())]
        )
        self._suite.offer([*default, *((s.id, s.name) for s in overview.suites.values())])

    def _chosen(self) -> list[Agent]:
        agents = self.hub.overview.agents
        return [agents[choice.value] for choice in self._agents if choice.value in agents]

    def _show(self) -> None:
        chats, currency = self.hub.chats, self.hub.overview.settings.currency
        state = partial(ChatState, as_owner=self._view.value, currency=currency)
        shown = (
            [(state(chat=self._opened_chat), "")]
            if self._opened_chat
            else [
                (state(busy=c.busy, chat=c.chat, is_open=True, note=c.note), c.text_so_far)
                for c in chats
            ]
        )
        for number, side in enumerate(self._sides):
            side.setVisible(number < len(shown))
            if number < len(shown):
                side.show_chat(*shown[number])
        busy, has_agent = any(chat.busy for chat in chats), self._agents[0].count() > 0
        self._stack.setCurrentIndex(1 if shown else 0 if has_agent else 2)
        self._abandon.setVisible(busy)
        self._send.setEnabled(has_agent and not (busy or self._starting))

    def _submit(self) -> None:
        text = self._field.text().strip()
        if len(text) > MAX_MESSAGE_CHARACTERS:
            limit = _("A message can have at most {limit} characters.")
            self.hub.tell(limit.format(limit=MAX_MESSAGE_CHARACTERS), Tone.WARN)
        elif text:
            self._send_to_all(lambda chat: chat.say(text), self._fill_in_next_message)

    def _fill_in_next_message(self) -> None:
        self._field.setPlainText("")
        self._field.insertPlainText(self._next_messages.pop(0) if self._next_messages else "")

    def _say_to(self, side: int, text: str) -> None:
        """Send a message to one chat only, for a button that its agent offered."""
        self.hub.chats[side].say(text)

    def _send_to_all(
        self, action: Callable[[LiveChat], None], done: Callable[[], None] | None = None
    ) -> None:
        """Apply `action` to every open chat, starting the chats first if there are none."""
        hub, agents = self.hub, self._chosen()
        if self._starting or not agents or any(chat.busy for chat in hub.chats):
            return

        suite = hub.overview.suites.get(self._suite.value)

        def begin() -> list[LiveChat]:
            with ExitStack() as begun:
                chats = []
                for agent in agents:
                    chats.append(start_chat(hub.workspace, hub.runner.reachable(agent), suite))
                    begun.callback(chats[-1].close)
                begun.pop_all()
            return chats

        def go_on(chats: list[LiveChat]) -> None:
            hub.chats = chats
            for chat in chats:
                action(chat)
            if build.is_present(self):
                self._starting, self._opened_chat = False, None
                self._show()
                if done:
                    done()

        def refused(error: RefusedError) -> None:
            self._starting = False
            if isinstance(error, UnconfirmedChatError) and build.is_present(self):
                hub.chat_unconfirmed.emit(error.agent_id, partial(self._send_to_all, action, done))
            else:
                hub.tell_error(error)

        if hub.chats:
            go_on(hub.chats)
        else:
            self._starting = True
            hub.background.do(begin, go_on, refused)

    def _stop_waiting(self) -> None:
        for chat in self.hub.chats:
            chat.abandon()

    def _start_over(self) -> None:
        hub, self._opened_chat = self.hub, None
        ended, hub.chats = hub.chats, []
        for chat in ended:
            hub.in_own_thread(partial(_close_when_answered, chat), lambda __: None, hub.tell_error)
        self.refresh()
        self._field.setFocus()

    def _fill_earlier(self, menu: QMenu) -> None:
        def read(chat: Chat) -> None:
            self._opened_chat = chat

        for chat in self._earlier:
            first = one_line(chat.turns[0].said, 40)
            offer(
                menu,
                dotted(moment(chat.started_at), first, chat.agent_name),
                partial(read, chat),
            )
        if not self._earlier:
            offer(menu, _("No earlier chats"), self.refresh, enabled=False)

    def _save(self, turns: Sequence[Turn]) -> None:
        hub = self.hub

        def saved(both: tuple[Suite, Case]) -> None:
            n = sum(len(step.checks) for step in both[1].steps)
            text = ngettext(
                "Saved to “{suite}” with {n} proposed check. Look over it there.",
                "Saved to “{suite}” with {n} proposed checks. Look over them there.",
                n,
            )
            hub.tell(text.format(suite=both[0].name, n=n), undoable=True)

        hub.edit(partial(save_as_case, hub.workspace, self._suite.value, turns), saved)


def _close_when_answered(chat: LiveChat, cancelled: Event) -> None:
    """Wait for the pending answer before closing, since it is paid for and should be stored."""
    while chat.busy and not cancelled.wait(_POLL_MS / 1000):
        pass
    chat.close()
