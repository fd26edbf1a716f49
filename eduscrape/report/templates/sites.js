// A page of many sites, which can be searched, and filtered by a fault or a group.
const search = document.getElementById("search");
const groupBy = document.getElementById("group-by");
const listings = [...document.querySelectorAll(".listing")].map((box) => new Listing(box));
const siteListings = listings.filter(({ box }) => box.matches(".sites"));
const groupings = listings.filter(({ box }) => box.matches(".grouping"));
// The chosen fault or group, as the number of its listing and that of its row.
let choice = null;

function chosenButton() {
  return choice && listings[choice[0]].entries.find(({ index }) => index === choice[1]).row.querySelector(".choice");
}

function conditionOf(button) {
  if (button.matches(".fault")) {
    const bits = atob(button.dataset.sites); // A bit for each site.
    return {
      label: `${button.textContent} — ${button.closest("tr").cells[1].textContent}`,
      accepts: (entry) => (bits.charCodeAt(entry.data("site") >> 3) >> (entry.data("site") & 7)) & 1,
    };
  }
  const column = groupings.indexOf(listings[choice[0]]);
  return { label: button.textContent, accepts: (entry) => entry.data("cells").split("\t")[column] === button.dataset.cell };
}

function filterSites(query, newChoice) {
  if (search) search.value = query;
  if (choice) chosenButton().ariaPressed = false;
  choice = newChoice;
  if (choice) chosenButton().ariaPressed = true;
  for (const listing of siteListings) listing.filter(query, choice && conditionOf(chosenButton()));
}

function showGrouping(column) {
  if (groupBy) groupBy.selectedIndex = column;
  groupings.forEach(({ box }, index) => (box.hidden = index !== column));
}

showGrouping(0);
groupBy?.addEventListener("change", () => showGrouping(groupBy.selectedIndex));
search?.addEventListener("input", () => filterSites(search.value, choice));
for (const { note } of siteListings) note.querySelector("button").addEventListener("click", () => filterSites("", null));
listings.forEach((listing, number) =>
  listing.table.addEventListener("click", ({ target }) => {
    const button = target.closest(".choice");
    if (!button) return;
    const { index } = listing.shown.find(({ row }) => row.contains(button));
    filterSites("", button === chosenButton() ? null : [number, index]);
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
  const view = { query: search?.value ?? "", choice, column: groupBy?.selectedIndex ?? 0, tables, top: scrollY };
  sessionStorage.setItem(viewKey, JSON.stringify(view));
}

function restoreView({ query, choice, column, tables, top }) {
  showGrouping(column);
  filterSites(query, choice);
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
