"""The real page and the real engine under CPython, with a stand-in for the browser alone.

`Device().open("#solve")` gives a `Page`, which a test drives as a player would. It is some
hundred times quicker than a browser, but knows nothing of layout, focus or MicroPython.
"""

import asyncio
import base64
import json
import random
import sys
from contextlib import contextmanager
from functools import cache, wraps
from importlib import import_module
from importlib.machinery import SourceFileLoader
from types import SimpleNamespace
from unittest import mock

import wordle
from wordle.builder import first_advice, markup
from wordle.builder.node import ROOT
from wordle.worker import BACKGROUND_OP, Worker

SITE = "https://example.org/wordpath/"
_KEYS = {"\n": "enter", "\b": "backspace", "\x1b": "escape"}
_first_advice = cache(first_advice.page_files)
_icons = cache(markup.icon_names)
_compiled_once = cache(SourceFileLoader.get_code)  # every tab imports the page afresh


class Element:
    def __init__(self, tag, attributes, children):
        self.tag, self.attributes, self.children = tag, attributes, children

    def __getitem__(self, name):
        return self.attributes.get(name)

    def __repr__(self):
        return f"<{self.tag} {self.attributes}>{self.text[:80]}"

    @property
    def text(self):
        return "".join(child if isinstance(child, str) else child.text for child in self.children)

    @property
    def name(self):
        """What a screen reader calls it, more or less."""
        titles = self.all("b") if "menu-row" in (self["cls"] or "") else []
        return self["aria_label"] or (titles[0] if titles else self).text.strip()

    def all(self, tag=None, cls=None, **attributes):
        """The elements inside it that match. `testid` stands for `data_testid`."""
        if "testid" in attributes:
            attributes["data_testid"] = attributes.pop("testid")
        return [
            each
            for each in self._inside()
            if tag in (None, each.tag)
            and (cls is None or cls in (each["cls"] or "").split())
            and all(each[name] == value for name, value in attributes.items())
        ]

    def one(self, tag=None, **wanted):
        found = self.all(tag, **wanted)
        assert len(found) == 1, f"{len(found)} elements match {tag} {wanted} in: {self.text}"
        return found[0]

    def rows(self):
        """Each row of tiles in it as "crane:--y-g", or as "cra" while it has no colours."""
        marks = {"correct": "g", "present": "y", "absent": "-"}
        colours = [
            (row.text, "".join(marks.get(tile["data_state"], "") for tile in row.all(cls="tile")))
            for row in self.all(cls="tiles")
        ]
        return [word + (":" + pattern if pattern else "") for word, pattern in colours]

    def _inside(self):
        for child in self.children:
            if isinstance(child, Element) and (not child["hidden"] or child.tag == "input"):
                yield child
                yield from child._inside()


class Device:
    """One browser: its storage, its clock and its connection, which all its tabs share."""

    def __init__(self, today="2026-03-01"):
        self.storage, self.today, self.pages = {}, today, []
        self.storage_error = None  # such as "QuotaExceededError", for every write
        self.room = None  # in characters, if the storage is to fill up
        self.is_missing = lambda path: False  # whether a file of the site fails to come
        self.keeps_storage = False
        self.thinks_ahead = False  # that takes seconds, so only a test of it asks for it
        self._random, self._moments = random.Random(1), iter(range(10**6))

    def open(self, link="", engine=True):
        """A new tab. Without `engine`, questions wait until `Page.start_engine`."""
        self.pages.append(Page(self, link, engine))
        return self.pages[-1]

    def now(self):
        moment = next(self._moments)
        return (
            f"{self.today}T12:{moment // 60000:02d}:{moment // 1000 % 60:02d}.{moment % 1000:03d}Z"
        )

    def close(self):
        for page in self.pages[:]:
            page.close()


def _as_player(method):
    """Run the method among this page's own modules, and let all that follows from it happen."""

    @wraps(method)
    def run(self, *arguments, **options):
        with self._active():
            method(self, *arguments, **options)
        return self.settle()

    return run


