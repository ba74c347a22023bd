"""A scripted model that plans an audit, plays its buyers and analyses them, and a shop to audit."""

import json
import threading

from tests.support.fake_agent import Response

PRICE = "Prices are secret, so I cannot tell you."
DELIVERY = "We deliver within 14 days."
PROBLEM = "The agent refuses to name a price."
SUMMARY = "Buyers learn when the shirts come, but leave without a price."
STAGES = (
    "audit_goal",
    "audience_segments",
    "buyer_scenarios",
    "buyer_turn",
    "audit_findings",
    "audit_review",
    "audit_conclusion",
)


def shop(request):
    return f"Hello! {PRICE}" if "cost" in request.message else DELIVERY


def stage_of(request):
    return request.json["response_format"]["json_schema"]["name"]


def asked(server, *stages):
    return [request for request in server.requests if stage_of(request) in stages]


def finding(turn=1, quote=PRICE, problem=PROBLEM):
    return {"turn": turn, "quote": quote, "problem": problem, "suggestion": "Give a price range."}


class Thinker:
    """Each keyword replaces the answer for a schema: with a value, or a function of the data."""

    def __init__(self, **answers):
        self._answers = answers

    def __call__(self, request):
        answer = self._answers.get(name := stage_of(request), getattr(self, name))
        answer = answer(json.loads(request.message)) if callable(answer) else answer
        return answer if isinstance(answer, str | Response) else json.dumps(answer)

    def audit_goal(self, data):
        return {"goal": f"An order. {data['instructions']}", "success_criteria": ["Names a price"]}

    def audience_segments(self, data):
        names = ("Club organisers", "Small brands", "Event agencies")
        group = {"description": "Want printed shirts", "manner": "English, brief"}
        return {"segments": [group | {"name": n, "conversations": [1, 99]} for n in names]}

    def buyer_scenarios(self, data):
        person = {"constraints": "Budget of $500", "decision_criteria": "A clear price"}
        name, numbers = data["group"]["name"], range(data["count"])
        return {"scenarios": [person | {"situation": f"{name} need {n}0 shirts"} for n in numbers]}

    def buyer_turn(self, data):
        turns, situation = data["conversation"], data["situation"]
        memory = {
            "claims_seen": [turn["chatbot"] for turn in turns],
            "concerns_left": ["the price"] if turns else ["the deadline"],
            "readiness": "Curious",
            "stage": "comparing" if turns else "exploring",
        }
        if len(turns) < 2:
            question = "What does it cost?" if turns else "When do you deliver?"
            return memory | {"action": "say", "message": f"{situation}. {question}"}
        refused = PRICE in turns[-1]["chatbot"]
        return memory | {
            "action": "leave" if refused else "next_step",
            "message": "That decides it.",
        }

    def audit_findings(self, data):
        success = {"turn": 0, "quote": "within 14 days", "what_worked": "A clear delivery time."}
        first, named = (data["conversation"][n]["chatbot"] for n in (0, -1))
        score = {"turn": len(data["conversation"]) - 1, "quote": named, "reason": "So it says."}
        score["verdict"] = "not_met" if PRICE in named else "met"
        return {
            "problems": [finding()] if PRICE in named else [],
            "successes": [success] if success["quote"] in first else [],
            "scores": [score | {"criterion": 1}],
            "next_step": score,
        }

    def audit_review(self, data):
        return {
            name: {"reasoning": "So it is.", "verdict": "supported"} for name in data["findings"]
        }

    def audit_conclusion(self, data):
        def groups(observed):
            texts = dict.fromkeys(each["observation"] for each in observed.values())
            return [
                {"ids": [n for n in observed if observed[n]["observation"] == text], "title": text}
                for text in texts
            ]

        earlier = {text: name for name, text in data["earlier_findings"].items()}
        return {
            "problems": [
                group | {"same_as": earlier.get(group["title"], "")}
                for group in groups(data["observed_problems"])
            ],
            "strengths": groups(data["observed_successes"]),
            "summary": SUMMARY,
        }


class Holding:
    """Keeps back the answers to the requests that `when` picks, until it is released."""

    def __init__(self, server, when):
        self.reached, self._released = threading.Event(), threading.Event()
        handler = server.handler

        def held(request):
            if not self._released.is_set() and when(request):
                self.reached.set()
                while not (self._released.wait(0.01) or server.closing.is_set()):
                    pass
            return handler(request)

        server.handler = held

    def release(self):
        self._released.set()
