"""An audit as JSON for scripts. Findings that were not reviewed are left out."""

from dataclasses import asdict
from typing import Any

from agenttester.analysis.audits.findings import audit_findings, audit_successes
from agenttester.analysis.audits.quotes import plain_quote
from agenttester.domain.agents.agent import Price
from agenttester.domain.audits.audit import Audit, Journey, Observation, Score, Spent
from agenttester.domain.findings.finding import Finding
from agenttester.reports.labels.audit import is_scored, journey_note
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
        "summary": audit.summary or None,
        "analysed": audit.analysed_count,
        "problems": [
            _grouped(each) | {"severity": each.severity.value, "fix": each.fix}
            for each in audit_findings(audit)
        ],
        "strengths": [_grouped(each) for each in audit_successes(audit)],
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
            _cited(audit, position, each)
            | {"problem": each.text, "suggestion": each.suggestion}
            | {"severity": each.severity.value, "fact": each.fact or None}
            for position, each in audit.findings(problems=True)
        ],
        "successes": [
            _cited(audit, position, each) | {"what_worked": each.text}
            for position, each in audit.findings(problems=False)
        ],
    }


def _scenario(audit: Audit, position: int) -> dict[str, Any]:
    journey = audit.journeys[position]
    scored = is_scored(journey)
    return asdict(audit.plan.scenarios[position]) | {
        "segment": audit.plan.segment_of(position).name,
        "ending": journey.ending.value,
        "stage": journey.claimed_stage.value if journey.complete else None,
        "next_step": _score(journey, journey.next_step) if scored else None,
        "scores": [
            {"criterion": text} | _score(journey, journey.score(n))
            for n, text in enumerate(audit.plan.goal.criteria)
            if scored
        ],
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


def _score(journey: Journey, score: Score) -> dict[str, Any]:
    cited = score.evidence
    return {
        "met": score.met.value,
        "reason": score.reason or None,
        "turn": cited and cited.turn,
        "by": cited and ("buyer" if cited.by_buyer else "agent"),
        "quote": cited and plain_quote(journey, cited),
    }


def _grouped(finding: Finding) -> dict[str, Any]:
    return {
        "id": finding.id,
        "title": finding.title,
        "text": finding.text,
        "quote": finding.quote,
        "scenarios": [each.position for each in finding.occurrences],
    }


def _cited(audit: Audit, position: int, finding: Observation) -> dict[str, Any]:
    quote = audit.journeys[position].quote(finding)
    return {"scenario": position, "turn": finding.turn, "quote": quote}


def _spent(spent: Spent, price: Price) -> dict[str, Any]:
    return {"calls": spent.calls, "cost": cost_value(spent.cost, price)}
