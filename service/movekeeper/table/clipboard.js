// Copying text.

/** Browsers offer the clipboard only over HTTPS. Elsewhere a selection can still be copied. */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const holder = Object.assign(document.createElement("textarea"), { value: text });
    const focused = document.activeElement;
    holder.className = "unseen";
    focused.after(holder);
    holder.select();
    const done = document.execCommand("copy");
    holder.remove();
    focused.focus();
    return done;
  }
}
