// The difference between two texts, as one edit.

/** @typedef {{ start: number, end: number, inserted: string }} Edit In UTF-16 units. */

/**
 * The greatest length up to `most` at which two texts agree. Comparing slices is native, and so
 * far quicker than a loop over a long text.
 * @param {number} most
 * @param {(from: number, to: number) => boolean} agree
 */
function agreement(most, agree) {
  let [low, high] = [0, most];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (agree(low, middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** @type {(text: string, at: number) => boolean} */
export const isInsidePair = (text, at) => (text.codePointAt(at - 1) ?? 0) > 0xffff;

/**
 * The shortest edit that makes `after` of `before`, and cuts no character in two.
 * @param {string} before
 * @param {string} after
 * @returns {Edit}
 */
export function editBetween(before, after) {
  const shorter = Math.min(before.length, after.length);
  let start = agreement(shorter, (from, to) => before.slice(from, to) === after.slice(from, to));
  if (isInsidePair(before, start) || isInsidePair(after, start)) start--;
  /** @type {(text: string, from: number, to: number) => string} */
  const tail = (text, from, to) => text.slice(text.length - to, text.length - from);
  let kept = agreement(
    shorter - start,
    (...span) => tail(before, ...span) === tail(after, ...span),
  );
  if ([before, after].some((text) => isInsidePair(text, text.length - kept))) kept--;
  return { start, end: before.length - kept, inserted: after.slice(start, after.length - kept) };
}

/** @type {(text: string, edit: Edit) => string} */
export const edited = (text, { start, end, inserted }) =>
  text.slice(0, start) + inserted + text.slice(end);
