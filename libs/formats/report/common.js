// What the page of a world and that of a check both use.

/** @param {PackedGrid} packed */
export async function unpack(packed) {
  const text = atob(packed);
  const deflated = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) deflated[i] = text.charCodeAt(i);
  const stream = new Blob([deflated]).stream().pipeThrough(new DecompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const cells = new Uint16Array(bytes.length / 2);
  for (let i = 0; i < cells.length; i++) cells[i] = bytes[i] | (bytes[cells.length + i] << 8);
  return cells;
}

/**
 * Works a function out once for each argument.
 * @template Key, Value
 * @param {(key: Key) => Value} compute
 * @returns {(key: Key) => Value}
 */
export function remembered(compute) {
  const known = new Map();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key);
  };
}

/**
 * @param {Point & Partial<Box>} object
 * @returns {Box}
 */
export function areaOf({ x, y, width = 1, height = 1 }) {
  return { x, y, width, height };
}

/**
 * @param {Box} box
 * @param {Point} point
 */
export function contains(box, { x, y }) {
  return x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
}
