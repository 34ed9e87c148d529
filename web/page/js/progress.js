// @ts-nocheck
// A labelled progress bar.

const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

/** Show `{label, loaded?, total?}` in a `.progress` box, or hide the box for null. */
export function showProgress(box, progress) {
  box.hidden = !progress;
  if (!progress) return;
  const { label, loaded, total, detail } = progress;
  const bar = box.querySelector("progress");
  if (total) bar.value = loaded / total;
  else bar.removeAttribute("value");
  const amount = detail ?? (loaded ? `${megabytes(loaded)}${total ? ` of ${megabytes(total)}` : ""} MB` : "");
  box.querySelector(".label").textContent = `${label}…`;
  box.querySelector(".amount").textContent = amount;
}
