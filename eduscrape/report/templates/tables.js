"use strict";

// Each word and number after a space, so that a search can go by their beginnings. What follows «№» is matched whole.
const fold = (text) => {
  const words = text.toLowerCase().replaceAll("ё", "е").match(/№\s*\d+|\d+|\p{L}+/gu) ?? [];
  return words.map((word) => (word[0] === "№" ? ` ${word.slice(1).trim()}.` : ` ${word}`)).join("");
};
const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });
const fill = (node, values) => node.dataset.text.replace(/\{(\w+)\}/g, (_, name) => values[name]);
const quoted = (text) => (document.documentElement.lang === "ru" ? `«${text}»` : `“${text}”`);

const ENTITIES = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"', "&#34;": '"', "&#39;": "'", "&#9;": "\t", "&nbsp;": " " };
const unescaped = (html) => html.replace(/&[#\w]+;/g, (entity) => ENTITIES[entity] ?? entity);
const textOf = (html) => unescaped(html.replace(/<[^>]*>/g, ""));
const dataOf = (html, name) => html.match(new RegExp(`^[^>]* data-${name}="([^"]*)"`))?.[1];

// A row that is read from its HTML, which our own templates wrote and escaped. It is parsed only if it is shown.
class Entry {
  #row;
  #data = {};

  constructor(html, row) {
    this.html = html;
    this.#row = row;
  }

  get row() {
    this.#row ??= Object.assign(document.createElement("template"), { innerHTML: this.html }).content.firstElementChild;
    return this.#row;
  }

  // The HTML of each cell, up to a number of them.
  cells(count) {
    return this.html.split(/(?=<t[dh][ >])/, count + 1).slice(1);
  }

  data(name) {
    return (this.#data[name] ??= unescaped(dataOf(this.html, name) ?? ""));
  }
}

// A table that can be sorted and filtered. Only the rows on show are kept in it, so any number of rows is quick.
class Listing {
  #filter = { label: "", accepts: () => true };

  constructor(box) {
    this.box = box;
    this.table = box.querySelector("table");
    this.pager = box.querySelector(".pager");
    this.note = box.querySelector(".filter-note");
    this.isText = [...this.table.tHead.rows[0].cells].map((header) => header.matches(".text"));
    const rest = box.querySelector("noscript.rest");
    this.entries = [
      ...[...this.table.tBodies[0].rows].map((row) => new Entry(row.outerHTML, row)),
      ...(rest?.textContent.split("<tr").slice(1) ?? []).map((html) => new Entry(`<tr${html}`)),
    ];
    this.entries.forEach((entry, index) => (entry.index = index));
    rest?.remove();
    this.limit = this.portion = Number(box.dataset.portion ?? Infinity);
    this.sorting = null;

    for (const header of this.table.tHead.rows[0].cells) {
      header.addEventListener("click", () => this.sort(header.cellIndex, header.ariaSort === "ascending" ? -1 : 1));
    }
    box.querySelector(".more")?.addEventListener("click", () => this.show(this.limit + Math.max(this.portion, 100)));
    box.querySelector(".all")?.addEventListener("click", () => this.show(this.entries.length));
    this.show();
  }

  // Keep the rows in which every word of the query starts a word, and that meet each condition: {label, accepts(entry)}.
  filter(query, conditions = []) {
    const words = query.replace(/№\s+/g, "№").split(/\s+/).map(fold).filter(Boolean);
    this.#filter = {
      label: [...conditions.map(({ label }) => label), query.trim()].filter(Boolean).map(quoted).join(", "),
      accepts: (entry) => conditions.every(({ accepts }) => accepts(entry)) && words.every((word) => this.#textOf(entry).includes(word)),
    };
    this.show(this.portion);
  }

  sort(column, order) {
    this.sorting = [column, order];
    const headers = [...this.table.tHead.rows[0].cells];
    for (const header of headers) header.ariaSort = header.cellIndex !== column ? null : order > 0 ? "ascending" : "descending";
    const isText = this.isText[column];
    for (const entry of this.entries) {
      const cell = entry.cells(column + 1)[column];
      entry.key = isText ? textOf(cell) : parseFloat(dataOf(cell, "key") ?? textOf(cell).replace(",", "."));
    }
    // Cells without a number go last in either order.
    const compare = isText ? (a, b) => order * collator.compare(a, b) : (a, b) => isNaN(a) - isNaN(b) || order * (a - b);
    this.entries.sort((a, b) => compare(a.key, b.key) || a.index - b.index);
    this.show();
  }

  show(limit = this.limit) {
    this.limit = limit;
    const matching = this.entries.filter(this.#filter.accepts);
    const rows = document.createDocumentFragment();
    this.shown = matching.slice(0, limit);
    for (const { row } of this.shown) rows.append(Object.assign(row, { hidden: false }));
    const counts = { shown: rows.childElementCount, matching: matching.length, total: this.entries.length };
    this.table.tBodies[0].replaceChildren(rows);
    this.box.classList.toggle("empty", !matching.length);
    if (this.pager) {
      this.pager.hidden = counts.shown === counts.matching;
      this.pager.querySelector("output").value = fill(this.pager, counts);
    }
    if (this.note) {
      this.note.hidden = !this.#filter.label;
      this.note.firstElementChild.textContent = fill(this.note, { ...counts, filter: this.#filter.label });
    }
  }

  #textOf(entry) {
    if (entry.text === undefined) {
      const cells = entry.cells(this.isText.length).filter((_, column) => this.isText[column]);
      entry.text = fold([...cells.map(textOf), entry.data("cells")].join(" "));
    }
    return entry.text;
  }
}
