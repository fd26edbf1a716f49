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
