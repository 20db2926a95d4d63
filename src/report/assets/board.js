// Graphics on the cells of a grid, for the films that are made in the browser. See picture/board.hpp.

/** Row and column. @typedef {[number, number]} Cell */

/** @param {Cell} cell */
const cellName = ([row, column]) => `(${row},${column})`;

class Board {
  /** @param {Point} origin @param {number} pitch */
  constructor(origin, pitch) {
    this.origin = origin;
    this.pitch = pitch;
  }

  /** @param {Cell} cell @returns {Point} */
  centre([row, column]) {
    return [this.origin[0] + (column + 0.5) * this.pitch, this.origin[1] + (row + 0.5) * this.pitch];
  }

  /** @param {Point} point @returns {Cell} */
  cellAt([x, y]) {
    return [Math.floor((y - this.origin[1]) / this.pitch), Math.floor((x - this.origin[0]) / this.pitch)];
  }

  /** @param {string} shape @param {string} ink @param {Cell} cell @param {number} share Of the cell's side. */
  square(shape, ink, cell, share) {
    const [[x, y], side] = [this.centre(cell), share * this.pitch];
    const weight = shape === 'frame' ? Math.max(1.6, 0.05 * this.pitch) : 0;
    return graphic(shape, ink, [x - side / 2, y - side / 2], { extent: [side, side], weight, curve: 0.07 * side });
  }

  /** @param {string} ink @param {Cell} cell */
  tile(ink, cell) {
    return this.square('box', ink, cell, 0.95);
  }

  /** @param {string} ink @param {Cell} cell */
  outline(ink, cell) {
    return this.square('frame', ink, cell, 0.9);
  }

  /** A ring that finds a cell while cells are tiny. @param {Cell} cell */
  spotlight(cell) {
    const tinyPixels = 16;
    return [graphic('ring', 'text', this.centre(cell), { weight: 2 * this.pitch, most: tinyPixels / this.pitch })];
  }

  /** An arrow along a row or a column. It bows if it passes over cells. @param {string} ink @param {Cell} from @param {Cell} to */
  jump(ink, from, to) {
    const cells = Math.abs(to[0] - from[0]) + Math.abs(to[1] - from[1]);
    const [right, down] = [1, 0].map((axis) => Math.sign(to[axis] - from[axis]) * this.pitch);
    const [[x, y], gap] = [this.centre(from), 0.36];
    return graphic('arrow', ink, [x + gap * right, y + gap * down], {
      extent: [(cells - 2 * gap) * right, (cells - 2 * gap) * down],
      weight: Math.max(1.6, 0.04 * this.pitch),
      curve: cells === 1 ? 0 : 0.45 * this.pitch,
    });
  }
}
