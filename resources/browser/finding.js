// Finds a chat's input in one frame, and what has to be clicked first. It never clicks or types.
(() => {
  const anyOf = (...lines) => new RegExp(lines.map((line) => line.source).join("|"), "i");
  const whole = (...lines) => new RegExp(`^(${anyOf(...lines).source})[.!]?$`, "i");

  const CHAT = anyOf(
    /chat|\bbot\b|assist[ae]nt|messenger|conversation|copilot|unterhaltung|gespräch/,
    /чат|(^|\s)бот|помощник|ассистент|консультант|диалог|聊天|客服|助手|对话|机器人|在线咨询/,
  );
  const ASKING = anyOf(
    /message|\bask\b|question|\btype\b|reply|\bsay\b|prompt|nachricht|frage|schreib|eingeben/,
    /сообщени|вопрос|спроси|напиш|введите|消息|问|输入/,
  );
  const SEARCH = /search|\bsuche|durchsuch|suchbegriff|поиск|найти|искать|搜索|搜一搜|查找|检索/i;
  const PERSONAL = anyOf(
    /e ?-?mail|phone|\btel\b|\b(your|first|last|full|user|sur|nick|ihre?n?|deine?n?) ?namen?\b|(^|\|)\W*name\b|password|subject|log ?in/,
    /company|telefon|(vor|nach|benutzer)name|passwort|betreff|firma|(^|\s)имя|фамили|почт|телефон/,
    /пароль|логин|(^|\s)тема|как вас зовут|姓名|称呼|名字|邮箱|邮件|电话|手机|密码|用户名|账号|主题|联系方式|\w@\w/,
  );
  const OTHER_PURPOSE = anyOf(
    /comment|\breviews?\b|feedback|guest ?book|newsletter|subscri|survey|forum|ticket|call ?back/,
    /\b(sign|log) ?(in|up)\b|\bpost\b|publish|whats ?app|kommentar|bewertung|gästebuch|abonn|umfrage/,
    /rückruf|anmelden|veröffentlich|комментар|отзыв|гостев|рассылк|подпис|заявк|обратн\S+ (связ|звон)/,
    /войти|опубликов|评论|评价|留言|反馈|订阅|工单|登录|发表|发布/,
  );
  const CONTACT = anyOf(
    /contact|[ei]nquir|get in touch|write to us|kontakt|anfrage|schreiben sie uns/,
    /контакт|свяжитесь|связаться|напишите нам|обращени|联系我们/,
  );
  const ANSWERED_LATER = anyOf(
    /leave (us )?(a|your) (message|note)|get back to you|(we('| a)re|is|currently) (offline|away)/,
    /(reply|respond|answer)\w* (\w+ )?(by e-?mail|within \w+ (\w+ )?(hour|day))|be in touch/,
    /hinterlass|melden uns|(sind|derzeit|gerade) (offline|nicht erreichbar)|antworten (\S+ )?(per e-?mail|innerhalb (\S+ ){1,3}(stunde|tag|werktag))/,
    /оставьте (\S+ )?(сообщени|заявк|вопрос)|свяжемся|перезвоним|не в сети|офф?лайн|ответим (\S+ )?(на почту|в течение)/,
    /请留言|留下您的|尽快(与您|和您)?(联系|回复)|不在线|离线|工作日内/,
  );
  const SEND = /\bsend\b|submit|senden|schicken|отправ|发送|提交/i;
  const NOT_SEND = anyOf(
    /file|attach|upload|image|voice|audio|micro|record|emoji|transcript|clear|stop|close|reset/,
    /datei|anhang|sprach|löschen|файл|голос|очист|文件|图片|语音|清空/,
  );
  const HELP = /\bhelp\b|support|launcher|\bask\b|message us|us a message|hilfe|frage|помощь|вопрос|咨询|帮助|💬|🗨|🤖/i;
  const NOT_LAUNCHER = anyOf(
    /close|minimi[sz]e|\btop\b|scroll|cart|basket|\bbuy\b|order|cookie|accessib|theme|share|\blike\b|delete|clear|\bcall\b|\bend\b/,
    /schließen|oben|warenkorb|kaufen|löschen|закрыть|наверх|корзин|купить|удалить|关闭|顶部|购物车|购买|删除/,
  );
  const COOKIES = /cookie|consent|einwilligung|куки|tracking/i;
  const REJECT = whole(
    /(reject|decline|deny|refuse|disagree)( \S+){0,3}|(\S+ ){0,3}(necessary|essential|required)( \S+){0,2}|continue without \S+/,
    /(\S+ ){0,3}ablehnen|nur (\S+ )?(notwendig|essen[zt]iell|erforderlich)\S*( \S+){0,2}|(weiter )?ohne (zustimmung|einwilligung).*/,
    /(отклонить|отказаться|запретить)( \S+){0,2}|.*только (необходим|обязательн).*|.{0,4}(拒绝|不同意).{0,10}|[仅只].{0,4}必[要需].{0,10}/,
  );
  const ACCEPT = whole(
    /(i |yes, i )?(accept|agree|allow|understand)( \S+){0,3}|ok(ay)?|got it/,
    /(\S+ ){0,2}(akzeptieren|zustimmen|annehmen|erlauben|zulassen)( \S+){0,2}|einverstanden|verstanden|ich stimme zu/,
    /(я )?(принять|принимаю|соглас\S+|разрешить)( \S+){0,2}|понятно|хорошо|ок|.{0,3}(接受|同意|允许|知道了).{0,10}/,
  );
  const CLOSE = whole(/[×✕✖x]|(close|dismiss)( \S+)?|no,? thanks|schließen|nein,? danke|закрыть|关闭/);
  const CAPTCHA = anyOf(
    /(verify|confirm|prove)\w* (that )?you('| a)re (a |not a )?(human|robot)|not a robot|are you (a )?(human|robot)\?|checking your browser|(the|this) captcha/,
    /kein roboter|ein mensch sind|не робот|вы человек|капч|人机验证|安全验证|滑块|不是机器人|是真人/,
  );
  const CAPTCHA_FRAME = /captcha|turnstile|challenge-platform|arkoselabs/i;
  const BLOCKED = anyOf(
    /access (\w+ ){0,5}denied|(been|was|request) blocked|unusual traffic|forbidden|zugriff (\S+ )?(verweigert|gesperrt)|wurden? (blockiert|gesperrt)/,
    /доступ (\S+ ){0,2}(запрещ|ограничен|заблокирован)|访问被拒绝|拒绝访问|禁止访问|访问受限|已被(拦截|阻止)/,
  );
  const LOG_NAME = /\b(messages|msgs|(chat|message) ?(log|list|history|body|box|window|area|content)|log|transcript|conversation|thread|history)\b/i;
  const BUBBLE_NAME = /\b(bubble|(message|msg) (received|bot|assistant|agent|incoming)|(bot|assistant|agent) (message|msg))\b/i;
  const COMPOSER_NAME = /chat ?(input|text ?area)|composer/i;
  // What a field is taken for, from worst to best.
  const [FORM, DOUBTFUL, POSSIBLE, SURE] = [0, 1, 2, 3];

  // The page as it is drawn, through shadow roots and slots.

  const parentOf = (node) => node.assignedSlot ?? node.parentElement ?? node.getRootNode().host;
  const boxOf = (element) => element.getBoundingClientRect();
  const isRoot = (element) => element === document.body || element === document.documentElement;

  function ancestry(element) {
    const line = [];
    for (; element; element = parentOf(element)) line.push(element);
    return line;
  }

  function inside(root, found = []) {
    const slotted = root.assignedElements?.() ?? [];
    for (const child of slotted.length ? slotted : (root.shadowRoot ?? root).children) {
      found.push(child);
      if (child.localName !== "svg") inside(child, found);
    }
    return found;
  }

  const contains = (outer, element) => ancestry(element).includes(outer);
  const isDrawn = (element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  const isShown = (element) => isDrawn(element) && boxOf(element).width > 3 && boxOf(element).height > 3;
  const isFixed = (element) => getComputedStyle(element).position === "fixed";
  const isOverlay = (element) => isFixed(element) || element.matches("dialog, [role$=dialog]");
  const isPanel = (element) => isOverlay(element) && boxOf(element).height >= 160;
  const isEnabled = (element) => !element.matches(":disabled, [readonly], [aria-disabled=true]");
  const tidy = (text) => text.replace(/\s+/g, " ").trim();

  function textOf(root) {
    const shown = [root, ...inside(root)].filter((each) => isDrawn(each) && each.localName !== "textarea");
    const nodes = shown.flatMap((each) => [...each.childNodes]).filter((node) => node.nodeType === 3);
    return tidy(nodes.map((node) => node.data).join(" "));
  }

  function elementAt(x, y) {
    let element = document.elementFromPoint(x, y);
    for (let inner; (inner = element?.shadowRoot?.elementFromPoint(x, y)) && inner !== element; ) element = inner;
    return element;
  }

  // Where a click reaches the element, or null if it is covered or out of sight.
  function pointOf(element) {
    if (!element?.isConnected || !isShown(element)) return null;
    element.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
    const { left, top, width, height } = boxOf(element);
    const [x, y] = [left + width / 2, top + height / 2];
    const hit = elementAt(x, y);
    // Editors lay their placeholder over the field.
    const isCaption = hit && isField(element) && !isOverlay(hit) && parentOf(hit) === parentOf(element) && !isButton(hit);
    return hit && (contains(element, hit) || isCaption) ? [x, y] : null;
  }

  // The names that programmers gave an element, as words.
  function namesOf(element) {
    const values = ["id", "class", "name", "data-testid", "part"].map((name) => element.getAttribute(name) ?? "");
    const tag = element.localName.includes("-") ? element.localName : "";
    // Utility classes such as "overflow-hidden" do no harm, but "[&_.chat]:block" would.
    const plain = [tag, ...values].join(" ").replace(/\S*[[:]\S*/g, "");
    return plain.replace(/([a-z])([A-Z])/g, "$1 $2").replace(/[\s_-]+/g, " ");
  }

  // What a visitor or a screen reader is told about an element.
  function labelOf(element) {
    const attributes = ["placeholder", "data-placeholder", "aria-placeholder", "aria-label", "title", "alt"];
    const ids = element.getAttribute("aria-labelledby")?.split(" ") ?? [];
    const labels = [...(element.labels ?? []), ...ids.map((id) => element.getRootNode().getElementById(id))];
    const texts = [...attributes.map((name) => element.getAttribute(name)), ...labels.map((each) => each && textOf(each))];
    return tidy([...new Set(texts)].filter(Boolean).join(" "));
  }

  const captionOf = (button) => (button.localName === "input" ? button.value : textOf(button)) || labelOf(button);
  const wordsOf = (button) => [button, ...inside(button).slice(0, 8)].map((each) => `${labelOf(each)} ${namesOf(each)}`).join(" ") + ` ${captionOf(button)}`;

  function isField(element) {
    if (element.localName === "input") return /^(text|search|email|tel|password|url|number)$/.test(element.type);
    return element.localName === "textarea" || (element.isContentEditable && !parentOf(element)?.isContentEditable);
  }

  function isButton(element) {
    if (element.matches("button, [role=button], a, input[type=submit], input[type=button], [onclick]")) return true;
    const points = (each) => each && getComputedStyle(each).cursor === "pointer";
    return points(element) && !points(parentOf(element));
  }

  const everything = () => (document.body ? inside(document.body) : []);
  const fieldsIn = (root) => inside(root).filter((each) => isField(each) && isShown(each));
  const buttonsIn = (root) => inside(root).filter((each) => isShown(each) && isButton(each));
  const formOf = (element) => element.form ?? ancestry(element).find((each) => each.localName === "form") ?? null;
  const isPlain = (field) => field.localName !== "input" || field.type === "text";

  // Telling a chat from a form.

  function isSearch(field) {
    const marked = "search, [role=search], [role=searchbox], [type=search], [enterkeyhint=search]";
    return ancestry(field).some((each) => each.matches(marked)) || SEARCH.test(`${labelOf(field)} ${namesOf(field)}`);
  }

  // Forms often name a field by plain text in front of it.
  function textBefore(field) {
    const node = field.previousSibling?.textContent.trim() ? field.previousSibling : field.previousElementSibling;
    const text = tidy(node?.textContent ?? "");
    return text.length < 30 ? text : "";
  }

  function isPersonal(field) {
    if (isSearch(field)) return false;
    if (!isPlain(field) || /name|email|tel|password|code|address/.test(field.autocomplete ?? "")) return true;
    return PERSONAL.test([labelOf(field) || textBefore(field), field.getAttribute("name"), field.id].join("|").replace(/_/g, " "));
  }

  // How much an element looks like the list of messages over a field: 2 clearly, 1 by name only.
  function transcriptGrade(element, field) {
    const [box, own] = [boxOf(element), boxOf(field)];
    const isAbove = (box.top < own.top || (!box.height && box.top < own.top + 8)) && box.left < own.right && box.right > own.left;
    if (!isAbove || !isDrawn(element) || isField(element) || contains(element, field)) return 0;
    const names = namesOf(element);
    const isNear = own.top - box.bottom < 160;
    const scrolls = /auto|scroll/.test(getComputedStyle(element).overflowY);
    const isNamed = LOG_NAME.test(names) || element.matches("[aria-live]");
    let grade = isNamed && isNear ? 1 : 0;
    if (element.matches("[role=log]") || (BUBBLE_NAME.test(names) && box.height > 0)) grade = 2;
    if (box.height >= 100 && (isNear ? scrolls || isNamed : scrolls && isNamed && own.top - box.bottom < 600)) grade = 2;
    const overlay = grade && ancestry(element).find(isOverlay);
    return overlay && !contains(overlay, field) ? 0 : grade;
  }

  // The smallest part of the page that holds the field and its transcript, or else its form.
  function surroundings(field) {
    const line = ancestry(field).slice(1, -1);
    const end = line.findIndex(isPanel);
    const floating = line[end];
    let named = null;
    for (const panel of floating ? line.slice(0, end + 1) : line) {
      const graded = inside(panel).map((each) => [transcriptGrade(each, field), each]).filter(([grade]) => grade);
      // A transcript belongs to the field that is nearest to it.
      const isOurs = (log) => !fieldsIn(panel).some((other) => {
        const shared = ancestry(log).find((each) => contains(each, other));
        const isBetween = boxOf(other).bottom <= boxOf(field).top && transcriptGrade(log, other);
        return other !== field && !isSearch(other) && !isPersonal(other) && (!contains(shared, field) || isBetween);
      });
      const [grade, log] = graded.sort((a, b) => b[0] - a[0]).find(([, each]) => isOurs(each)) ?? [];
      if (grade === 2) return { panel, floating, log, grade };
      if (grade) named ??= { panel, floating, log, grade };
    }
    const withButton = line.find((each) => buttonsIn(each).length);
    return named ?? { panel: floating ?? formOf(field) ?? withButton ?? document.body, floating, log: null, grade: 0 };
  }

  // The buttons beside or just under a field, the nearest first.
  function buttonsBy(field) {
    const own = boxOf(field);
    const gap = (box) => Math.hypot(Math.max(0, box.left - own.right, own.left - box.right), Math.max(0, box.top - own.bottom));
    const line = ancestry(field).slice(1, 8);
    const root = line.find((each) => isOverlay(each) || isRoot(each)) ?? line.at(-1);
    const isOurs = (button) => !formOf(button) || formOf(button) === formOf(field);
    const isOthers = (button) => fieldsIn(ancestry(button).find((each) => fieldsIn(each).length)).every((each) => each !== field);
    return buttonsIn(root)
      .filter((each) => boxOf(each).bottom > own.top && gap(boxOf(each)) < 130 && !contains(each, field))
      .filter((each) => isOurs(each) && !isOthers(each) && !each.matches("a[href]:not([href^='#'])"))
      .sort((a, b) => gap(boxOf(a)) - gap(boxOf(b)));
  }

  function sendButton(field) {
    const sends = (button) => SEND.test(wordsOf(button)) && !NOT_SEND.test(`${labelOf(button)} ${captionOf(button)} ${namesOf(button)}`);
    return buttonsBy(field).find(sends);
  }

  function headingBefore(field, log) {
    const all = everything();
    const isHeading = (each) => each.matches("h1, h2, h3, h4, h5, legend, [role=heading]") && isShown(each);
    return all.slice(0, all.indexOf(field)).findLast((each) => isHeading(each) && !(log && contains(log, each)));
  }

  function judge(field) {
    const label = labelOf(field);
    if (isSearch(field) || isPersonal(field) || OTHER_PURPOSE.test(label)) return FORM;
    const { panel, floating, log, grade } = surroundings(field);
    const form = formOf(field);
    const scope = floating && boxOf(floating).width < 700 ? floating : panel;
    const others = fieldsIn(scope).filter((each) => each !== field && !isSearch(each) && (scope === floating || formOf(each) === form));
    // A form in steps hides the fields that it will ask for next.
    const later = form && (contains(scope, form) || !contains(form, log)) ? inside(form).filter((each) => each !== field && isField(each)) : [];
    if ([...others, ...later].some(isPersonal)) return FORM;

    const line = ancestry(field).filter((each) => !isRoot(each));
    const near = line.slice(0, Math.max(line.indexOf(scope) + 1, 4));
    const heading = headingBefore(field, log);
    // A chat that names itself is not what an earlier heading of the page announces.
    const isWidget = grade === 2 && !isRoot(panel) && CHAT.test(namesOf(panel));
    const title = heading && (contains(scope, heading) || !(floating || isWidget)) ? textOf(heading) : "";
    const buttons = buttonsBy(field);
    const captions = buttons.map(captionOf).join(" ");
    const names = near.map(namesOf).join(" ");
    const text = textOf(scope);
    const frame = log ? text.replace(textOf(log), "") : text;
    const purpose = `${names} ${title} ${captions} ${form?.getAttribute("action") ?? ""}`;
    if (SEARCH.test(buttons[0] ? captionOf(buttons[0]) : "")) return FORM;

    const titles = `${label} ${title} ${log ? `${namesOf(log)} ${labelOf(log)}` : ""} ${window === top ? "" : document.title}`;
    const saysChat = CHAT.test(`${line.map((each) => `${namesOf(each)} ${labelOf(each)}`).join(" ")} ${titles} ${floating ? frame : ""}`);
    const asks = ASKING.test(`${label} ${namesOf(field)}`);
    const isLog = log && (log.matches("[role=log]") || inside(log).some((each) => BUBBLE_NAME.test(namesOf(each))) || BUBBLE_NAME.test(namesOf(log)));
    const isSmall = scope !== document.body && frame.length < 300;
    if (!saysChat && !asks && grade < 2) return FORM;
    if (OTHER_PURPOSE.test(purpose) || (!grade && isSmall && OTHER_PURPOSE.test(frame))) return saysChat && isLog ? DOUBTFUL : FORM;
    if (!(saysChat && grade === 2) && CONTACT.test(`${purpose} ${isSmall ? frame : ""}`)) return FORM;
    const posts = form && !/^(#|javascript:|$)/.test(form.getAttribute("action") ?? "");
    const isAnsweredLater = ANSWERED_LATER.test(`${label} ${title} ${text.length < 1500 ? text : ""}`);
    if (isAnsweredLater || hasCaptcha(scope === document.body && window === top ? field : scope)) return DOUBTFUL;
    if (posts && !(isLog && saysChat)) return DOUBTFUL;
    if (others.length && (!isLog || form || scope === floating)) return DOUBTFUL;

    const box = boxOf(field);
    const isCompact = box.height <= 100;
    if (grade === 2 && (isLog ? saysChat || asks || sendButton(field) : isCompact && saysChat)) return SURE;
    // Forms keep an empty place for their "messages" too, which are notices.
    const isForNotices = grade === 1 && field.localName !== "input" && /\bmessages\b/i.test(namesOf(log)) && !CHAT.test(namesOf(log));
    if (grade && !isForNotices && isCompact && (saysChat || grade === 2) && asks && LOG_NAME.test(namesOf(log))) return SURE;
    // Some chats draw no transcript before the first message.
    const send = sendButton(field);
    const hasIcon = send && !/\p{L}{2}/u.test(textOf(send).replace(/^(send|arrow_\w+)$/, ""));
    const isAlone = !floating && fieldsIn(document.body).every((each) => each === field || isSearch(each));
    const isUnderRoom = floating && box.top - boxOf(floating).top > 250 && text.length < 200;
    if (isCompact && hasIcon && ((isAlone && COMPOSER_NAME.test(names)) || (isUnderRoom && saysChat))) return SURE;
    return POSSIBLE;
  }

  function hasCaptcha(root) {
    const isCaptcha = (each) => each.localName === "iframe"
      ? CAPTCHA_FRAME.test(`${each.src} ${each.title}`) && !each.src.includes("size=invisible")
      : each.matches(".g-recaptcha, .h-captcha, .cf-turnstile, .smart-captcha, img[src*=captcha i]") && !isButton(each);
    return inside(root).some((each) => isCaptcha(each) && isShown(each));
  }

  // Why this frame may have no chat to offer.
  function obstacle() {
    if (!document.body) return null;
    const text = `${document.title} ${textOf(document.body)}`;
    const overlays = everything().filter((each) => isPanel(each) && isShown(each));
    const isBare = text.length < 800 && !fieldsIn(document.body).some(isPersonal);
    if ([...overlays, ...(isBare ? [document.body] : [])].some((each) => hasCaptcha(each) || CAPTCHA.test(textOf(each)))) {
      return window === top || innerHeight > 200 ? "captcha" : null;
    }
    if (isBare && window === top && BLOCKED.test(text)) return "block";
    const personal = fieldsIn(document.body).filter(isPersonal);
    const inChat = (field) => {
      const { panel, floating } = surroundings(field);
      const names = ancestry(field).filter((each) => !isRoot(each)).map(namesOf).join(" ");
      return CHAT.test(`${names} ${floating || panel !== document.body || window !== top ? textOf(panel) : ""}`);
    };
    if (personal.some((field) => field.type === "password") && text.length < 800) return "sign-in";
    return personal.some(inChat) ? "pre-chat" : null;
  }

  // What is in the way.

  const presses = new WeakMap();
  const shownCount = () => everything().filter(isShown).length;

  function press(element) {
    const point = pointOf(element);
    if (point) presses.set(element, { times: (presses.get(element)?.times ?? 0) + 1, at: Date.now(), shown: shownCount() });
    return point;
  }

  function bannerButton() {
    const mayPress = (button) => !presses.has(button) || (presses.get(button).times < 3 && Date.now() - presses.get(button).at > 1500);
    const isBanner = (each) => isOverlay(each) || getComputedStyle(each).position === "sticky" || COOKIES.test(namesOf(each));
    const bannersOf = (button) => ancestry(button).slice(1).filter((each) => (isRoot(each) ? window !== top : isBanner(each)));
    const isAboutCookies = (button) => {
      const banners = bannersOf(button);
      const banner = banners.find((each) => COOKIES.test(textOf(each)));
      // A chat that talks of cookies has a field, and so has a form that asks for consent.
      return banner && [banner, formOf(button) ?? banner].every((each) => !fieldsIn(each).length);
    };
    const buttons = buttonsIn(document.body).map((each) => [each, captionOf(each)]);
    const saying = (words) => buttons.filter(([, caption]) => caption.length < 60 && words.test(caption)).map(([each]) => each);
    const isAdvert = (button) => {
      const overlay = ancestry(button).findLast(isOverlay);
      const submits = formOf(button) && button.type === "submit";
      return overlay && !submits && /newsletter|subscribe|рассылк|订阅/i.test(textOf(overlay)) && fieldsIn(overlay).every(isPersonal) && !CHAT.test(textOf(overlay));
    };
    for (const [words, applies] of [[REJECT, isAboutCookies], [ACCEPT, isAboutCookies], [CLOSE, isAboutCookies], [CLOSE, isAdvert]]) {
      const button = saying(words).find((each) => applies(each) && pointOf(each));
      if (button) return mayPress(button) ? button : null;
    }
    return null;
  }

  // Whether a click could submit something, or leave the page.
  function isUnsafe(button) {
    const link = ancestry(button).find((each) => each.matches("a[href]"));
    if (link && !/^(#|javascript:|$)/.test(link.getAttribute("href"))) return true;
    if (ancestry(button).some((each) => each.form && /submit|image/.test(each.type))) return true;
    if (isOverlay(button)) return fieldsIn(button).length > 0;
    const box = boxOf(button);
    const isClose = (field) => Math.abs(boxOf(field).bottom - box.top) < 200 && boxOf(field).left < box.right + 40 && boxOf(field).right > box.left - 40;
    const overlay = ancestry(button).find(isOverlay);
    const isFloatingAlone = overlay && !fieldsIn(overlay).some((field) => !isSearch(field) || isClose(field));
    const group = overlay ?? formOf(button);
    return !isFloatingAlone && (group ? fieldsIn(group).length > 0 : fieldsIn(document.body).some(isClose));
  }

  function launcherScore(button) {
    const [box, words, caption] = [boxOf(button), wordsOf(button), captionOf(button)];
    if (caption.length > 60 || box.height > 160 || box.width > 420 || !isEnabled(button)) return 0;
    const isWrong = NOT_LAUNCHER.test(`${caption} ${labelOf(button)}`) || OTHER_PURPOSE.test(words) || SEARCH.test(caption);
    if (isWrong || (SEND.test(caption) && !/us a message|uns eine nachricht/i.test(caption))) return 0;
    const closes = [button, ...inside(button)].some((each) => /\bclose\b/i.test(namesOf(each)) && isShown(each));
    // In a page that is one big chat, "New chat" opens a dialog over the input.
    const restarts = /new chat|neuer chat|новый чат|新(建)?(对话|聊天)/i.test(words) && window === top && !ancestry(button).some(isPanel);
    if (closes || restarts || button.matches("[aria-expanded=true]")) return 0;
    const isOwnFrame = window !== top && innerWidth <= 420 && innerHeight <= 160;
    const line = ancestry(button).filter((each) => !isRoot(each));
    const isLow = box.bottom > innerHeight - 180 && (box.right > innerWidth - 180 || box.left < 180);
    const isInCorner = isOwnFrame || (isLow && line.some(isFixed));
    const isRound = box.width >= 36 && box.width <= 120 && Math.abs(box.width - box.height) < 14;
    const saysChat = CHAT.test(isInCorner ? `${words} ${line.map(namesOf).join(" ")}` : `${caption} ${labelOf(button)}`);
    const isMute = !/\p{L}{3}/u.test(caption) && !NOT_LAUNCHER.test(words) && !CAPTCHA_FRAME.test(words + location.href);
    const offersHelp = isInCorner ? HELP.test(words) : /us a message|ask a question|frage stellen|задать вопрос/i.test(caption);
    const score = 3 * saysChat + 2 * offersHelp + (isInCorner && isRound && isMute ? 1 : 0);
    return score && !isUnsafe(button) ? score + 2 * isInCorner : 0;
  }

  // A launcher is pressed again only if the page ignored it, as one does that is still loading.
  function isFresh(button) {
    const last = presses.get(button);
    return !last || (last.times < 3 && Date.now() - last.at > 4000 && last.shown === shownCount());
  }

  // Remembering. Classes are left out, and so are names with digits, which are often generated.

  function describe(element) {
    const names = ["id", "name", "data-testid"].map((name) => element.getAttribute(name));
    return {
      tag: element.localName,
      label: (isField(element) ? labelOf(element) : captionOf(element)).replace(/\d+/g, "").trim().slice(0, 200),
      names: names.filter((name) => name && !/[\d:]/.test(name)),
      path: ancestry(element).slice(1, 7).map((each) => each.localName).join(" "),
      framed: window !== top,
      floating: ancestry(element).some(isOverlay),
      ...(isField(element) && { grade: judge(element) }),
    };
  }

  // In the form in which reading.js compares replies.
  const describeReply = (element) => ({ around: ancestry(element).slice(0, 12).map((each) => `${each.localName}.${each.classList[0] ?? ""}`) });

  function recognise(wanted, elements) {
    const likeness = (element) => {
      const seen = describe(element);
      if (seen.framed !== wanted.framed || seen.floating !== wanted.floating || seen.grade < wanted.grade) return 0;
      const [label, path] = [seen.label === wanted.label, seen.path === wanted.path];
      const name = seen.names.some((each) => wanted.names?.includes(each));
      // A field that is not clearly a chat must be the same in every way.
      if (seen.grade < SURE) return label && path && (name || !seen.names.length || !wanted.names?.length) ? 1 : 0;
      return (label && seen.label) || name || (path && (label || seen.grade === SURE)) ? 2 * label + 2 * name + path : 0;
    };
    const alike = elements.filter((each) => each.localName === wanted.tag).map((each) => [likeness(each), each]);
    const [best, second] = alike.filter(([score]) => score).sort((a, b) => b[0] - a[0]);
    return best && best[0] !== second?.[0] ? best[1] : null;
  }

  // The input that was found, and sending.

  let [input, description, panel] = [null, null, null];
  const valueOf = (field) => field.value ?? field.innerText;
  const mayHold = (field) => isPlain(field) || field.type === "search";

  function hold(field) {
    [input, description, panel] = [field, describe(field), surroundings(field).panel];
  }

  // Pages replace their input, often after the first message.
  globalThis.chatInput = () => {
    if (description && !(input.isConnected && isShown(input))) {
      // By now the replies may speak of anything, so only a form counts against a field.
      const again = recognise({ ...description, grade: Math.min(description.grade, DOUBTFUL) }, fieldsIn(document.body).filter(mayHold));
      if (again) input = again;
    }
    return input?.isConnected ? input : null;
  };

  function place(field) {
    const point = isEnabled(field) && pointOf(field);
    const { left, top, width, height } = boxOf(field);
    return point ? { point, box: [left, top, width, height] } : null;
  }

  function hasFocus(field) {
    let active = document.activeElement;
    while (active?.shadowRoot?.activeElement) active = active.shadowRoot.activeElement;
    return active === field;
  }

  // Signs that the page has acted on Enter: it took the key for itself, or has made a request.
  let [lastKey, requests] = [null, 0];
  addEventListener("keydown", (event) => (lastKey = event), true);
  new PerformanceObserver((list) => (requests += list.getEntries().length)).observe({ type: "resource" });

  let picked = null;
  let stopPicking = null;

  return {
    banner: () => (document.body ? press(bannerButton()) : null),

    hasFrameAt(x, y) {
      const element = elementAt(x, y);
      return element?.localName === "iframe" && isShown(element);
    },

    // The best field, or the one that is described. It becomes the input.
    field(wanted) {
      const fields = document.body ? fieldsIn(document.body).filter(mayHold) : [];
      const graded = wanted ? [[SURE, recognise(wanted, fields)]] : fields.map((each) => [judge(each), each]);
      for (const [grade, field] of graded.sort((a, b) => b[0] - a[0])) {
        const found = field && grade > FORM && place(field);
        if (!found) continue;
        hold(field);
        return { ...found, sure: grade === SURE, description };
      }
      return null;
    },

    // The best launcher that is left, or the one that is described.
    launcher(wanted, pressing) {
      const buttons = document.body ? buttonsIn(document.body) : [];
      const scored = wanted ? [[1, recognise(wanted, buttons)]] : buttons.map((each) => [launcherScore(each), each]);
      for (const [score, button] of scored.sort((a, b) => b[0] - a[0])) {
        const submits = button?.form && button.type === "submit" && fieldsIn(button.form).length;
        const point = button && score && !submits && isFresh(button) && (pressing ? press(button) : pointOf(button));
        if (point) return { score, point, description: describe(button) };
      }
      return null;
    },

    obstacle,

    // Where to click the input, if it can take a message now.
    ready() {
      const field = chatInput();
      const found = field && place(field);
      return found && { ...found, oneLine: field.localName === "input" };
    },

    // Whether a form has grown around the input since it was found.
    becameForm() {
      const field = chatInput();
      const beside = (other) => other !== field && isPersonal(other) && formOf(other) === formOf(field) && !contains(surroundings(field).log, other);
      return description.grade > FORM && !!field && (isPersonal(field) || (!isRoot(panel) && fieldsIn(panel).some(beside)));
    },

    // Selects what the input holds, so that typing replaces it. False if the focus is elsewhere.
    select() {
      input.focus();
      if (input.select) input.select();
      else getSelection().selectAllChildren(input);
      return hasFocus(input);
    },

    focus: () => input.focus(),

    state: () => ({
      value: input.isConnected ? valueOf(input) : "",
      focused: hasFocus(input),
      tookEnter: lastKey?.key === "Enter" && lastKey.defaultPrevented,
      requests,
      around: textOf(document.body).replace(input.isContentEditable ? textOf(input) : "", ""),
    }),

    // The button that says that it sends, or with `unnamed` the last icon beside the input.
    sendButton(unnamed) {
      const isIcon = (each) => !NOT_SEND.test(wordsOf(each)) && boxOf(each).left > boxOf(input).left + boxOf(input).width / 2;
      const icons = unnamed ? buttonsBy(input).filter(isIcon).sort((a, b) => boxOf(b).right - boxOf(a).right) : [];
      const button = sendButton(input) ?? icons[0];
      return button && isEnabled(button) ? pointOf(button) : null;
    },

    // Outlines what is under the pointer, and describes it once the user has clicked it.
    pick(what) {
      if (picked || stopPicking) return picked;
      const listening = new AbortController();
      const outline = document.createElement("div");
      outline.style.cssText = "position:fixed;z-index:2147483647;pointer-events:none;outline:3px solid #2563eb;border-radius:4px";
      document.documentElement.append(outline);
      const target = (event) => {
        const line = ancestry(elementAt(event.clientX, event.clientY));
        if (what === "launcher") return line.find(isButton);
        if (what === "reply") return line.find((each) => !isRoot(each) && textOf(each) && getComputedStyle(each).display !== "inline");
        const fields = line.slice(0, 2).map((each) => (isField(each) ? [each] : fieldsIn(each)));
        const field = line.find(isField) ?? fields.find((each) => each.length === 1)?.[0];
        return field && mayHold(field) ? field : undefined;
      };
      const on = (type, handle) => addEventListener(type, (event) => event.isTrusted && handle(event), { capture: true, signal: listening.signal });
      on("mousemove", (event) => {
        const { left, top, width, height } = target(event)?.getBoundingClientRect() ?? new DOMRect(-9, -9);
        Object.assign(outline.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
      });
      on("pointerdown", (event) => {
        const element = target(event);
        const isBannerButton = what === "launcher" && element && anyOf(REJECT, ACCEPT).test(captionOf(element));
        if (element && !isBannerButton) picked = what === "reply" ? describeReply(element) : describe(element);
      });
      stopPicking = () => {
        listening.abort();
        outline.remove();
      };
      return null;
    },

    endPick() {
      stopPicking?.();
      picked = stopPicking = null;
    },
  };
})()
