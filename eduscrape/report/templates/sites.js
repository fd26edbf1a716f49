// A page of many sites, which can be searched, and filtered by an item, a fault, a group and a kind of institution at once.
const search = document.getElementById("search");
const [groupBy, kind, period] = ["group-by", "kind", "period"].map((id) => document.getElementById(id));
const listings = [...document.querySelectorAll(".listing")].map((box) => new Listing(box));
const siteListings = listings.filter(({ box }) => box.matches(".sites"));
const groupings = listings.filter(({ box }) => box.matches(".grouping"));
// For the number of each listing in which something is chosen, the number of the chosen row.
let choices = {};

function chosenButton(number) {
  return listings[number].entries.find(({ index }) => index === choices[number]).row.querySelector(".choice");
}

function conditionOf(number) {
  const button = chosenButton(number);
  if ("sites" in button.dataset) {
    const bits = atob(button.dataset.sites); // A bit for each site.
    return {
      label: `${button.textContent} — ${button.closest("tr").cells[1].textContent}`,
      accepts: (entry) => (bits.charCodeAt(entry.data("site") >> 3) >> (entry.data("site") & 7)) & 1,
    };
  }
  const column = groupings.indexOf(listings[number]);
  return { label: button.textContent, accepts: (entry) => entry.data("cells").split("\t")[column] === button.dataset.cell };
}

function filterSites(query, newChoices, newKind = kind?.value) {
  if (search) search.value = query;
  for (const number in choices) chosenButton(number).ariaPressed = false;
  choices = newChoices;
  for (const number in choices) chosenButton(number).ariaPressed = true;
  const conditions = Object.keys(choices).map(conditionOf);
  if (kind) kind.value = newKind;
  if (newKind) conditions.push({ label: kind.selectedOptions[0].text, accepts: (entry) => entry.data("kind") === newKind });
  for (const listing of siteListings) listing.filter(query, conditions);
}

function showOnly(boxes, select, shown) {
  if (select) select.selectedIndex = shown;
  boxes.forEach((box, index) => (box.hidden = index !== shown));
}

const showGrouping = (column) => showOnly(groupings.map(({ box }) => box), groupBy, column);
const showPeriod = (number) => showOnly([...document.querySelectorAll(".period")], period, number);

showGrouping(0);
groupBy?.addEventListener("change", () => showGrouping(groupBy.selectedIndex));
period?.addEventListener("change", () => showPeriod(period.selectedIndex));
search?.addEventListener("input", () => filterSites(search.value, choices));
kind?.addEventListener("change", () => filterSites(search.value, choices));
document.getElementById("item-search")?.addEventListener("input", ({ target }) => {
  listings.find(({ box }) => box.contains(target)).filter(target.value);
});
for (const { note } of siteListings) note.querySelector("button").addEventListener("click", () => filterSites("", {}, ""));
listings.forEach((listing, number) =>
  listing.table.addEventListener("click", ({ target }) => {
    const button = target.closest(".choice");
    if (!button) return;
    const { index } = listing.shown.find(({ row }) => row.contains(button));
    const { [number]: chosen, ...others } = choices;
    filterSites("", chosen === index ? others : { ...others, [number]: index });
    search?.scrollIntoView();
  }),
);

// Paper has no "Show more", so every site that passes the filter is printed.
let limits = [];
addEventListener("beforeprint", () => {
  limits = siteListings.map(({ limit }) => limit);
  for (const listing of siteListings) listing.show(Infinity);
});
addEventListener("afterprint", () => siteListings.forEach((listing, index) => listing.show(limits[index])));

// The view is kept for the tab, so that it is the same after a visit to a site's page.
const viewKey = `${location.pathname} ${document.querySelector("main").dataset.run} ${listings.map(({ entries }) => entries.length)}`;

function saveView() {
  const tables = listings.map(({ entries, limit, sorting, table: { parentElement: box } }) => ({
    limit: Math.min(limit, entries.length),
    sorting,
    scroll: [box.scrollLeft, box.scrollTop],
  }));
  const selects = { column: groupBy?.selectedIndex ?? 0, profile: kind?.value, periodNumber: period?.selectedIndex ?? 0 };
  const view = { query: search?.value ?? "", chosen: choices, ...selects, tables, top: scrollY };
  sessionStorage.setItem(viewKey, JSON.stringify(view));
}

function restoreView({ query, chosen, column, profile, periodNumber, tables, top }) {
  showGrouping(column);
  showPeriod(periodNumber);
  filterSites(query, chosen, profile);
  tables.forEach(({ limit, sorting, scroll }, index) => {
    const listing = listings[index];
    if (sorting) listing.sort(...sorting);
    listing.show(limit);
    listing.table.parentElement.scrollTo(...scroll);
  });
  scrollTo(0, top);
}

try {
  const view = JSON.parse(sessionStorage.getItem(viewKey));
  history.scrollRestoration = "manual";
  addEventListener("pagehide", saveView);
  if (view) restoreView(view);
} catch (error) {
  if (error.name !== "SecurityError") throw error; // A mail viewer may forbid storage.
}
