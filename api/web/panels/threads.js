import { openThread, thread } from "../client/conversation.js";
import { path } from "../client/http.js";
import { formatTime, t } from "../client/language.js";
import { call, getOrDefault } from "../client/session.js";
import { fill, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { latestOnly, sleep } from "../lib/timing.js";
import { confirmFirst, iconButton } from "../parts/buttons.js";
import { closeDialogs, emptyState, openDrawer } from "../parts/dialog.js";

const TYPING_PAUSE = 0.2; // seconds

export function openThreads() {
  const nextSignal = latestOnly();
  const results = h("div", { "aria-live": "polite" });
  const input = h("input", {
    type: "search",
    "aria-label": t.searchThreads,
    placeholder: t.searchThreads,
    maxlength: 200,
    oninput: () => search(TYPING_PAUSE),
  });

  async function search(pause = 0) {
    const signal = nextSignal();
    await sleep(pause);
    const { items } = await getOrDefault(path`threads?q=${input.value}`, { items: [] }, { signal });
    const nothing = emptyState("history", input.value ? t.noSuchThread : t.noThreads);
    fill(results, items.length ? h("ul.rows", items.map(row)) : nothing);
  }

  async function remove(id) {
    await call("DELETE", path`threads/${id}`);
    if (id === thread.value.id) await openThread();
    input.focus();
    await search();
  }

  function row({ thread_id: id, title, updated_at }) {
    function onclick() {
      closeDialogs();
      return openThread(id);
    }
    return h(
      "li",
      h(
        "button.row",
        { onclick, "aria-current": id === thread.value.id },
        h("span.strong.clamped", title),
        h("span.muted.small", formatTime(updated_at)),
      ),
      confirmFirst(iconButton("trash", t.deleteThread(title)), t.reallyDelete, () => remove(id)),
    );
  }

  openDrawer(t.pastThreads, h("div.drawer-body", h("div.search", icon("search"), input), results));
  return search();
}
