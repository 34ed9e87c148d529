// Python counts a text in code points, and the browser in UTF-16 units.

const ASTRAL = /[\u{10000}-\u{10FFFF}]/u;

/** A function from an offset in code points to the same place in UTF-16 units. */
export function unitOffsets(text) {
  if (!ASTRAL.test(text)) return (offset) => offset;
  const units = new Uint32Array(text.length + 1);
  let point = 0;
  for (let unit = 0; unit < text.length; unit += text.codePointAt(unit) > 0xffff ? 2 : 1) {
    units[point++] = unit;
  }
  units[point] = text.length;
  return (offset) => units[offset];
}
