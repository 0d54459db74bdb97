/** Runs in the browser. It builds the grid with `textContent` alone, so no reply can become markup. */
export const GRID_SCRIPT = `
const byId = (id) => document.getElementById(id);
const { verdicts, cases, texts } = JSON.parse(byId("data").textContent);
const SIGNS = { ok: "✓", wrong: "✕", malformed: "M", refused: "R", truncated: "T", transport: "!", unjudged: "?" };
const ROWS_AT_ONCE = 200;
let matching = [];

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function cell(verdict) {
  return Object.assign(element("span", "cell " + verdict, SIGNS[verdict]), { title: verdict });
}

function row(item) {
  const cells = element("span", "cells", ...item.samples.map(([verdict]) => cell(verdicts[verdict])));
  const tags = element("span", "tags", [item.family, item.moved, item.agreement].filter(Boolean).join(" · "));
  const details = element("details", "case", element("summary", "", element("code", "", item.id), tags, cells));
  const replies = () =>
    item.samples.flatMap(([verdict, reply, notes]) => [
      element("p", "notes", cell(verdicts[verdict]), " " + verdicts[verdict] + "\\n" + texts[notes]),
      element("pre", "", texts[reply]),
    ]);
  details.addEventListener("toggle", () => details.append(element("p", "notes", item.input), ...replies()), { once: true });
  return details;
}

function showMore() {
  const shown = byId("grid").childElementCount;
  byId("grid").append(...matching.slice(shown, shown + ROWS_AT_ONCE).map(row));
  byId("more").hidden = shown + ROWS_AT_ONCE >= matching.length;
}

function filter() {
  const [search, verdict, family] = [byId("search").value.toLowerCase(), byId("verdict").value, byId("family").value];
  const hasVerdict = (item) => (verdict === "moved" ? item.moved : item.samples.some(([one]) => verdicts[one] === verdict));
  matching = cases.filter(
    (item) =>
      (!verdict || hasVerdict(item)) && (!family || item.family === family) && (item.id + " " + item.input).toLowerCase().includes(search),
  );
  byId("count").textContent = matching.length + " of " + cases.length + " cases";
  byId("grid").replaceChildren();
  showMore();
}

for (const verdict of verdicts) {
  byId("verdict").append(new Option(verdict, verdict));
  byId("legend").append(cell(verdict), " " + verdict + "  ");
}
for (const family of new Set(cases.map((item) => item.family))) if (family) byId("family").append(new Option(family, family));
for (const id of ["search", "verdict", "family"]) byId(id).addEventListener("input", filter);
byId("more").addEventListener("click", showMore);
filter();
`;
