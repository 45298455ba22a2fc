"""A plain static host, and a browser tab that notices what must never happen."""

import os
import threading
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from wordle.builder import node

SUB_PATH = "/some/wordpath/"
PATIENCE_MS = int(os.environ.get("WORDPATH_PATIENCE_MS", 60_000))  # how long a failure waits
PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1280, "height": 800}
# For each view, a link that fills it, and something that shows only once the engine has answered.
FULL_VIEWS = {
    "play": ("#play", ".play .keyboard"),
    "solve": ("#solve?rows=tarse:-y--y", "[data-testid=outcome]"),
    "paths": ("#paths?word=blink", "[data-testid=trail] .tile"),
    "review": ("#review?example=1", "[data-testid=lesson] .tile"),
    "openers": ("#openers?list=original&openers=crane", ".openers-scale"),
    "practice": ("#practice?theme=rhymes", "[data-testid=example] .tile"),
}
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
_RUN_AXE = """async (tags) => {
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime !== Infinity) animation.finish();
  }
  const { violations } = await axe.run({ runOnly: tags, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html.slice(0, 200)} ${node.failureSummary}`));
}"""


class _Handler(SimpleHTTPRequestHandler):
    def send_head(self):
        if not self.path.startswith(SUB_PATH) or self.server.refuses(self.path):
            return self.send_error(self.server.refusal)
        self.path = self.path[len(SUB_PATH) - 1 :]
        return super().send_head()

    def log_message(self, *_):
        pass


class _Host(ThreadingHTTPServer):
    request_queue_size = 64
    refusal = 404

    def refuses(self, path):
        """A test replaces this to take files away."""
        return False

    def handle_error(self, *_):
        """A closed tab drops its connections."""


@contextmanager
def hosted(folder):
    host = _Host(("127.0.0.1", 0), partial(_Handler, directory=folder))
    host.url = f"http://127.0.0.1:{host.server_port}{SUB_PATH}"
    threading.Thread(target=host.serve_forever, args=(0.05,), daemon=True).start()
    try:
        yield host
    finally:
        host.shutdown()
        host.server_close()


class Tab:
    """A Playwright `page` in a `context` of its own. Any entry left in `faults` fails the test."""

    def __init__(self, browser, url, **options):
        defaults = {"viewport": PHONE, "service_workers": "block", "reduced_motion": "reduce"}
        self.url = url
        self.faults = []
        self.context = browser.new_context(**{**defaults, **options})
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.on("request", self._note_request)
        self.context.on("weberror", lambda event: self.faults.append(str(event.error)))
        self.context.on("console", self._note_console)
        self.page = self.context.new_page()

    def open(self, link="", engine=True):
        """Load the site afresh, and wait for the keys, or for the engine too."""
        self.page.goto("about:blank")
        self.page.goto(self.url + link)
        return self.ready(engine)

    def reload(self, engine=True):
        self.page.reload()
        return self.ready(engine)

    def ready(self, engine=True):
        state = '[data-engine="ready"]' if engine else ""
        self.page.wait_for_selector(f'html[data-page="ready"]{state}', state="attached")
        return self

    def without_engine(self):
        """Keep the engine loading for ever, which also saves its start-up time."""
        self.context.route("**/start_engine.py", lambda route: None)
        return self

    def go(self, link):
        """Follow a link within the loaded page."""
        self.page.evaluate(
            """(link) => {
              history.pushState(null, "", link);
              dispatchEvent(new HashChangeEvent("hashchange"));
            }""",
            link,
        )
        return self

    def double_tap(self, control, apart_ms=120):
        """Two taps at one place, which the page sees as this far apart however slow the machine."""
        control.scroll_into_view_if_needed()
        box = control.bounding_box()
        place = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        tap = {**place, "button": "left", "clickCount": 1}
        events = [{**tap, "type": "mousePressed"}, {**tap, "type": "mouseReleased"}]
        self._send_twice("Input.dispatchMouseEvent", events, apart_ms)

    def double_enter(self, apart_ms=120):
        key = {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 13}
        events = [{**key, "type": "keyDown", "text": "\r"}, {**key, "type": "keyUp"}]
        self._send_twice("Input.dispatchKeyEvent", events, apart_ms)

    def pause(self):
        """Wait until the next tap or Enter is no longer the second half of a double one."""
        self.page.wait_for_timeout(400)

    def run_python(self, source, result):
        """Run the source in the page's MicroPython. Returns `window[result]`, once it is set."""
        self.page.evaluate(
            """([textContent, result]) => {
              delete window[result];
              const script = document.createElement("script");
              document.body.append(Object.assign(script, { type: "mpy", textContent }));
            }""",
            [source, result],
        )
        return self.page.wait_for_function("(name) => window[name]", arg=result).json_value()

    def axe(self):
        """Fail on any WCAG 2.2 AA fault in what is showing, in light, dark and high contrast."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate((node.packages() / "axe-core/axe.min.js").read_text("utf-8"))
        before = self.page.evaluate("document.documentElement.dataset.contrast ?? ''")
        set_contrast = "(value) => { document.documentElement.dataset.contrast = value }"
        # Only colours differ after the first look.
        looks = [("light", "", WCAG)]
        looks += [(*look, ["color-contrast"]) for look in (("dark", ""), ("light", "high"))]
        looks.append(("dark", "high", ["color-contrast"]))
        for scheme, contrast, rules in looks:
            self.page.emulate_media(color_scheme=scheme)
            self.page.evaluate(set_contrast, contrast)
            faults = self.page.evaluate(_RUN_AXE, rules)
            assert not faults, f"{scheme} {contrast}:\n" + "\n".join(faults)
        self.page.emulate_media(color_scheme="light")
        self.page.evaluate(set_contrast, before)

    def scrolls_sideways(self):
        return self.page.evaluate("document.documentElement.scrollWidth > innerWidth")

    def reset(self):
        self.page.evaluate("document.querySelector('dialog[open]')?.close()")
        self.page.keyboard.press("Shift")  # so that the next test's first tap is not a second one
        self.page.evaluate("document.activeElement.blur(); scrollTo(0, 0)")
        self.page.set_viewport_size(PHONE)

    def check(self):
        faults, self.faults = self.faults, []
        assert not faults, "\n".join(faults)

    def close(self):
        self.context.unroute_all(behavior="ignoreErrors")
        self.context.close()

    def _send_twice(self, method, events, apart_ms):
        session, start = self.context.new_cdp_session(self.page), time.time()
        for moment in (start, start + apart_ms / 1000):
            time.sleep(max(0, moment - time.time()))
            for event in events:
                session.send(method, {**event, "timestamp": moment})
        session.detach()

    def _note_request(self, request):
        origin = self.url.removesuffix(SUB_PATH)
        if not request.url.startswith((self.url, f"blob:{origin}/", "data:")):
            self.faults.append(f"A request left the site: {request.url}")

    def _note_console(self, message):
        if "Traceback" in message.text or "Content Security Policy" in message.text:
            self.faults.append(message.text)
