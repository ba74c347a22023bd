"""Variables on an agent's page and for one run, and names that are not defined."""

from PySide6.QtWidgets import QLineEdit

from agenttester.domain.variables import Variable


def test_variables_of_an_agent_a_run_and_an_undefined_name(connected, server, system_keyring):
    user = connected
    user.goes_to("Staging")
    user.opens_tab("Variables")
    user.types("Variable name", "user\tanna\r\npassword\tZq7xPw\r\nold\t1\r\n")
    user.clicks("Remove variable", nth=2)
    (agent,) = user.hub.overview.agents.values()
    assert [(v.name, v.value, v.secret) for v in agent.variables] == [
        ("user", "anna", False),
        ("password", "", True),
    ]
    assert list(system_keyring.entries.values()) == ["Zq7xPw"]
    field = user.finds("Variable value", nth=1)
    assert (field.text(), field.echoMode()) == ("", QLineEdit.EchoMode.Password)
    assert user.unnamed_controls() == []

    user.types("Variable name", "user", nth=2)
    assert "Two variables are named “user”" in user.reads("Problem")
    user.types("Variable name", "", nth=2)

    user.goes_to("Quick questions")
    user.pastes("{{user}} {{password}} {{usr}} {{city}}")
    user.picks("Other ways to run", "Run with other variables")
    user.types("Variable value", "ben")
    user.types("Variable name", "citty", nth=2)
    user.types("Variable value", "Bonn", nth=2)
    user.clicks("Run")
    assert "changes nothing. Did you mean {{city}}?" in user.sees()
    user.clicks("Remove variable", nth=2)
    user.clicks("Run")
    assert "Did you mean {{user}}?" in user.reads("Note")
    assert server.requests == []
    user.types("Variable value", "Berlin", nth=1)
    user.clicks("Run")
    user.waits_for_run()
    assert server.requests[0].message == "ben Zq7xPw {{usr}} Berlin"
    assert user.reads("Variables of this run") == (
        "Variables: user = ben · city = Berlin · password = [hidden]"
    )
    (suite,) = user.hub.overview.suites.values()
    assert suite.variables == (Variable("city", "Berlin"),)

    user.goes_to("Try it")
    user.types("Your message", "{{user}} {{password}} Zq7xPw", leave=False)
    user.clicks("Send")
    (chat,) = user.hub.chats
    user.waits_until(lambda: chat.chat.turns and not chat.busy)
    assert server.requests[1].message == "anna Zq7xPw Zq7xPw"
    (turn,) = chat.chat.turns
    assert turn.said == "anna {{password}} {{password}}"
    assert "Zq7x" not in repr(chat.chat)
