"""One buyer's conversation with the agent, and then its analysis."""

from dataclasses import replace
from functools import partial

from agenttester.clients.connector import Conversation
from agenttester.clients.models.session import ModelSession
from agenttester.domain.agents.asking import NoAnswerError
from agenttester.domain.agents.reply import CallError, EventType, Failure, Reply
from agenttester.domain.audits.audit import (
    Analysis,
    Ending,
    Journey,
    JourneyTurn,
    Memory,
    VisibleReply,
)
from agenttester.domain.audits.plan import MOST_MESSAGES
from agenttester.engine.audit.analyst import propose
from agenttester.engine.audit.buyer import next_move
from agenttester.engine.audit.material import Material
from agenttester.engine.audit.review import review
from agenttester.engine.audit.state import AuditCallRecorder, AuditState
from agenttester.engine.calls.budget import Reservation
from agenttester.engine.calls.model_access import PaidModel
from agenttester.engine.calls.paid_call import pay
from agenttester.engine.run.buttons import press


def heard_in(reply: Reply) -> VisibleReply:
    buttons = tuple(button.name for button in reply.events_of(EventType.BUTTON))
    return VisibleReply(text=reply.text, buttons=buttons, handed_off=reply.handed_off)


class JourneyWork:
    """Plays and analyses one journey. Its methods raise NotSentError when the audit is halted."""

    def __init__(self, state: AuditState, model: ModelSession, position: int) -> None:
        self._state, self._model, self._position = state, model, position
        self._change = partial(state.change, position)

    @property
    def journey(self) -> Journey:
        return self._state.audit.journeys[self._position]

    async def talk(self, chat: Conversation, reservation: Reservation, public: Material) -> None:
        try:
            async with self._state.agent.concurrency_slot():
                last = await chat.open()
            if last:
                self._change(greeting=heard_in(last))
            while await self._choose_move(public):
                last = await self._say(chat, reservation, last)
                if self.journey.ending is not Ending.UNDER_WAY:
                    return
        except CallError as error:
            self._change(ending=Ending.ERROR, reason=error.failure.message)
        except NoAnswerError as error:
            self._change(ending=Ending.INVALID, reason=str(error))

    async def analyse(self, material: Material, language: str) -> None:
        plan = self._state.audit.plan
        goal, scenario = plan.goal, plan.scenarios[self._position]
        facts = material.about(scenario.topic, self.journey.turns)
        try:
            if self.journey.analysis is Analysis.NOT_BEGUN:
                model = self._paid_model(analysis=Analysis.PROPOSING)
                self._save(await propose(model, goal, scenario, self.journey, facts, language))
            if self.journey.analysis is Analysis.PROPOSED:
                model = self._paid_model(analysis=Analysis.REVIEWING)
                self._save(await review(model, goal, self.journey, facts, language))
        except NoAnswerError as error:
            if not self.journey.awaits_analysis:  # Or else it was not asked, and still can be.
                self._change(analysis=Analysis.FAILED, reason=str(error))

    def _save(self, journey: Journey) -> None:
        self._state.save(self._state.audit.with_journey(self._position, journey))

    def _paid_model(self, **pending: object) -> PaidModel:
        return self._state.paid_model(self._model, self._position, **pending)

    async def _choose_move(self, public: Material) -> bool:
        """Ask the model for the buyer's next move, and return whether that is a message to send."""
        journey, turns = self.journey, self.journey.turns
        move = await next_move(
            self._paid_model(ending=Ending.UNDER_WAY),
            self._state.audit.plan.persona(self._position),
            public,
            journey.memories[-1] if journey.memories else Memory(),
            journey.greeting,
            turns,
        )
        going_on = Ending.UNDER_WAY if len(turns) < MOST_MESSAGES else Ending.TURN_LIMIT
        self._change(
            ending=move.ending or going_on,
            unsent=move.message,
            first_memory=journey.first_memory if turns else move.memory,
            turns=(*turns[:-1], replace(turns[-1], memory=move.memory)) if turns else (),
        )
        return self.journey.ending is Ending.UNDER_WAY

    async def _say(self, chat: Conversation, reservation: Reservation, last: Reply | None) -> Reply:
        """Send the buyer's message and store the reply. Raise CallError if the call fails."""
        state, earlier, said = self._state, self.journey.turns, self.journey.unsent
        agent, payload = state.audit.agent, press(said, last) if last else None
        turn = JourneyTurn(said=said, pressed=isinstance(payload, str))
        so_far = (t.said + (t.reply.text if t.reply else "") for t in earlier)
        pending = {"turns": (*earlier, turn), "unsent": ""}
        call = await pay(
            state.agent,
            "".join((agent.instructions, *so_far, said)),
            partial(chat.send, payload if isinstance(payload, str) else said),
            AuditCallRecorder(state, state.agent, self._position, pending),
            reservation,
        )
        if isinstance(reply := call.answer, Failure):
            raise CallError(reply)
        self._change(turns=(*earlier, replace(turn, reply=heard_in(reply))))
        state.require_same_agent(reply)
        if reply.events_of(EventType.FLOW_ERROR) and not agent.abort.has_error_flow:
            self._change(ending=Ending.FLOW_ABORTED)
        return reply
