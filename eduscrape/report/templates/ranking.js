const search = document.getElementById("search");
const faults = [...document.querySelectorAll(".fault")];
const listings = [...document.querySelectorAll(".listing")].map((box) => new Listing(box, "th, .group"));
const siteListings = listings.filter(({ box }) => box.matches(".sites"));
let chosenFault = -1;

// A fault has a bit for each site, in base 64.
function having(fault) {
  const bits = atob(fault.dataset.sites);
  return {
    label: `${fault.textContent} — ${fault.closest("tr").cells[1].textContent}`,
    accepts: ({ dataset: { site } }) => (bits.charCodeAt(site >> 3) >> (site & 7)) & 1,
  };
}

function filterSites(query, fault) {
  search.value = query;
  chosenFault = fault;
  faults.forEach((button, index) => (button.ariaPressed = index === fault));
  for (const listing of siteListings) listing.filter(query, faults[fault] && having(faults[fault]));
}

search.addEventListener("input", () => filterSites(search.value, chosenFault));
for (const { note } of siteListings) note.querySelector("button").addEventListener("click", () => filterSites("", -1));
faults.forEach((button, index) =>
  button.addEventListener("click", () => {
    filterSites("", index === chosenFault ? -1 : index);
    search.scrollIntoView();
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
const viewKey = `${location.pathname} ${document.querySelector("main").dataset.run}`;

function saveView() {
  const tables = listings.map(({ entries, limit, sorting, table: { parentElement: box } }) => ({
    limit: Math.min(limit, entries.length),
    sorting,
    scroll: [box.scrollLeft, box.scrollTop],
  }));
  sessionStorage.setItem(viewKey, JSON.stringify({ query: search.value, fault: chosenFault, tables, top: scrollY }));
}

function restoreView({ query, fault, tables, top }) {
  filterSites(query, fault);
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
