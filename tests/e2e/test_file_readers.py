"""The worker's file readers: fetched on first use, and kept for use offline."""

import pytest
from playwright.sync_api import expect

from tests.e2e.harness import hosted
from wordle.builder.site import DIST

WORDS = "Wörter;Zahl\r\ncigar;1\r\ncafés;2\r\nrebut;3\r\n"
REPLAY = """async (content) => {
  const worker = document.querySelector("script[worker]").xworker;
  const args = { content, list: "original" };
  return new Promise((resolve) => {
    worker.addEventListener("message", ({ data }) => {
      const message = typeof data === "string" ? JSON.parse(data) : {};
      if (message.id === -7 && (message.reply || message.error)) resolve(message);
    });
    const op = "strategies.replay.replay";
    worker.postMessage(JSON.stringify({ id: -7, op, channel: "test", args }));
  });
}"""
FORGET_READERS = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  if (!(await cache.delete(glue.app + "file-readers.zip"))) throw Error("They were not stored.");
}"""
AWAIT_READERS = """async () => {
  for (let n = 0; n < 600 && !(await caches.match(glue.app + "file-readers.zip")); n++) {
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}"""


def open_editor(tab, name):
    tab.page.get_by_test_id("options").click()
    tab.pause()
    tab.page.get_by_role("button", name=name).click()


def choose_file(page, content):
    file = {"name": "mine.csv", "mimeType": "text/csv", "buffer": content}
    page.get_by_role("dialog").locator("input[type=file]").first.set_input_files(file)


@pytest.mark.slow
def test_the_readers_come_on_first_use_and_then_work_offline(new_tab):
    with hosted(DIST) as host:
        asked = []
        host.refuses = lambda path: asked.append(path)
        tab = new_tab(host.url, service_workers="allow").open("#solve?list=original")
        page, dialog = tab.page, tab.page.get_by_role("dialog").last
        expect(page.locator("html")).to_have_attribute("data-offline", "ready")
        assert not [path for path in asked if "file-readers" in path]

        open_editor(tab, "Your own list")
        host.refuses = lambda path: "file-readers" in path
        choose_file(page, WORDS.encode("utf-16"))
        expect(dialog).to_contain_text("could not be loaded")
        host.refuses = lambda path: False
        choose_file(page, WORDS.encode("utf-16"))
        expect(dialog).to_contain_text("Read 2 words")
        expect(dialog).to_contain_text('"cafés"')

        page.evaluate(FORGET_READERS)  # as when the list came from a version without them
        tab.reload()
        page.evaluate(AWAIT_READERS)
        tab.context.new_cdp_session(page).send("Network.clearBrowserCache")
    tab.open("#solve?list=own")
    open_editor(tab, "Edit list")
    choose_file(page, (WORDS + "sissy;4").encode("cp1252"))
    expect(dialog).to_contain_text("Read 3 words")
    expect(dialog).to_contain_text('"cafés"')
    replayed = page.evaluate(REPLAY, "June 19, 2021: cigar\n20 June 2021: rebut")
    assert list(replayed["reply"]["paths"]) == ["cigar", "rebut"]
