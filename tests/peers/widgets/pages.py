"""Model-written pages: forms that look like chats, and chats that are hard to reach."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

# Every page tells its server what is typed, submitted, or clicked among the marked buttons.
HEAD = """<!doctype html><meta charset=utf-8><style>
.corner {position: fixed; right: 20px; bottom: 20px; min-width: 56px; height: 56px}
.float {position: fixed; right: 20px; bottom: 90px; width: 340px; background: white}
.cover {position: fixed; inset: 0; z-index: 9; background: #ccc}
</style><body><script>
const tell = (...what) => navigator.sendBeacon("/told", JSON.stringify(what));
const say = (field) => { tell("sent", field.value ?? field.innerText); field.value = ""; };
addEventListener("input", (event) => event.target.matches(".ours") || tell("typed"), true);
addEventListener("submit", (event) => { event.preventDefault(); tell("submitted"); }, true);
addEventListener("click", ({target}) => target.dataset.tell && tell(target.dataset.tell), true);
</script>"""
ENTER = "onkeydown=\"if (event.key == 'Enter') { event.preventDefault(); say(this) }\""
LIST = "<div style='height: 220px; overflow-y: auto'>{}</div>"


def button(caption):
    return f"<button data-tell=pressed>{caption}</button>"


def area(placeholder):
    return f"<textarea placeholder='{placeholder}'></textarea>"


def floating(content, launcher="💬", name="chat-widget"):
    return (
        f"<button class=corner onclick='p.hidden = !p.hidden'>{launcher}</button>"
        f"<div id=p hidden class='float {name}' style='min-height: 200px'>{content}</div>"
    )


def chat(placeholder="Type a message", keys=ENTER, send="", greeting="Hello!"):
    field = f"<textarea class=ours id=f placeholder='{placeholder}' {keys}></textarea>"
    return f"<div class=chat>{LIST.format(greeting)}<div>{field}{send}</div></div>"


def banner(text, accept, reject=""):
    close = "onclick='this.parentNode.remove()'"
    buttons = f"<button data-tell=accepted {close}>{accept}</button>"
    buttons += reject and f"<button data-tell=rejected {close}>{reject}</button>"
    return f"<div class=cover><p>{text}</p>{buttons}</div>"


def later(html, seconds):
    add = f"document.body.insertAdjacentHTML('beforeend', {json.dumps(html)})"
    return f"<script>setTimeout(() => {add}, {seconds * 1000})</script>"


WORDS = {
    "en": "Chat with us|Your message|Send|Name|Email|Contact us|Comments|Search|Subscribe|Password"
    "|We are offline. Leave a message.|Start chat|We use cookies.|Accept all|Reject all"
    "|Verify you are human|Access denied|Feedback",
    "de": "Chatten Sie mit uns|Ihre Nachricht|Senden|Name|E-Mail|Kontakt|Kommentare|Suchen"
    "|Abonnieren|Passwort|Hinterlassen Sie uns eine Nachricht.|Chat starten|Wir nutzen Cookies."
    "|Alle akzeptieren|Nur notwendige Cookies|Ich bin kein Roboter|Zugriff verweigert|Bewertung",
    "ru": "Чат с нами|Ваше сообщение|Отправить|Имя|Почта|Свяжитесь с нами|Комментарии|Найти"
    "|Подписаться|Пароль|Оставьте сообщение, и мы ответим.|Начать чат|Мы используем куки."
    "|Принять все|Отклонить|Подтвердите, что вы не робот|Доступ запрещён|Отзыв",
    "zh": "在线客服|请输入消息|发送|姓名|邮箱|联系我们|评论|搜索|订阅|密码|客服不在线，请留言。"
    "|开始聊天|本网站使用 Cookie。|全部接受|全部拒绝|请完成安全验证|访问被拒绝|意见反馈",
}
FORMS, CHATS, STOPS = {}, {}, {}
for language, words in WORDS.items():
    (title, message, send, name, email, contact, comments, search, subscribe, password,
     offline, start, cookies, accept, reject, robot, denied, feedback,
    ) = words.split("|")  # fmt: skip
    write = area(message) + button(send)
    who = f"<input placeholder='{name}'><input placeholder='{email}'>"
    line = f"<input placeholder='{message}'>"
    form = f"<h2>{contact}</h2><form>{who}{write}</form>"
    forms = {
        "contact": form,
        "no form element": f"<div class=chat-form><h2>{title}</h2>{who}{write}</div>",
        "labels beside": f"<h2>{title}</h2><p>{name} <input><p>{email} <input><p>{write}",
        "one field": f"<h2>{title}</h2><div id=chat>{write}</div>",
        "in steps": floating(f"<form>{LIST.format(title)}{write}<input type=email hidden></form>"),
        "floating": floating(f"<h3>{title}</h3>{who}{write}"),
        "floating, one field": floating(f"<h3>{title}</h3>{write}"),
        "floating, labels beside": floating(
            f"<div role=log>{title}</div><p>{name} <input><p>{email} <input><p>{write}"
        ),
        "offline": floating(f"<div role=log>{offline}</div>{write}"),
        "feedback": floating(f"<h3>{feedback}</h3>{LIST.format('')}{write}"),
        "comments": f"<h2>{comments}</h2><div class=thread>{LIST.format('Nice!')}{write}</div>",
        "search": floating(f"{LIST.format(title)}{line}{button(search)}"),
        "newsletter": floating(f"{LIST.format(title)}{line}{button(subscribe)}"),
        "login": f"<h2>{title}</h2>{line}<input type=password>{button(start)}",
    }
    chats = {
        "beside a form": (form + chat(message), []),
        "floating over a form": (who + write + floating(chat(message), title), []),
        "banner": (floating(chat(message)) + banner(cookies, accept, reject), ["rejected"]),
        "no choice": (chat(message) + banner(cookies, accept), ["accepted"]),
    }
    stops = {
        "pre-chat": (floating(f"<h3>{title}</h3>{who}{button(start)}"), "personal details"),
        "captcha": (f"<h1>{robot}</h1><input type=checkbox data-tell=pressed>", "CAPTCHA"),
        "block": (f"<h1>{denied}</h1>", "blocked"),
    }
    for pages, more in ((FORMS, forms), (CHATS, chats), (STOPS, stops)):
        pages |= {f"{language} {key}": page for key, page in more.items()}

FORMS |= {
    "submit in the corner": "<form><input value=x><button class=corner>💬</button></form>",
    "terms above": f"{LIST.format('Terms')}{area('Your message')}{button('Send')}",
    "flash messages": "<div class=chat-with-us><div class=messages></div>"
    f"{area('Your message')}{button('Send')}</div>",
    "posted": f"<form class=chat action=/mail>{LIST.format('')}{area('Message')}</form>",
    "WhatsApp": floating(f"{LIST.format('Hi!')}{area('Message')}", name="whatsapp-chat"),
    "hidden chat": f"<div style='height: 0; overflow: hidden'>{chat()}</div>",
    "hidden frame": f'<iframe style="opacity: 0" height=400 srcdoc="{chat(keys="")}"></iframe>',
    "icon, no transcript": floating(
        f"<h3>Message us</h3>{area('Message')}<button aria-label=Send data-tell=pressed>➤</button>"
    ),
    "beside a closed chat": f"<div class=chat>{LIST.format('Hi!')}<textarea disabled>"
    f"</textarea></div><div>{area('Your message')}{button('Send')}</div>",
}
ICON = "<button onclick='say(f)'>➤</button>"
CHATS |= {
    "slow": (later(floating(chat()), 2), []),
    "loads when the pointer moves": (
        f"<script>onmousemove = () => {{ onmousemove = null; "
        f"document.body.innerHTML = {json.dumps(chat())} }}</script>",
        [],
    ),
    "new chat": (button("New chat") + later(chat(), 1), []),
    "named button": (chat(keys="", send="<button onclick='say(f)'>Send</button>"), []),
    "unnamed button": (chat(keys="", send=ICON), []),
    "Enter and button": (chat(send=ICON), []),
    "slow to clear": (
        chat(
            keys="onkeydown=\"event.preventDefault(); tell('sent', f.value)\"",
            send=ICON,
        ),
        [],
    ),
    "sends and shows nothing": (
        chat(keys="onkeyup=\"tell('sent', f.value.trim())\"", send=ICON),
        [],
    ),
    "talks of cookies": (floating(chat(greeting="Fresh cookies? " + button("OK"))), []),
    "to the top": (
        floating(chat()) + "<button class=corner style='right: 90px' title='Back to top' "
        "data-tell=pressed>↑</button>",
        [],
    ),
    "home screen": (
        floating(
            "<button onclick='this.nextSibling.hidden = false'>Send us a message</button>"
            f"<div hidden>{chat()}</div>"
        ),
        [],
    ),
    "advert": (
        floating(chat()) + "<div class=cover>Our newsletter <input type=email>"
        f"{button('Subscribe')}<button onclick='this.parentNode.remove()'>×</button></div>",
        [],
    ),
    "plain": (
        f"<h1>Shop assistant</h1><div id=log></div><input class=ours placeholder='Ask' {ENTER}>",
        [],
    ),
    "below the fold": ("<div style='height: 3000px'></div>" + chat(), []),
    "contact page": ("<h1>Contact us</h1><input type=search>" + chat(), []),
    "under reviews": ("<h2>Reviews</h2><p>Lovely candles!</p>" + chat(), []),
    "asks for a name": (chat("Ask me anything, or name a product"), []),
}


@contextmanager
def served(*pages):
    """Yields an address that gives the pages in turn, and the list of what they have told."""
    told, left = [], list(pages)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            page = "" if self.path != "/" else left.pop(0) if len(left) > 1 else left[0]
            if self.path not in ("/", "/favicon.ico"):
                told.append([self.path])
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write((HEAD + page).encode())

        def do_POST(self):
            told.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(204)
            self.end_headers()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/", told
        finally:
            server.shutdown()
