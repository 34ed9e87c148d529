// @ts-nocheck
// Turn spans of text into boxes to draw. Spans may be empty, overlap, or cut through a character.

const GRAPHEMES = new Intl.Segmenter();
const NEWLINE_WIDTH = 11;
const TICK_WIDTH = 4;

/** False for Latin and for the common ideographs, of which no two make one character. */
const mayJoin = (unit) => unit >= 0x300 && !(unit >= 0x4e00 && unit <= 0x9fff);

// Spaces hang off the end of a line, and marks and format characters have no width. So the tail of
// a long run of them is out of sight, though one line may hold any number of its tokens.
const ENDLESS = /([ \t\u3000]{200}|[\p{Mn}\p{Me}\p{Cf}]{16})[ \t\u3000\p{Mn}\p{Me}\p{Cf}]+/gu;

/** The stretches of `[from, to)` that can be seen, as `[start, end]`. */
export function visibleStretches(text, from, to) {
  const stretches = [[from, to]];
  for (const { 0: run, 1: head, index } of text.slice(from, to).matchAll(ENDLESS)) {
    stretches.at(-1)[1] = from + index + head.length;
    stretches.push([from + index + run.length, to]);
  }
  return stretches;
}

/** Widen `[start, end)` to whole characters as a reader sees them: part of one cannot be drawn. */
export function wholeCharacters(text, start, end) {
  const around = (offset) => {
    const simple = !mayJoin(text.charCodeAt(offset)) && !mayJoin(text.charCodeAt(offset - 1));
    if (simple || offset === text.length) return [offset, offset];
    // Segmenting copies its text, so give it only the neighbourhood.
    const from = Math.max(offset - 64, 0);
    const { index, segment } = GRAPHEMES.segment(text.slice(from, offset + 64)).containing(offset - from);
    return from + index === offset ? [offset, offset] : [from + index, from + index + segment.length];
  };
  const first = around(start)[0];
  return [first, start === end ? first : around(end)[1]];
}

/** A span's rectangles, joined where they touch, and with some width for what has none. */
export function spanBoxes(layout, text, start, end, origin) {
  const rectangles = layout.rectangles(start, end, origin);
  if (text.slice(start, end).includes("\n")) {
    return joined(rectangles.map((box) => (box.width ? box : { ...box, width: NEWLINE_WIDTH, newline: true })));
  }
  const wide = rectangles.filter((box) => box.width);
  if (wide.length) return joined(wide);
  return rectangles.slice(-1).map((box) => ({ ...box, x: box.x - TICK_WIDTH / 2, width: TICK_WIDTH }));
}

function joined(boxes) {
  const result = [];
  for (const box of boxes) {
    const last = result.at(-1);
    const sameLine = last && Math.abs(last.y - box.y) < box.height / 2;
    if (sameLine && Math.abs(last.x + last.width - box.x) < 1) {
      result[result.length - 1] = { ...last, width: last.width + box.width, newline: box.newline };
    } else {
      result.push(box);
    }
  }
  return result;
}

/**
 * The boxes of each of `spans`, `{start, end}`. A stretch of text that belongs to several spans,
 * as a character split into bytes does, is shared out among them in slices.
 */
export function sharedBoxes(layout, text, spans) {
  const origin = layout.mirror.getBoundingClientRect();
  const whole = spans.map(({ start, end }) => wholeCharacters(text, start, end));
  const cuts = [...new Set(whole.flat())].sort((a, b) => a - b);
  const cutIndex = new Map(cuts.map((offset, index) => [offset, index]));
  const owners = cuts.map(() => []);
  const boxes = whole.map(([start, end], owner) => {
    for (let cut = cutIndex.get(start); cuts[cut] < end; cut++) owners[cut].push(owner);
    return start === end ? spanBoxes(layout, text, start, end, origin) : [];
  });
  owners.forEach((sharers, cut) => {
    if (!sharers.length) return;
    for (const box of spanBoxes(layout, text, cuts[cut], cuts[cut + 1], origin)) {
      const width = box.width / sharers.length;
      sharers.forEach((owner, slice) => boxes[owner].push({ ...box, x: box.x + slice * width, width }));
    }
  });
  return boxes.map(joined);
}
