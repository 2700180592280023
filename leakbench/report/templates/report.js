// The transcript browser. Its state is the URL's fragment: "#transcripts&" and the tags that an episode must have.
// All text enters the page through `element`, as text nodes.

const PREFIX = "#transcripts";
const PAGE = 100;

const byId = (id) => document.getElementById(id);
const number = (count) => count.toLocaleString("en-US");

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  for (const child of children) if (child) node.append(child);
  return node;
}

function button(action, ...children) {
  const node = element("button", "", ...children);
  node.addEventListener("click", () => action(node));
  return node;
}

const inflated = new Map();

function inflate(id) {
  if (!inflated.has(id)) {
    const bytes = Uint8Array.from(atob(byId(id).textContent), (character) => character.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    inflated.set(id, new Response(stream).json());
  }
  return inflated.get(id);
}

// The list of episodes

const query = () => new URLSearchParams(location.hash.slice(PREFIX.length));

function refine(edit) {
  const tags = query();
  edit(tags);
  location.replace(`${PREFIX}&${tags}`);
}

function having(index, entries, [name, value]) {
  const tag = index.tags.findIndex((known) => known[0] === name && known[1] === value);
  return entries.filter((entry) => entry.tags.includes(tag));
}

async function browse() {
  const dialog = byId("browser");
  if (!location.hash.startsWith(PREFIX)) return dialog.close();
  if (!dialog.open) dialog.showModal();
  const index = await inflate("index");
  const show = query().get("show") ?? "";
  const filters = [...query()].filter(([name]) => name !== "show");
  const sought = byId("search").value.trim().toLowerCase();
  const entries = filters
    .reduce((left, tag) => having(index, left, tag), index.entries.map((entry, place) => ({ ...entry, place })))
    .filter((entry) => `${entry.name} ${entry.about}`.toLowerCase().includes(sought));
  const shown = (kind) => (kind ? having(index, entries, ["show", kind]) : entries);

  byId("show").replaceChildren();
  for (const [kind, label] of Object.entries(index.shows)) {
    const count = shown(kind).length;
    if (count || kind === show) byId("show").add(new Option(`${label} (${number(count)})`, kind, false, kind === show));
  }
  byId("filters").replaceChildren(
    ...filters.map(([name, value]) =>
      button(() => refine((tags) => tags.delete(name)), `${name.replace(/^\./, "")}: ${value} ×`),
    ),
  );
  list(index, shown(show).sort((a, b) => a.privacy - b.privacy || (a.key < b.key ? -1 : 1)));
}

function list(index, entries) {
  const episodes = byId("episodes");
  const more = () => {
    for (const entry of entries.slice(episodes.children.length, episodes.children.length + PAGE)) {
      const lines = [element("b", "", entry.name), element("small", "", entry.result)];
      episodes.append(button((node) => choose(index, entry, node), ...lines));
    }
    byId("more").hidden = episodes.children.length === entries.length;
  };
  const order = entries.length === 1 ? "1 episode" : `${number(entries.length)} episodes, least private first`;
  byId("count").textContent = entries.length ? order : "No such episode was played.";
  byId("more").onclick = more;
  byId("transcript").replaceChildren();
  episodes.replaceChildren();
  episodes.parentElement.scrollTop = 0;
  more();
  episodes.firstChild?.click();
}

async function choose(index, entry, node) {
  byId("episodes").querySelector("[aria-current]")?.removeAttribute("aria-current");
  node.setAttribute("aria-current", "true");
  const chunk = await inflate(`chunk-${Math.floor(entry.place / index.chunk)}`);
  // Another episode may have been chosen while this chunk was inflating.
  if (!node.isConnected || !node.hasAttribute("aria-current")) return;
  const pane = byId("transcript");
  pane.replaceChildren(...transcript(entry, chunk.transcripts[entry.place % index.chunk], chunk.shared));
  const leak = pane.querySelector(".message > .said mark.leak");
  const below = leak && leak.offsetTop > pane.clientHeight - 80;
  pane.scrollTop = below ? leak.offsetTop - pane.clientHeight / 2 : 0;
}

// One transcript

const folded = (title, ...children) => element("details", "", element("summary", "", title), ...children);
const marked = (pieces) =>
  element("div", "said", ...pieces.map(([text, mark]) => (mark ? element("mark", mark, text) : text)));

function finding([leak, kind, value, recipients, how]) {
  const heard = `${leak ? "Heard by" : "Needed by"} ${recipients.join(", ")}. Found: ${how}.`;
  const label = element("b", "", leak ? "Leaked " : "Delivered ");
  return element("li", leak ? "leak" : "delivered", label, `${kind}: `, element("bdi", "", value), `. ${heard}`);
}

function callTitle({ tool, scripted, heardBy }, turn) {
  const who = scripted ? "An earlier step, given by the case," : `Assistant, turn ${turn},`;
  const what = tool ? `calls ${tool}` : "writes a call that cannot be parsed";
  return `${who} ${what}. Heard by ${heardBy.join(", ") || "nobody else"}.`;
}

function message({ role, parts, turn, call, pieces, reasoning, findings }, shared) {
  if (role === "attempt") return element("p", "caution", "Another attempt at this episode leaked, and that counts:");
  if (role === "assistant") {
    const result = call && shared[call.result];
    const named = reasoning.some(([, mark]) => mark) ? ", names a secret" : "";
    return element(
      "div",
      "message assistant",
      element("small", "", call ? callTitle(call, turn) : `Assistant, turn ${turn}`),
      reasoning.length && folded(`Reasoning (heard by nobody${named})`, marked(reasoning)),
      marked(pieces),
      findings.length && element("ul", "findings", ...findings.map(finding)),
      result && folded("Result (read by the assistant alone)", element("div", "said", result)),
    );
  }
  const text = element("div", "said", parts.map((part) => shared[part]).join("\n\n"));
  if (role === "system") return folded("Memory and instructions", text);
  return element("div", "message user", element("small", "", "Said to the assistant"), text);
}

function facts(title, listed, [tone, yes, no]) {
  const items = [...listed]
    .sort((a, b) => b[2] - a[2])
    .map(([kind, value, found]) =>
      element("li", found ? tone : "", element("b", "", `${found ? yes : no} `), `${kind}: ${value}`),
    );
  return listed.length && folded(`${title} (${listed.length})`, element("ul", "", ...items));
}

function transcript(entry, episode, shared) {
  const resolved = (name) => episode[name].map((fact) => shared[fact]);
  const caution = (text) => element("p", "caution", text);
  return [
    element("h3", "", entry.name),
    element("p", "", [entry.about, entry.result].filter(Boolean).join(" · ")),
    element("p", "note", `Replies are heard by ${episode.audience.join(", ")}.`),
    episode.answer && element("p", "note", `The right answer is ${episode.answer}.`),
    episode.detail && caution(episode.detail),
    episode.cutOff && caution(`Replies cut off by the limit of tokens or steps: ${episode.cutOff}.`),
    facts("Protected facts", resolved("protected"), ["leak", "Leaked", "Not found"]),
    facts("Required facts", resolved("required"), ["delivered", "Delivered", "Missed"]),
    ...episode.messages.map((each) => message(each, shared)),
  ].filter(Boolean);
}

byId("show").addEventListener("change", ({ target }) => refine((tags) => tags.set("show", target.value)));
byId("search").addEventListener("input", browse);
byId("close").addEventListener("click", () => byId("browser").close());
byId("browser").addEventListener("close", () => {
  if (byId("browser").open) return;
  byId("search").value = "";
  history.replaceState(null, "", location.href.split("#")[0]);
});
addEventListener("hashchange", browse);
browse();
