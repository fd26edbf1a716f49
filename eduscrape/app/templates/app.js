const POLL_MILLISECONDS = 400;

async function followProgress(panel) {
  const bar = panel.querySelector("progress");
  const status = panel.querySelector("[role=status]");
  let progress;
  try {
    progress = await (await fetch(panel.dataset.address)).json();
  } catch {
    panel.querySelector("[role=alert]").hidden = false;
    return;
  }
  if (progress.state !== "running") {
    location.reload();
    return;
  }
  if (progress.pages) {
    status.textContent = status.dataset.text.replace(/\{(\w+)\}/g, (_, name) => progress[name]);
    panel.querySelector(".address").textContent = progress.url;
    if (bar.hasAttribute("max")) bar.value = progress.sites_done;
  }
  setTimeout(followProgress, POLL_MILLISECONDS, panel);
}

document.querySelectorAll("#progress").forEach(followProgress);

// A file over the limit is refused before it is sent.
for (const field of document.querySelectorAll("[data-maxsize]")) {
  field.addEventListener("change", () => {
    field.setCustomValidity(field.files[0]?.size > field.dataset.maxsize ? field.dataset.tooLarge : "");
    field.reportValidity();
  });
}

// The keys are digits, which every keyboard layout has in the same place.
addEventListener("keydown", (event) => {
  const isTyping = event.target.matches("input, select, textarea");
  if (isTyping || event.repeat || event.ctrlKey || event.altKey || event.metaKey || !/^\d$/.test(event.key)) return;
  document.querySelector(`[aria-keyshortcuts="${event.key}"]`)?.click();
});
