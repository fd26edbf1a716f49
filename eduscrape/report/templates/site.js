// A link to a fix, a section or a table unfolds it.
function unfold(hash) {
  const target = document.getElementById(decodeURIComponent(hash.slice(1)));
  if (!target) return;
  for (let node = target.matches(".fix") ? target.firstElementChild : target; node; node = node.parentElement) {
    if (node.tagName === "DETAILS") node.open = true;
  }
  target.scrollIntoView();
}
addEventListener("hashchange", () => unfold(location.hash));
// A second click on the same link changes no hash.
addEventListener("click", (event) => unfold(event.target.closest("a[href^='#']")?.hash ?? ""));

// Paper has no clicks, so everything is unfolded for printing.
let folded = [];
addEventListener("beforeprint", () => {
  folded = [...document.querySelectorAll("details:not([open], .template)")];
  folded.forEach((details) => (details.open = true));
});
addEventListener("afterprint", () => folded.forEach((details) => (details.open = false)));

// By disclosure and then by score. A figure that is not known is not a bad one.
const bars = [...document.querySelectorAll(".bars li")];
const badness = (bar) => JSON.parse(bar.dataset.figures).reduce((key, figure) => key * 10000 + (figure ?? 101), 0);
document.getElementById("worst-first").addEventListener("change", ({ target }) => {
  document.querySelector(".bars").append(...(target.checked ? [...bars].sort((a, b) => badness(a) - badness(b)) : bars));
});

for (const box of document.querySelectorAll(".listing")) {
  const listing = new Listing(box);
  const search = box.querySelector("input");
  search?.addEventListener("input", () => listing.filter(search.value));
  listing.note?.querySelector("button").addEventListener("click", () => listing.filter((search.value = "")));
}

unfold(location.hash);
