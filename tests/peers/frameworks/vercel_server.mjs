// A chat route of the Vercel AI SDK with its mock model. The words of a message choose what it does.
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { json } from "node:stream/consumers";

const require = createRequire(`${process.cwd()}/`);
const ai = require("ai");
const { MockLanguageModelV3 } = require("ai/test");

const usage = { inputTokens: { total: 7 }, outputTokens: { total: 3 } };
const finish = (unified) => ({ type: "finish", finishReason: { unified }, usage });
const words = (text, kind = "text") => [
  { type: `${kind}-start`, id: "0" },
  ...text.match(/.{1,9}/gsu).map((delta) => ({ type: `${kind}-delta`, id: "0", delta })),
  { type: `${kind}-end`, id: "0" },
];

function answer(prompt) {
  const of = (role) => prompt.filter((each) => each.role === role).flatMap((each) => each.content);
  const said = of("user").map((part) => part.text);
  const results = of("tool").map((part) => part.output.value ?? part.output.type);
  const call = (toolName) => [
    ...words("I should look.", "reasoning"),
    ...words("One moment."),
    { type: "source", sourceType: "url", id: "s", url: "https://example.com/faq", title: "FAQ" },
    { type: "tool-call", toolCallId: ai.generateId(), toolName, input: '{"order": "A-17"}' },
    finish("tool-calls"),
  ];
  if (prompt.at(-1).role === "tool") return [...words(`It is: ${results.at(-1)}`), finish("stop")];
  const special = {
    tool: call("find_order"),
    refund: call("refund"),
    locate: call("locate"),
    results: [...words(results.join(" | ") || "none"), finish("stop")],
    fail: [...words("We open"), { type: "error", error: new Error("The kitchen is on fire") }],
    cut: words("We open").slice(0, -1),
    long: [...words("We open"), finish("length")],
  };
  return special[said.at(-1)] ?? [...words(`You said: ${said.join(" | ")}`), finish("stop")];
}

const model = new MockLanguageModelV3({
  doStream: async ({ prompt }) => ({ stream: ReadableStream.from(answer(prompt)) }),
});
const inputSchema = ai.jsonSchema({ type: "object" });
const tools = {
  find_order: ai.tool({ inputSchema, execute: async () => "shipped" }),
  refund: ai.tool({ inputSchema, needsApproval: true, execute: async () => "refunded" }),
  locate: ai.tool({ inputSchema }), // The page would run this one.
};

createServer(async (request, response) => {
  if (request.method === "GET") return response.end("ok");
  const chat = await ai.validateUIMessages({ messages: (await json(request)).messages });
  const messages = await ai.convertToModelMessages(chat);
  const stopWhen = ai.stepCountIs(3);
  ai.streamText({ model, tools, messages, stopWhen, onError() {} }).pipeUIMessageStreamToResponse(
    response,
    { sendSources: true, onError: (error) => error.message },
  );
}).listen(Number(process.argv[2]), "127.0.0.1");
