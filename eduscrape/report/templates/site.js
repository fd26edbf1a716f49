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

unfold(location.hash)?.scrollIntoView();
