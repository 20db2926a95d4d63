// A film: graphics that come and go, and a caption for each step. page_data.cpp writes what this reads.
// The page's scripts are joined into one module, with this file first.

/** @typedef {[number, number]} Point */
/** @typedef {Record<string, string | number>} Gaps */
/** @typedef {{origin: Point, pitch: number, corner: Point, size: Point}} Cells As in picture/film.hpp. */

/**
 * As in picture/graphic.hpp. It shows from step `from` up to `until`, at scales from `least` up to `most`.
 * @typedef {{shape: string, ink: string, at: Point, extent: Point, weight: number, curve: number,
 *   align: number, least: number, most: number, text: string, from: number, until: number}} Graphic
 */

/** A step's words, and the graphics that only it shows. @typedef {{caption: string, flashes: Graphic[]}} Telling */

/**
 * A stamp is a graphic without its place and time. `placings` has five numbers for each graphic: its
 * stamp; how its x, its y and its first step differ from those before; and its number of steps, or
 * -1. Lengths in both are in hundredths.
 * @typedef {{title: string, size: Point, note: string, smallPrint: number, legend: [string, string][],
 *   steps: [string, Point][], placings: string, cells?: Cells,
 *   stamps: [number, number, number, number, number, number, number, number, number, string][],
 *   script?: {name: string, numbers: Record<string, number[]>, words: Record<string, string>}}} FilmData
 */

/** @typedef {{headline: string, paragraphs: string[], films: FilmData[]}} Scene */

/**
 * Adds the steps to a film that came with only its backdrop.
 * @typedef {(film: Film, board: Board, numbers: Record<string, number[]>,
 *   say: (name: string, gaps?: Gaps) => string) => void} Script
 */

/** @type {Record<string, Script>} */
const scripts = {};

/** @type {{leastFont: number, inks: string[], words: Record<string, string>}} */
const page = JSON.parse(document.getElementById('settings')?.textContent ?? '');

/** In painting order. */
const shapes = ['box', 'frame', 'line', 'arrow', 'pointer', 'disc', 'ring', 'diamond', 'cross', 'tag', 'label'];

/** @param {string} message @param {Gaps} gaps */
const filled = (message, gaps) => message.replace(/\{(\w+)\}/g, (_, name) => String(gaps[name]));

/** @param {string[]} sentences */
const inARow = (sentences) =>
  sentences.filter(Boolean).reduce((first, second) => filled(page.words.inARow, { first, second }));

const lists = new Intl.ListFormat(document.documentElement.lang);

/** @param {string[]} items @param {number} most */
function listed(items, most) {
  if (items.length <= most) return lists.format(items);
  return lists.format([...items.slice(0, most - 1), filled(page.words.more, { count: items.length - most + 1 })]);
}

/** @param {string} shape @param {string} ink @param {Point} at @param {Partial<Graphic>} rest @returns {Graphic} */
function graphic(shape, ink, at, rest) {
  const { extent = [0, 0], weight = 0, curve = 0, align = 1, least = 0, most = Infinity, text = '' } = rest;
  return { shape, ink, at, extent, weight, curve, align, least, most, text, from: -1, until: Infinity };
}

/** @param {string} packed Deflated JSON, in base64. @returns {Promise<Scene>} */
function unpacked(packed) {
  const bytes = Uint8Array.from(atob(packed), (byte) => byte.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'))).json();
}

/** @param {FilmData} data */
function graphicsOf({ stamps, placings }) {
  const numbers = placings.split(' ').map(Number);
  const graphics = [];
  let [x, y, from] = [0, 0, 0];
  for (let index = 0; index < numbers.length; index += 5) {
    const [shape, ink, width, height, weight, curve, align, least, most, text] = stamps[numbers[index]];
    x += numbers[index + 1];
    y += numbers[index + 2];
    from += numbers[index + 3];
    const placed = graphic(shapes[shape], page.inks[ink], [x / 100, y / 100], {
      extent: [width / 100, height / 100], weight: weight / 100, curve: curve / 100, align, least, most, text,
    });
    placed.from = from;
    if (numbers[index + 4] >= 0) placed.until = from + numbers[index + 4];
    graphics.push(placed);
  }
  return graphics;
}

/** Whether a box, a frame or a disc covers the point. @param {Graphic} graphic @param {Point} point @param {number} slack */
function covers({ shape, at, extent, weight }, point, slack) {
  if (!['box', 'frame', 'tag', 'disc'].includes(shape)) return false;
  const reach = slack + (shape === 'disc' ? weight : 0);
  return point.every((place, axis) => at[axis] - reach <= place && place <= at[axis] + extent[axis] + reach);
}

class Film {
  /** @param {FilmData} data */
  constructor(data) {
    this.data = data;
    this.graphics = graphicsOf(data);
    /** @type {{focus: Point, tell: () => Telling}[]} */
    this.steps = data.steps.map(([caption, focus]) => ({ focus, tell: () => ({ caption, flashes: [] }) }));
    this.board = data.cells && new Board(data.cells.origin, data.cells.pitch);
    const { script } = data;
    if (script && this.board) {
      scripts[script.name](this, this.board, script.numbers, (name, gaps = {}) => filled(script.words[name], gaps));
    }
  }

  get lastStep() {
    return this.steps.length - 1;
  }

  /** Starts a step, which is told only when it is shown. @param {Point} focus @param {() => Telling} tell */
  step(focus, tell) {
    this.steps.push({ focus, tell });
  }

  /** Shows a graphic from this step on. @param {Graphic} added */
  add(added) {
    added.from = this.lastStep;
    this.graphics.push(added);
    return added;
  }

  /** @param {Graphic} removed */
  remove(removed) {
    removed.until = this.lastStep;
  }

  /** @param {number} step */
  graphicsAt(step) {
    return this.graphics.filter(({ from, until }) => from <= step && step < until).concat(this.steps[step].tell().flashes);
  }

  /** The cell of the grid that is drawn at this point, if any. @param {Point} point */
  cellAt(point) {
    const cell = this.board?.cellAt(point);
    const centre = cell && this.board?.centre(cell);
    return centre && this.graphics.some((each) => each.from < 0 && covers(each, centre, 0)) ? cell : undefined;
  }

  /** The next step that draws something at this point, going round from `after`. @param {Point} point @param {number} after */
  stepAt(point, after) {
    const slack = 0.1 * (this.board?.pitch ?? 0);
    const steps = this.graphics
      .filter((each) => each.from >= 0 && !(this.board && each.shape === 'disc') && covers(each, point, slack))
      .map(({ from }) => from);
    return steps.find((step) => step > after) ?? steps.at(0);
  }
}
