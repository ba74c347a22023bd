"""An audit as JSON for scripts. Findings that were not reviewed are left out."""

from dataclasses import asdict
from typing import Any

from agenttester.domain.agents.agent import Price
from agenttester.domain.audits.audit import Audit, Observation, Spent
from agenttester.reports.labels.audit import journey_note
from agenttester.reports.run.as_json import cost_value

FORMAT = 1


def audit_summary(audit: Audit) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "id": str(audit.id),
        "status": audit.status.value,
        "completed": audit.completed,
        "partial": audit.partial,
        "launched": audit.launched,
        "reason": audit.reason or None,
        "agent": audit.agent.name,
        "model": audit.model.name,
        "started_at": audit.started_at.isoformat(timespec="seconds"),
        "spent": {
            "agent": _spent(audit.agent_spent, audit.agent.price),
            "model": _spent(audit.model_spent, audit.model.price),
        },
    }


def audit_json(audit: Audit) -> dict[str, Any]:
    plan = audit.plan
    return audit_summary(audit) | {
        "goal": plan.goal.text,
        "success_criteria": plan.goal.criteria,
        "misquoted": audit.misquoted,
        "history": asdict(plan.basis),
        "segments": [
            {
                "name": segment.name,
                "description": segment.description,
                "manner": segment.manner,
                "conversations": segment.support,
                "hypothesis": not segment.support,
            }
            for segment in plan.segments
            if segment.name
        ],
        "scenarios": [
            _scenario(audit, position)
            for position in range(len(plan.scenarios))
            if position not in plan.blank_scenarios
        ],
        "findings": [
            _cited(audit, position, each) | {"problem": each.text, "suggestion": each.suggestion}
            for position, each in audit.findings(problems=True)
        ],
        "successes": [
            _cited(audit, position, each) | {"what_worked": each.text}
            for position, each in audit.findings(problems=False)
        ],
    }


def _scenario(audit: Audit, position: int) -> dict[str, Any]:
    journey = audit.journeys[position]
    return asdict(audit.plan.scenarios[position]) | {
        "segment": audit.plan.segment_of(position).name,
        "ending": journey.ending.value,
        "stage": journey.claimed_stage.value if journey.complete else None,
        "reviewed": journey.reviewed,
        "reason": journey_note(journey) or None,
        "greeting": journey.greeting.text if journey.greeting else None,
        "memory": journey.first_memory and asdict(journey.first_memory),
        "turns": [
            {
                "said": turn.said,
                "reply": turn.reply.text if turn.reply else None,
                "memory": turn.memory and asdict(turn.memory),
            }
            for turn in journey.turns
        ],
    }


def _cited(audit: Audit, position: int, finding: Observation) -> dict[str, Any]:
    quote = audit.journeys[position].quote(finding)
    return {"scenario": position, "turn": finding.turn, "quote": quote}


def _spent(spent: Spent, price: Price) -> dict[str, Any]:
    return {"calls": spent.calls, "cost": cost_value(spent.cost, price)}
