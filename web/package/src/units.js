// Python counts a text in code points, the browser in UTF-16 units, and a file in UTF-8 bytes.

/**
 * For each code point of `text`, and for its end, the offset in `units` and in `bytes`.
 * @param {string} text
 */
export function measure(text) {
  const units = new Int32Array(text.length + 1);
  const bytes = new Int32Array(text.length + 1);
  let count = 0;
  for (let unit = 0; unit < text.length; count++) {
    const code = /** @type {number} */ (text.codePointAt(unit));
    unit += code > 0xffff ? 2 : 1;
    units[count + 1] = unit;
    bytes[count + 1] = bytes[count] + (code < 0x80 ? 1 : code < 0x800 ? 2 : code <= 0xffff ? 3 : 4);
  }
  return { units: units.subarray(0, count + 1), bytes: bytes.subarray(0, count + 1) };
}