class Page:
    def __init__(self, device, link, engine):
        self.device, self.tab_storage = device, {}
        self._entries, self._place = [["", link]], 0  # the history: each entry's state and link
        self.shared, self.copied, self.downloads, self.spoken, self.effects = [], [], [], [], []
        self.holds_replies = False  # set it to look at the page while questions are under way
        self._loop = asyncio.new_event_loop()
        self._load(engine, is_reload=False)

    # Looking

    @property
    def link(self):
        return self._entries[self._place][1]

    @property
    def top(self):
        """The dialog on top, or else the whole page."""
        return (self.body.all("dialog") or [self.body])[-1]

    @property
    def text(self):
        return self.top.text

    @property
    def dialog(self):
        """The title of the dialog on top, or None."""
        return self.top["aria_label"]

    @property
    def toast(self):
        return "".join(each.text for each in self.body.all(id="toast"))

    @property
    def banners(self):
        return self.body.one(id="banners").text

    def __getitem__(self, testid):
        return self.top.one(testid=testid)

    def has(self, testid):
        return bool(self.top.all(testid=testid))

    def controls(self, name):
        """The buttons and links of that name. One for a phone may have a twin for a desktop."""
        return [each for each in self.top.all("button") + self.top.all("a") if each.name == name]

    def field(self, label):
        labelled = [each for each in self.top.all("label") if each.text.strip().startswith(label)]
        found = self.top.all(aria_label=label) or labelled
        assert found, f"No field is labelled {label!r} in: {self.text}"
        candidates = [found[0], *found[0].all()]
        return next(each for each in candidates if each.tag in ("input", "select", "textarea"))

    def module(self, name):
        """This tab's own copy of a module of the page."""
        with self._active():
            return import_module("wordle.page." + name)

    def call(self, module, function, *arguments):
        """Call a function of this tab's own copy of a module of the page."""
        with self._active():
            return getattr(import_module("wordle.page." + module), function)(*arguments)

    # Acting

    @_as_player
    def click(self, target):
        """The target is an element, or the name of a button or a link."""
        if isinstance(target, str):
            assert self.controls(target), f"Nothing is called {target!r} in: {self.text}"
            target = self.controls(target)[0]
        forms = [form for form in self.top.all("form") if target in form.all()]
        if target.tag == "a":
            if target not in self.body.one(id="views").all():
                self._core.router.note_own_step(target["href"])
            self._navigate(target["href"])
        elif forms and target.tag == "button" and target["type"] != "button":
            self._submit(forms[0])
        else:
            assert target["on_click"], f"{target} is disabled"
            self._core.loop.on_element_event(*target["on_click"])

    @_as_player
    def set(self, label, value=True):
        """Fill a field, choose an option or a radio button, or set a switch."""
        field = self.field(label) if isinstance(label, str) else label
        value = field["value"] if field["type"] == "radio" else value
        self._typed[field["name"]] = value
        for event in ("on_input", "on_change"):
            if field[event]:
                self._core.loop.on_element_event(*field[event], value)

    @_as_player
    def fire(self, element, event, *value):
        self._core.loop.on_element_event(*element["on_" + event], *value)

    def type(self, keys):
        """Press real keys. "\\n" is Enter, "\\b" Backspace and "\\x1b" Escape."""
        for key in keys:
            self._press(_KEYS.get(key, key))
        return self

    @_as_player
    def paste(self, text):
        self._core.loop.on_page_event("text", text)

    @_as_player
    def give_file(self, field, content, name="file.txt"):
        """The field is an element or a label."""
        content = content.encode() if isinstance(content, str) else content
        file = self._core.browser.File(SimpleNamespace(name=name, size=len(content), data=content))
        field = self.field(field) if isinstance(field, str) else field
        self._core.loop.on_element_event(*field["on_change"], file)

    @_as_player
    def go(self, link):
        """Follow a link from outside the page."""
        self._navigate(link)

    @_as_player
    def back(self, steps=1):
        self._move(-steps)

    def forward(self):
        return self.back(-1)

    @_as_player
    def come_back(self):
        """Return to the tab, as after the day has changed."""
        self._core.loop.on_outside_change()

    @_as_player
    def pass_time(self):
        """Let every timer run out."""
        timers, self._timers = self._timers, []
        for work in timers:
            work()

    @_as_player
    def start_engine(self):
        self._core.engine.set_status("ready")

    @_as_player
    def fail_engine(self):
        self._core.engine.restart = lambda: self._core.engine.set_status("ready")
        failure = {"message": "The solver could not be loaded.", "kind": "engine"}
        self._core.engine.set_status("failed", failure)

    def reload(self, engine=True):
        return self._load(engine, is_reload=True)

    def close(self):
        self._end_jobs()
        self._loop.close()
        self.device.pages.remove(self)

    def settle(self):
        """Deliver whatever is on its way: files, the engine's replies and other tabs' news."""
        while self._arriving or (self._is_engine_busy() and not self.holds_replies):
            if not self._arriving:
                self._run(self._engine_step())
            with self._active():
                while self._arriving:
                    self._arriving.pop(0)()
        for other in self.device.pages:
            if other is not self and other._arriving:
                other.settle()
        return self

    # The stand-in for the browser

    def _load(self, engine, is_reload):
        self._end_jobs()
        self._modules, self._parts, self._typed = {}, {}, {}
        self._arriving, self._timers, self._requests = [], [], []
        self._is_reload = is_reload
        self._worker = Worker(self._on_message, self._download, lambda: 0)
        with self._active():
            names = ("browser", "engine", "loop", "router", "dialogs")
            self._core = SimpleNamespace(
                **{n: import_module("wordle.page.core." + n) for n in names}
            )
            vars(self._core.browser).update(self._calls())
            import_module("wordle.page.shell").start()
        return self.start_engine() if engine else self.settle()

    @contextmanager
    def _active(self):
        def taken():
            names = [name for name in sys.modules if name.split(".")[:2] == ["wordle", "page"]]
            return {name: sys.modules.pop(name) for name in names}

        def put(modules):
            sys.modules.update(modules)
            vars(wordle).pop("page", None)
            if modules:
                wordle.page = modules["wordle.page"]

        others = taken()
        put(self._modules)
        try:
            with mock.patch.object(SourceFileLoader, "get_code", _compiled_once):
                yield
        finally:
            self._modules = taken()
            put(others)

    def _calls(self):
        def soon(work, *values):
            self._arriving.append(lambda: work(*values))

        def noted(name):
            return lambda *values: self.effects.append((name, *values))

        def fetch_text(path, on_text, on_error):
            content = self._site_file(path)
            soon(on_error, "Error") if content is None else soon(on_text, content.decode())

        device = self.device
        return {
            **{name: noted(name) for name in ("focus", "scroll_to", "animate", "click", "reload")},
            "draw": self._draw,
            "announce": self.spoken.append,
            "mark_page": lambda *_: None,
            "painted_view": lambda: json.loads(device.storage.get("wordpath:look", "{}")).get(
                "view", "play"
            ),
            "set_look": lambda _, look: device.storage.update({"wordpath:look": json.dumps(look)}),
            "link": lambda: self.link,
            "site_address": lambda: SITE,
            "history_state": lambda: self._entries[self._place][0],
            "write_history": self._write_history,
            "move_in_history": lambda steps: soon(self._move, steps),
            "was_reloaded": lambda: self._is_reload,
            "today": lambda: device.today,
            "utc_now": device.now,
            "chance": device._random.random,
            "later": lambda _, work: self._timers.append(work),
            "read_item": lambda area, key: (self._area(area).get(key), None),
            "write_item": self._write_item,
            "item_keys": lambda area: list(self._area(area)),
            "is_json": _is_json,
            "ask_storage_manager": lambda _, on_answer: soon(on_answer, device.keeps_storage),
            "fetch_text": fetch_text,
            "bundled_text": lambda _: _first_advice()[1],
            "read_text": lambda file, on_text, _: soon(
                on_text, file.handle.data.decode(errors="replace")
            ),
            "read_base64": lambda file, done, _: soon(
                done, {"base64": base64.b64encode(file.handle.data).decode()}
            ),
            "download": lambda name, text, _: self.downloads.append((name, text)),
            "has_share_sheet": lambda: True,
            "share": lambda text, _: self.shared.append(text),
            "copy": lambda text, on_done, _: (self.copied.append(text), soon(on_done, None)),
            "post": self._post,
            "served_history": lambda: "",
        }

    @_as_player
    def _press(self, key):
        if key == "escape" and self.dialog:
            self._core.dialogs.close()
            return
        listener = self._core.loop.listener("key")
        if listener and (len(key) > 1 or key in listener.alphabet + listener.others):
            self._core.loop.on_page_event("key", key)

    def _submit(self, form):
        named = [each for each in form.all() if each["name"]]
        values = {
            each["name"]: each["value"] or self._typed.get(each["name"], each["defaultValue"] or "")
            for each in named
        }
        self._core.loop.on_element_event(*form["on_submit"], values)

    def _draw(self, text):
        def nodes(tree):
            if not isinstance(tree, list):
                return [] if tree is None or isinstance(tree, bool) or tree == "" else [str(tree)]
            if isinstance(tree[0], int):
                if len(tree) > 1:
                    self._parts[tree[0]] = nodes(tree[2])
                return self._parts[tree[0]]
            tag, attributes, children = tree
            inside = [node for child in children for node in nodes(child)]
            assert tag != "use" or attributes["href"][len("#icon-") :] in _icons(), attributes
            return [Element(tag, attributes, inside)] if tag else inside

        tree, gone = json.loads(text)
        self.body = Element("body", {}, nodes(tree))
        for number in gone:
            self._parts.pop(number, None)

    def _area(self, area):
        return self.device.storage if area == "localStorage" else self.tab_storage

    def _write_item(self, area, key, text):
        if text is None:
            self._area(area).pop(key, None)
        elif self.device.storage_error:
            return self.device.storage_error
        elif self.device.room and _size({**self._area(area), key: text}) > self.device.room:
            return "QuotaExceededError"
        else:
            self._area(area)[key] = text
        for other in self.device.pages:
            if other is not self and area == "localStorage":
                other._arriving.append(other._core.loop.on_outside_change)
        return None

    def _write_history(self, method, state, link):
        if method == "pushState":
            self._place += 1
            del self._entries[self._place :]
            self._entries.append([state, link])
        else:
            self._entries[self._place] = [state, link]

    def _navigate(self, link):
        if link == self.link:
            self._core.dialogs.close_all()
            return
        self._write_history("pushState", "", link)
        self._core.router.on_history_move()
        self._core.router.on_link_change()

    def _move(self, steps):
        if 0 <= self._place + steps < len(self._entries):
            before = self.link
            self._place += steps
            is_new_link = self.link != before
            self._core.router.on_history_move()
            if is_new_link:
                self._core.router.on_link_change()

    def _site_file(self, path):
        if self.device.is_missing(path):
            return None
        if path.startswith("first-advice/"):
            return _first_advice()[0].get(path)
        return (ROOT / path).read_bytes()

    async def _download(self, path):
        if (content := self._site_file(path)) is None:
            raise OSError
        return content

    def _post(self, text, attached=None):
        request = json.loads(text)
        request["args"].update(
            {"content": attached} if isinstance(attached, str) else attached or {}
        )
        if request["op"] != BACKGROUND_OP or self.device.thinks_ahead:
            self._requests.append(json.dumps(request))

    def _on_message(self, text):
        message = json.loads(text)
        number = message.pop("id")
        self._arriving.append(lambda: self._core.engine.receive(number, *message.popitem()))

    def _is_engine_busy(self):
        return bool(self._requests or asyncio.all_tasks(self._loop))

    async def _engine_step(self):
        while self._requests:
            self._worker.receive(self._requests.pop(0))
        await asyncio.sleep(0)

    def _run(self, work):
        """Playwright leaves its own loop marked as running, once a browser test has run."""
        other = asyncio._get_running_loop()
        asyncio._set_running_loop(None)
        try:
            self._loop.run_until_complete(work)
        finally:
            asyncio._set_running_loop(other)

    def _end_jobs(self):
        while tasks := asyncio.all_tasks(self._loop):
            for task in tasks:
                task.cancel()
            self._run(asyncio.wait(tasks))


def _size(entries):
    return sum(map(len, entries.values()))


def _is_json(text):
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True
