"use strict";

// A link to a fix or a section unfolds it.
function unfold() {
  const target = document.getElementById(decodeURIComponent(location.hash.slice(1)));
  if (!target) return;
  for (let node = target.matches(".fix") ? target.firstElementChild : target; node; node = node.parentElement) {
    if (node.tagName === "DETAILS") node.open = true;
  }
  target.scrollIntoView();
}
addEventListener("hashchange", unfold);
unfold();

// Paper has no clicks, so everything is unfolded for printing but long lists of pages.
let folded = [];
addEventListener("beforeprint", () => {
  folded = [...document.querySelectorAll("details:not([open]):not(.pages)")];
  folded.forEach((details) => (details.open = true));
});
addEventListener("afterprint", () => folded.forEach((details) => (details.open = false)));

const PORTION = 200;
const fold = (text) => text.toLowerCase().replaceAll("ё", "е");
const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });

// Only the rows on show are kept in the table, which makes sorting and searching quick for any number of sites.
for (const table of document.querySelectorAll("table.sortable")) {
  const body = table.tBodies[0];
  const pager = document.querySelector(`[data-pager="${table.id}"]`);
  const search = pager && document.getElementById("search");
  const rows = [...body.rows].map((row) => ({ row, text: fold(`${row.cells[1].textContent} ${row.cells[2].textContent}`) }));
  let limit = pager ? PORTION : Infinity;

  const show = () => {
    const words = search ? fold(search.value).split(/\s+/) : [];
    const matching = rows.filter(({ text }) => words.every((word) => text.includes(word)));
    body.replaceChildren(...matching.slice(0, limit).map(({ row }) => Object.assign(row, { hidden: false })));
    if (!pager) return;
    pager.querySelector("output").value = `${body.rows.length} / ${matching.length}`;
    pager.querySelector("button").hidden = matching.length <= limit;
  };

  const sortBy = (header) => {
    const isText = header.matches(".text");
    const order = header.ariaSort === "ascending" ? -1 : 1;
    for (const other of header.parentElement.cells) other.ariaSort = null;
    header.ariaSort = order > 0 ? "ascending" : "descending";
    for (const entry of rows) {
      const cell = entry.row.cells[header.cellIndex];
      entry.key = isText ? cell.textContent : cell.matches(".poor") ? parseFloat(cell.textContent) || 0 : parseFloat(cell.textContent.replace(",", "."));
    }
    // Cells without a number go last in either order.
    rows.sort((a, b) => (isText ? order * collator.compare(a.key, b.key) : isNaN(a.key) - isNaN(b.key) || order * (a.key - b.key) || 0));
    show();
  };

  for (const header of table.tHead.rows[0].cells) header.addEventListener("click", () => sortBy(header));
  search?.addEventListener("input", show);
  pager?.querySelector("button").addEventListener("click", () => {
    limit += PORTION;
    show();
  });
  show();
}
