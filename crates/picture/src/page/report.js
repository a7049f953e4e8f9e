// The report's counterexample: each output scrolled to its first wrong line, and the copy button.

for (const line of document.querySelectorAll("pre > mark:first-of-type")) {
  const listing = /** @type {HTMLElement} */ (line.parentElement);
  listing.scrollTop = /** @type {HTMLElement} */ (line).offsetTop - listing.clientHeight / 2;
}

const button = /** @type {HTMLButtonElement} */ (document.getElementById("copy"));
const input = /** @type {HTMLElement} */ (document.getElementById("input"));
const restingLabel = button.textContent;

button.addEventListener("click", async () => {
  try {
    await navigator.clipboard.writeText(input.textContent ?? "");
    button.textContent = button.dataset.done ?? "";
  } catch {
    // Some browsers keep the clipboard from pages that were opened as files.
    getSelection()?.selectAllChildren(input);
    button.textContent = button.dataset.failed ?? "";
  }
  setTimeout(() => (button.textContent = restingLabel), 2500);
});
