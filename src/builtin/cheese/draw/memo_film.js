// The memoised search of the textbook program, call by call. memo_film.cpp has its words.

/** @type {Script} */
scripts.memo = (film, board, { shape: [side, reach], amounts }, say) => {
  const mostNamed = 4;
  /** @type {number[]} */ const best = [];
  let [calls, hits] = [0, 0];

  /** @param {number} index @returns {Cell} */
  const cellAt = (index) => [Math.floor(index / side), index % side];
  /** @param {number} index */
  const nameOf = (index) => cellName(cellAt(index));
  /** @param {number[]} moves */
  const entries = (moves) => listed(moves.map((to) => `best${nameOf(to)} = ${best[to]}`), mostNamed);
  /** @param {number[]} moves */
  const fromTable = (moves) => moves.map((to) => board.outline('again', cellAt(to)));

  /** In the order in which the program tries them. @param {number} from */
  function movesFrom(from) {
    const [row, column] = cellAt(from);
    const moves = [];
    for (const [stride, room] of [[-side, row], [1, side - 1 - column], [side, side - 1 - row], [-1, column]]) {
      for (let distance = 1; distance <= Math.min(reach, room); ++distance) {
        if (amounts[from + distance * stride] > amounts[from]) moves.push(from + distance * stride);
      }
    }
    return moves;
  }

  /** One step for the moves from `first` up to `end`, which were all in the table.
   * @param {number} from @param {number} first @param {number} end */
  function showHits(from, first, end) {
    if (first === end) return;
    hits += end - first;
    const moves = () => movesFrom(from).slice(first, end);
    film.step(board.centre(cellAt(from)), () => ({
      caption: say(end - first === 1 ? 'hit' : 'hits', { cell: nameOf(from), entries: entries(moves()) }),
      flashes: [...fromTable(moves()), ...board.spotlight(cellAt(from))],
    }));
  }

  /** @param {number} from @param {number} callsSoFar @param {number} hitsSoFar */
  function returnOf(from, callsSoFar, hitsSoFar) {
    const moves = movesFrom(from).sort((one, other) => best[other] - best[one]);
    const gaps = {
      cell: nameOf(from),
      amount: amounts[from],
      onward: best[from] - amounts[from],
      total: best[from],
      next: moves.length > 0 ? nameOf(moves[0]) : '',
      entries: entries(moves),
    };
    return {
      caption: inARow([
        say(['noMove', 'oneMove'][moves.length] ?? 'choice', gaps),
        say('store', gaps),
        from === 0 ? say('answer', { calls: callsSoFar, hits: hitsSoFar }) : '',
      ]),
      flashes: [
        board.outline('route', cellAt(from)),
        ...board.spotlight(cellAt(from)),
        ...fromTable(moves.slice(1)),
        ...moves.slice(0, 1).flatMap((to) => [board.outline('good', cellAt(to)), board.jump('good', cellAt(from), cellAt(to))]),
      ],
    };
  }

  /** @param {number} from */
  function showReturn(from) {
    const [x, y] = board.centre(cellAt(from));
    const { pitch } = board;
    const text = String(best[from]);
    const weight = Math.min(0.27, 1.2 / text.length) * pitch;
    film.step([x, y], returnOf.bind(null, from, calls, hits));
    film.add(graphic('tag', 'route', [x - 0.4 * pitch, y + 0.06 * pitch], { extent: [0.8 * pitch, 0.34 * pitch], curve: 0.06 * pitch }));
    film.add(graphic('label', 'reverse', [x, y + 0.23 * pitch], { weight, text, least: page.leastFont / weight }));
  }

  // Each open call has more cheese than the one before, so a huge range of amounts can make the
  // calls too deep for a recursive function.
  /** @type {{from: number, moves: number[], next: number, graphics: Graphic[]}[]} */
  const open = [];

  /** @param {number} from */
  function call(from) {
    const moves = movesFrom(from);
    const caller = open.at(-1);
    const gaps = { cell: nameOf(from), caller: nameOf(caller?.from ?? from), amount: amounts[from], moves: moves.length };
    const graphics = [board.outline('notice', cellAt(from))];
    if (caller) graphics.push(board.jump('notice', cellAt(caller.from), cellAt(from)));
    const why = caller ? 'call' : 'firstCall';
    film.step(board.centre(cellAt(from)), () => ({
      caption: inARow([say(why, gaps), say('cell', gaps)]),
      flashes: board.spotlight(cellAt(from)),
    }));
    open.push({ from, moves, next: 0, graphics: graphics.map((each) => film.add(each)) });
    ++calls;
  }

  for (call(0); open.length > 0; ) {
    const top = open[open.length - 1];
    const first = top.next;
    while (top.next < top.moves.length && top.moves[top.next] in best) ++top.next;
    showHits(top.from, first, top.next);
    if (top.next < top.moves.length) {
      call(top.moves[top.next++]);
      continue;
    }
    best[top.from] = amounts[top.from] + Math.max(0, ...top.moves.map((to) => best[to]));
    showReturn(top.from);
    for (const each of top.graphics) film.remove(each);
    open.pop();
  }
};
