// A cached index.html can name folders that a deploy has removed. This file keeps its address in
// every version, and reloads such a page.
(() => {
  const app = document.querySelector("script[src^=app-]").getAttribute("src");
  const stalled = document.getElementById("stalled");
  // A page that came by a reload never reloads by itself, so there can be no loop.
  const cameBy = performance.getEntriesByType("navigation")[0]?.type ?? "reload";

  async function renew() {
    if (cameBy === "reload") return;
    const reply = await fetch(location.pathname, { cache: "reload" }).catch(() => null);
    const newest = reply?.ok ? await reply.text() : "";
    if (newest.includes("renew.js") && !newest.includes(app)) location.reload();
  }

  addEventListener("missingfile", renew);
  if (!window.glue) {
    stalled.querySelector("button").addEventListener("click", () => location.reload());
    document.getElementById("unserved").remove();
    stalled.hidden = false;
  }
  if (!stalled.hidden) renew();
})();
