// All that the hero has or has done is a count. These read the two kinds of text that speak of them.

/** @typedef {Map<string, number>} Counts */

/** @type {Record<string, (count: number, number: number) => boolean>} */
const comparisons = {
  ">=": (count, number) => count >= number,
  "<=": (count, number) => count <= number,
  ">": (count, number) => count > number,
  "<": (count, number) => count < number,
  "==": (count, number) => count === number,
  "!=": (count, number) => count !== number,
};

/**
 * @param {string} [text] As in `gold 50, gem`.
 * @returns {Counts}
 */
export function amounts(text = "") {
  const found = [...text.matchAll(/(\w+)\s*(\d*)\s*(?:,|$)/g)];
  return new Map(found.map(([, name, count]) => [name, Number(count || 1)]));
}

/**
 * @param {string | undefined} condition As in `lamp and not (flooded or gem < 3)`.
 * @param {Counts} counts
 */
export function holds(condition, counts) {
  const words = [...(condition?.match(/[<>=!]=|-?\w+|\S/g) ?? [])];
  /** @param {string} word */
  const accept = (word) => words[0] === word && Boolean(words.shift());

  /** @returns {boolean} */
  function any() {
    const parts = [all()];
    while (accept("or")) parts.push(all());
    return parts.includes(true);
  }

  function all() {
    const parts = [term()];
    while (accept("and")) parts.push(term());
    return !parts.includes(false);
  }

  /** @returns {boolean} */
  function term() {
    if (accept("not")) return !term();
    if (accept("true")) return true;
    if (accept("false")) return false;
    if (accept("(")) {
      const inner = any();
      accept(")");
      return inner;
    }
    const count = counts.get(words.shift() ?? "") ?? 0;
    const sign = Object.keys(comparisons).find(accept);
    return sign ? comparisons[sign](count, Number(words.shift())) : count > 0;
  }

  return words.length === 0 || any();
}
