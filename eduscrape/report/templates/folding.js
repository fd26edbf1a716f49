// A link to a fix, a section or a table unfolds it.
function unfold(hash) {
  const target = document.getElementById(decodeURIComponent(hash.slice(1)));
  for (let node = target?.matches(".fix") ? target.firstElementChild : target; node; node = node.parentElement) {
    if (node.tagName === "DETAILS") node.open = true;
  }
  return target;
}
addEventListener("hashchange", () => unfold(location.hash));

// What unfolds may push the link down, so Back returns to the link itself, and not to where the page was scrolled.
addEventListener("click", ({ target }) => {
  const link = target.closest("a[href^='#']");
  if (!link) return;
  history.scrollRestoration = "manual";
  history.replaceState({ link: [...document.links].indexOf(link), top: link.getBoundingClientRect().top }, "");
  unfold(link.hash);
});
addEventListener("popstate", ({ state }) => {
  if (state) scrollBy(0, document.links[state.link].getBoundingClientRect().top - state.top);
  else unfold(location.hash)?.scrollIntoView();
});

// Paper has no clicks, so everything is unfolded for printing.
let folded = [];
addEventListener("beforeprint", () => {
  folded = [...document.querySelectorAll("details:not([open], .template)")];
  folded.forEach((details) => (details.open = true));
});
addEventListener("afterprint", () => folded.forEach((details) => (details.open = false)));
