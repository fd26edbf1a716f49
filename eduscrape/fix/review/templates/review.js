async function copy(button) {
  const snippet = button.closest(".snippet");
  const code = snippet.querySelector("textarea");
  const status = snippet.querySelector("[role=status]");
  for (const other of document.querySelectorAll(".snippet [role=status]")) other.textContent = "";
  let isCopied = true;
  try {
    await navigator.clipboard.writeText(code.value);
  } catch {
    // The page is served over plain HTTP, or the browser refuses. At worst the code stays selected.
    code.parentElement.open = true;
    code.focus();
    code.select();
    isCopied = document.execCommand("copy");
    if (isCopied) button.focus();
  }
  status.textContent = isCopied ? status.dataset.copied : status.dataset.failed;
}

function unfoldRows(table) {
  for (const row of table.rows) row.hidden = false;
  table.parentElement.nextElementSibling.querySelector(".unfold").remove();
}

// The focus stays on the button, so that pressing it again goes on.
function showNextChange(button) {
  const sheet = button.closest(".sheet");
  const changes = [...sheet.querySelectorAll(".tag:not(.old)")];
  const index = (changes.findIndex((change) => change.matches(".current")) + 1) % changes.length;
  changes.forEach((change, other) => change.classList.toggle("current", other === index));
  for (let row; (row = changes[index].closest("tr[hidden]")); ) unfoldRows(row.closest("table"));
  changes[index].scrollIntoView({ block: "nearest", inline: "nearest" });
  const status = button.nextElementSibling;
  const position = status.dataset.position.replace("{number}", index + 1).replace("{count}", changes.length);
  status.textContent = `${position}: ${changes[index].textContent}`;
}

addEventListener("click", ({ target }) => {
  if (target.matches(".copy")) copy(target);
  if (target.matches(".next")) showNextChange(target);
  if (target.matches(".unfold")) {
    const grid = target.parentElement.previousElementSibling;
    unfoldRows(grid.firstElementChild);
    grid.focus({ preventScroll: true });
  }
});

// A text area is printed only as far as it shows.
addEventListener("beforeprint", () => {
  for (const code of document.querySelectorAll("textarea")) {
    code.after(Object.assign(document.createElement("pre"), { className: "printed", textContent: code.value }));
  }
});
addEventListener("afterprint", () => document.querySelectorAll(".printed").forEach((code) => code.remove()));

unfold(location.hash)?.scrollIntoView();
