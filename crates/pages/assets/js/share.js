// Copies or shares a link, or a few lines. Over plain HTTP there is no clipboard API and no share sheet.

if ("share" in navigator) document.documentElement.classList.add("can-share");

/** @param {HTMLInputElement | HTMLTextAreaElement} input @returns {Promise<boolean>} whether its text was copied */
async function copy(input) {
  if (navigator.clipboard) {
    const copied = await navigator.clipboard.writeText(input.value).then(() => true, () => false);
    if (copied) return true;
  }
  input.focus();
  input.setSelectionRange(0, input.value.length);
  return document.execCommand("copy");
}

document.addEventListener("click", async ({ target }) => {
  if (!(target instanceof Element)) return;
  const box = target.closest(".share");
  const [input, status] = [box?.querySelector("textarea") ?? box?.querySelector("input"), box?.querySelector("[role=status]")];
  if (!(box instanceof HTMLElement && input && status)) return;
  if (target === input) {
    input.select();
  } else if (target.closest("[data-copies]")) {
    status.textContent = ((await copy(input)) ? box.dataset.copied : box.dataset.selected) ?? "";
  } else if (target.closest("[data-shares]")) {
    // It fails when the person closes the share sheet, which needs no answer.
    await navigator.share(input instanceof HTMLInputElement ? { url: input.value } : { text: input.value }).catch(() => {});
  }
});
