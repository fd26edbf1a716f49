// A link to a fix, a section or a table unfolds it. The browser does the scrolling, so that Back returns to the link.
function unfold(hash) {
  const target = document.getElementById(decodeURIComponent(hash.slice(1)));
  for (let node = target?.matches(".fix") ? target.firstElementChild : target; node; node = node.parentElement) {
    if (node.tagName === "DETAILS") node.open = true;
  }
  return target;
}
addEventListener("hashchange", () => unfold(location.hash));
addEventListener("click", (event) => unfold(event.target.closest("a[href^='#']")?.hash ?? ""));

// Paper has no clicks, so everything is unfolded for printing.
let folded = [];
addEventListener("beforeprint", () => {
  folded = [...document.querySelectorAll("details:not([open], .template)")];
  folded.forEach((details) => (details.open = true));
});
addEventListener("afterprint", () => folded.forEach((details) => (details.open = false)));
