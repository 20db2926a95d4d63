// The breadth-first search of the textbook program, state by state. queue_film.cpp has its words.

/** @typedef {{tile: Cell, heading: number, steps: number, before?: State, waiting?: Graphic}} State */

/** @type {Script} */
scripts.queue = (film, board, { shape: [height, width], start: [startRow, startColumn], open }, say) => {
  const offsets = [[-1, 0], [0, 1], [1, 0], [0, -1]]; // Clockwise from north.
  const noHeading = -1;
  const { pitch } = board;

  /** @param {Cell} tile @param {number} heading @returns {Cell} */
  const ahead = ([row, column], heading) => [row + offsets[heading][0], column + offsets[heading][1]];
  /** @param {Cell} tile */
  const indexOf = ([row, column]) => row * width + column;
  /** @param {Cell} tile */
  const isOnEdge = ([row, column]) => row === 0 || column === 0 || row === height - 1 || column === width - 1;
  /** @param {string} words @param {State} state */
  const sayOf = (words, { tile, heading }) => say(words, { tile: cellName(tile), heading: say(`heading${heading}`) });

  /** @param {string} ink @param {State} state */
  function pointer(ink, { tile, heading }) {
    const [[x, y], [down, right]] = [board.centre(tile), offsets[heading]];
    return graphic('pointer', ink, [x - 0.46 * pitch * right, y - 0.46 * pitch * down], {
      extent: [0.28 * pitch * right, 0.28 * pitch * down],
    });
  }

  /** The headings that the rules allow, and the name of the sentence that says why.
   * @param {State} state @returns {{allowed: number[], rule: string}} */
  function movesOf({ tile, heading }) {
    const ways = [0, 1, 2, 3].filter((way) => open[indexOf(ahead(tile, way))]);
    if (heading === noHeading) return { allowed: ways, rule: ways.length > 0 ? '' : 'shutIn' };
    const turns = ways.filter((way) => way % 2 !== heading % 2);
    if (turns.length > 0) return { allowed: turns, rule: ways.includes(heading) ? 'forced' : 'turn' };
    return ways.includes(heading) ? { allowed: [heading], rule: 'straight' } : { allowed: [], rule: 'stuck' };
  }

  /** @type {State[]} */
  const queue = [{ tile: [startRow, startColumn], heading: noHeading, steps: 0 }];
  /** For each tile, a bit for each heading that it was reached with. */
  const seen = new Uint8Array(open.length);

  /** Returns the name of the sentence that says what became of it. @param {State} state */
  function offer(state) {
    const before = seen[indexOf(state.tile)];
    if (before & (1 << state.heading)) return 'seen';
    seen[indexOf(state.tile)] |= 1 << state.heading;
    if (before === 0) film.add(board.tile('visited', state.tile));
    state.waiting = film.add(pointer('notice', state));
    queue.push(state);
    return before === 0 ? 'fresh' : 'freshHeading';
  }

  /** @param {State} state @param {number} front */
  function expand(state, front) {
    const { allowed, rule } = movesOf(state);
    const barred = rule === 'forced' ? ahead(state.tile, state.heading) : undefined;
    film.step(board.centre(state.tile), () => ({
      caption: inARow([
        front === 0 ? say('takeStart') : sayOf('take', state),
        rule && say(rule, { ahead: barred ? cellName(barred) : '' }),
        ...moves.map((next, index) => sayOf(fates[index], next)),
        say('count', { count }),
      ]),
      flashes: [
        board.outline('notice', state.tile),
        ...board.spotlight(state.tile),
        ...(barred ? [graphic('cross', 'bad', board.centre(barred), { weight: 0.22 * pitch })] : []),
        ...moves.filter((_, index) => fates[index] === 'seen').map(({ tile }) => board.outline('again', tile)),
      ],
    }));
    const moves = allowed.map((heading) => ({ tile: ahead(state.tile, heading), heading, steps: state.steps + 1, before: state }));
    const fates = moves.map(offer);
    const count = queue.length - front - 1;
  }

  /** @param {State} exit */
  function showWayOut(exit) {
    const caption = say('out', { tile: cellName(exit.tile), steps: exit.steps });
    film.step(board.centre(exit.tile), () => ({ caption, flashes: [] }));
    film.add(graphic('ring', 'good', board.centre(exit.tile), { weight: Math.max(11, 0.3 * pitch) }));
    for (let state = exit; state.before; state = state.before) {
      const [down, right] = offsets[state.heading];
      film.add(graphic('line', 'good', board.centre(state.before.tile), { extent: [right * pitch, down * pitch], weight: 3.5 }));
    }
  }

  const start = queue[0].tile;
  film.step(board.centre(start), () => ({ caption: say('start', { tile: cellName(start) }), flashes: [] }));
  film.add(board.tile('visited', start));
  seen[indexOf(start)] = 1 << offsets.length;
  for (const [front, state] of queue.entries()) {
    const isOut = isOnEdge(state.tile);
    if (isOut) showWayOut(state);
    else expand(state, front);
    if (state.waiting) {
      film.remove(state.waiting);
      film.add(pointer('route', state));
    }
    if (isOut) return;
  }
  film.step(board.centre(start), () => ({ caption: say('trapped'), flashes: [] }));
};
