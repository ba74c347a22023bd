"""The vendors' SDKs read our fakes with strict validation, which shows that these are faithful."""

import pytest

from tests.clients.talking import ask
from tests.support.fake_agent import FakeAgent, Response
from tests.support.platforms import ERROR_WORDS, KEY, anthropic, azure, openai, responses

pytestmark = pytest.mark.peers
ASKED = [{"role": "user", "content": "Привет"}]
ANSWER = "You said: Привет"
STRICT = {"api_key": KEY, "max_retries": 0, "_strict_response_validation": True}


@pytest.fixture
def server():
    with FakeAgent() as server:
        yield server


@pytest.fixture
def gpt(server):
    from openai import OpenAI

    with OpenAI(base_url=f"{server.url}/v1", **STRICT) as client:
        yield client


@pytest.fixture
def claude(server):
    from anthropic import Anthropic

    with Anthropic(base_url=server.url, **STRICT) as client:
        yield client


def test_chat_completions(server, gpt):
    call = {
        "index": 0,
        "id": "c1",
        "type": "function",
        "function": {"name": "f", "arguments": "{}"},
    }
    server.handler = openai.Fake(tool_calls=[call])

    whole = gpt.chat.completions.create(model="small", messages=ASKED)
    with gpt.chat.completions.stream(model="small", messages=ASKED) as stream:
        streamed = stream.get_final_completion()

    for completion in (whole, streamed):
        message = completion.choices[0].message
        assert (message.content, message.tool_calls[0].function.name) == (ANSWER, "f")
        assert completion.usage.total_tokens == 15


def test_azure_asks_where_we_do(server):
    from openai import AzureOpenAI

    server.handler = fake = azure.Fake()
    with AzureOpenAI(azure_endpoint=server.url, api_version="2024-10-21", **STRICT) as client:
        completion = client.chat.completions.create(model="support", messages=ASKED)
    ours = ask(fake.agent(server), "Привет", {"key": KEY})

    assert completion.choices[0].message.content == ours.text == ANSWER
    assert server.requests[0].path == server.requests[1].path


@pytest.mark.parametrize("output", [responses.RESEARCH, responses.CALL, [responses.message("Hi")]])
def test_responses(server, gpt, output):
    server.handler = responses.Fake(output, output)

    whole = gpt.responses.create(model="small", input=ASKED)
    *_, last = gpt.responses.create(model="small", input=ASKED, stream=True)

    assert whole.to_dict()["output"] == last.response.to_dict()["output"] == output


def test_a_failed_response(server, gpt):
    server.handler = fake = responses.Fake()
    fake.fault = fake.error_inside_success

    *_, last = gpt.responses.create(model="small", input=ASKED, stream=True)

    assert (last.type, last.response.error.message) == ("response.failed", ERROR_WORDS)


@pytest.mark.parametrize("content", [anthropic.RESEARCH, anthropic.CALL])
def test_messages(server, claude, content):
    server.handler = anthropic.Fake(content, content)
    request = {"model": "claude-small", "max_tokens": 9, "messages": ASKED}

    whole = claude.messages.create(**request)
    with claude.messages.stream(**request) as stream:
        streamed = stream.get_final_message()

    for message in (whole, streamed):
        assert message.to_dict(exclude_none=True)["content"] == content
        assert message.usage.output_tokens == 5


def test_errors_in_a_stream_are_raised(server, gpt, claude):
    from anthropic import APIError as AnthropicError
    from openai import APIError as OpenAIError

    for platform, create, error in [
        (openai, gpt.chat.completions.create, OpenAIError),
        (anthropic, claude.messages.create, AnthropicError),
    ]:
        server.handler = fake = platform.Fake()
        fake.fault = fake.error_inside_success
        with pytest.raises(error, match=ERROR_WORDS):
            list(create(model="small", max_tokens=9, messages=ASKED, stream=True))


def test_the_sdks_are_really_strict(server, gpt, claude):
    from anthropic import APIResponseValidationError as AnthropicError
    from openai import APIResponseValidationError as OpenAIError

    server.handler = lambda request: Response(body={"id": "1"})

    with pytest.raises(OpenAIError):
        gpt.responses.create(model="small", input=ASKED)
    with pytest.raises(AnthropicError):
        claude.messages.create(model="small", max_tokens=9, messages=ASKED)
