// Turns what is selected or clicked on the site's page into a place, and puts it in the form beside the page.

const page = document.querySelector("#page");
const picks = [...document.querySelectorAll(".pick")];
let nextPick = 0;

// The server counts characters, and a browser counts some of them twice.
const lengthOf = (text) => [...text].length;

function putPick(text, place, standsForList) {
  const field = picks[nextPick];
  field.value = text.trim().replace(/\s+/g, " ");
  field.nextElementSibling.value = `${page.dataset.number}:${place}`;
  // One link or picture stands for a whole list, and two are examples of its rows.
  const kind = document.querySelector("#field");
  if (kind && standsForList && field === picks[0]) kind.value = "";
  else if (kind && !kind.value) kind.selectedIndex = 0;
  nextPick = (nextPick + 1) % picks.length;
  const save = field.form.querySelector("button");
  save.classList.add("primary");
  document.querySelector(".answers .primary")?.classList.remove("primary");
  save.focus({ preventScroll: true });
  // At phone width the form lies below the page, which must stay in view for the second example.
  if (!nextPick || getComputedStyle(page.parentElement).position === "sticky") save.scrollIntoView({ block: "nearest" });
}

function positionIn(run, node, offset) {
  return Number(run.dataset.at) + lengthOf(node === run.firstChild ? node.data.slice(0, offset) : "");
}

function pickRange(range) {
  const runs = [...page.querySelectorAll("[data-at]")].filter((run) => range.intersectsNode(run.firstChild));
  if (!runs.length || !range.toString().trim()) return;
  const last = runs.at(-1);
  const endOffset = range.endContainer === last.firstChild ? range.endOffset : undefined;
  const start = positionIn(runs[0], range.startContainer, range.startOffset);
  putPick(String(getSelection()), `${start}-${positionIn(last, last.firstChild, endOffset)}`);
}

function pickElement(element) {
  if (element.dataset.block) {
    putPick(element.textContent, `b${element.dataset.block}`, true);
  } else if (element.dataset.at) {
    const whole = element.dataset.link || element.matches("mark") ? element : element.parentElement;
    getSelection().selectAllChildren(whole);
    if (element.dataset.link) putPick(element.textContent, element.dataset.link, true);
    else pickRange(getSelection().getRangeAt(0));
  }
}

// A double click and a drag on a touch screen change the selection several times, so the last change counts.
function watchPage() {
  let timer;
  let isPressed = false;
  let picked = "";
  const pickSelection = () => {
    const selection = getSelection();
    const isNew = !selection.isCollapsed && page.contains(selection.anchorNode) && String(selection) !== picked;
    if (isNew && !isPressed) pickRange(selection.getRangeAt(0));
    if (!isPressed) picked = String(selection);
  };
  const later = (action) => {
    clearTimeout(timer);
    timer = setTimeout(action, 250);
  };
  page.addEventListener("mousedown", () => {
    isPressed = true;
    picked = "";
    clearTimeout(timer);
  });
  addEventListener("mouseup", ({ target }) => {
    if (!isPressed) return;
    isPressed = false;
    later(() => {
      if (!getSelection().isCollapsed) return pickSelection();
      pickElement(target);
      picked = String(getSelection());
    });
  });
  document.addEventListener("selectionchange", () => getSelection().isCollapsed || later(pickSelection));
}

const firstMark = page?.querySelector("mark, .in-row");
if (firstMark) {
  const [mark, frame] = [firstMark.getBoundingClientRect(), page.getBoundingClientRect()];
  page.scrollTop = mark.top - frame.top - page.clientHeight / 3;
  if (mark.right > frame.right) page.scrollLeft = mark.left - frame.left - page.clientWidth / 3;
}

if (page && picks.length) watchPage();
picks.forEach((field, index) => {
  field.addEventListener("focus", () => (nextPick = index));
  field.addEventListener("input", () => (field.nextElementSibling.value = ""));
});
