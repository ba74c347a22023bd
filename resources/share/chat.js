// The server holds the chat, and this shows it. Text only ever enters through textContent.
"use strict";

const WHILE_WAITING_MS = 250;
const AT_REST_MS = 4000;
const PATIENCE_MS = 10000;
const words = document.body.dataset;
const [lines, waiting, buttons, problem, message, send, restart] = [
  "lines", "waiting", "buttons", "problem", "message", "send", "restart",
].map((id) => document.getElementById(id));

// In the history entry, so that a reload finds the chat and a copied link does not.
let view = { chat: history.state?.chat ?? "", lines: [], buttons: [], turn: 0 };
let offered = "";
let draft = null; // What was sent from the field, which keeps it until it is known to be taken.
let latestCall = 0;
let timer;

async function call(action, said) {
  const number = ++latestCall;
  clearTimeout(timer);
  if (action !== "look") allowSending(false);
  const answer = await post({ do: action, chat: view.chat, turn: view.turn, said });
  if (number !== latestCall) return;
  if (answer?.chat) {
    show(answer);
  } else if (answer?.chat === "") {
    view.chat = "";
    if (!lines.childElementCount) return call("begin");
    tell(words.lost);
  } else {
    tell(answer?.refused ?? words.unreachable);
  }
  waiting.hidden = !(answer?.chat && view.busy);
  allowSending(Boolean(answer && view.chat) && !view.busy && !view.closed);
  if (view.chat) timer = setTimeout(call, waiting.hidden ? AT_REST_MS : WHILE_WAITING_MS, "look");
}

async function post(body) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE_MS);
  try {
    const request = { method: "POST", body: JSON.stringify(body), signal: patience.signal };
    return await (await fetch("chat", request)).json();
  } catch {
    return null;
  }
}

function show(next) {
  if (next.chat !== view.chat) {
    history.replaceState({ chat: next.chat }, "");
    draft = null;
  } else if (draft && next.turn > draft.turn) {
    message.value = message.value.replace(draft.text, "");
    draft = null;
  }
  const changed = JSON.stringify(next) !== JSON.stringify(view);
  showLines(next.lines);
  view = next;
  if (offered !== JSON.stringify(view.buttons)) {
    offered = JSON.stringify(view.buttons);
    buttons.replaceChildren(...view.buttons.map(button));
  }
  waiting.hidden = !view.busy;
  tell(view.busy ? "" : view.closed);
  if (changed) lines.parentElement.scrollTop = lines.parentElement.scrollHeight;
}

// Lines that are there already stay, so that a screen reader says only the new ones.
function showLines(next) {
  let same = 0;
  while (same < next.length && String(next[same]) === String(view.lines[same])) same++;
  while (lines.childElementCount > same) lines.lastElementChild.remove();
  lines.append(...next.slice(same).map(([className, text]) => made("p", text, { className })));
}

function button(title, number) {
  return made("button", title, { onclick: () => call("say", number) });
}

function made(tag, textContent, properties) {
  return Object.assign(document.createElement(tag), { textContent, dir: "auto" }, properties);
}

function tell(text) {
  if (problem.textContent !== text) problem.textContent = text;
  problem.hidden = !text;
}

function allowSending(allowed) {
  for (const each of [send, ...buttons.children]) each.disabled = !allowed;
}

message.form.onsubmit = (event) => {
  event.preventDefault();
  if (!message.value.trim()) return;
  draft = { turn: view.turn, text: message.value };
  call("say", message.value);
};
send.onpointerdown = (event) => event.preventDefault(); // Keeps a phone's keyboard open.
restart.onclick = () => call("begin");
call(view.chat ? "look" : "begin");
