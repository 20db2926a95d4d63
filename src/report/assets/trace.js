// Steps through a trace. trace_page.cpp writes its data and its panes.

/** @typedef {[variable: number, path: string, text: string, kind: number]} TraceChange */
/**
 * @typedef {{line: number, call: number, changes: TraceChange[], read: string, printed: string,
 *   skipped: number, result: string, says: string}} TraceStep
 * @typedef {{path: string, step: number, text?: string, length?: number, fixed?: boolean,
 *   parts: Map<string, TraceValue>}} TraceValue
 */
/**
 * @typedef {object} TraceData
 * @property {string} source
 * @property {string} unread The input that no step read.
 * @property {number} first The step to open at.
 * @property {TraceChange[]} initial
 * @property {TraceStep[]} steps Line 0 stands for steps that were not kept.
 * @property {{name: string, caller: number}[]} calls The first holds the globals.
 * @property {{name: string, call: number, last: number}[]} variables
 * @property {[number, number][]} loops Their first and last lines, the outer ones first.
 * @property {Record<string, string>} words
 */
/** @typedef {{key: string, first: number, last: number, parts: (TraceFold | number)[]}} TraceFold A loop or a call. */

/** @param {string} tag @param {Record<string, string | number>} attributes @param {(Node | string)[]} children */
function traceElement(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** What is known of a run, apart from how it is drawn. */
class TraceRun {
  /** @param {TraceData} data */
  constructor(data) {
    this.data = data;
    /** For each call: its first and last step, and the calls that it made. */
    this.lives = data.calls.map(() => ({ first: Infinity, last: -1, made: /** @type {number[]} */ ([]) }));
    data.steps.forEach(({ call }, step) => {
      this.lives[call].first = Math.min(this.lives[call].first, step);
      this.lives[call].last = step;
    });
    for (let call = data.calls.length - 1; call > 0; --call) {
      const [own, caller] = [this.lives[call], this.lives[data.calls[call].caller]];
      if (own.last < 0) continue;
      caller.made.unshift(call);
      [caller.first, caller.last] = [Math.min(caller.first, own.first), Math.max(caller.last, own.last)];
    }
    /** The call that holds all the others: `main`, or Python's module. */
    this.root = data.steps.every(({ call }) => call > 0) && this.lives[0].made.length === 1 ? this.lives[0].made[0] : 0;
  }

  /** The calls under way, the innermost first. @param {number} step */
  stack(step) {
    const calls = [this.data.steps[step].call];
    while (calls[calls.length - 1] > 0) calls.push(this.data.calls[calls[calls.length - 1]].caller);
    return calls;
  }

  /** The living variables after that step. @param {number} last */
  values(last) {
    /** @type {Map<number, TraceValue>} */
    const values = new Map();
    for (let step = -1; step <= last; ++step) {
      for (const [variable, path, text, kind] of step < 0 ? this.data.initial : this.data.steps[step].changes) {
        if (this.data.variables[variable].last < last) continue;
        let value = values.get(variable) ?? { path: '', step, parts: new Map() };
        values.set(variable, value);
        for (const key of path.match(/[[.][^[.]*/g) ?? []) {
          const part = value.parts.get(key) ?? { path: value.path + key, step, parts: new Map() };
          value.parts.set(key, part);
          value = part;
        }
        Object.assign(value, kind ? { step, text: undefined, length: Number(text), fixed: kind === 2 } : { step, text });
        for (const key of value.parts.keys()) if (!kind || parseInt(key.slice(1)) >= Number(text)) value.parts.delete(key);
      }
    }
    return values;
  }

  /** Such as `f(3, 4)`. @param {number} call */
  label(call) {
    const { steps, calls, variables, words } = this.data;
    if (call === 0) return words.global;
    const entry = steps[this.lives[call].first];
    const given = entry.changes.filter(([variable, path, , kind]) =>
      entry.call === call && variables[variable].call === call && !path && !kind);
    return `${calls[call].name}(${given.map(([, , text]) => (text.length > 12 ? '…' : text)).join(', ')})`;
  }

  /** The steps of a call, in which each loop and each call that it made is one part. @param {number} call */
  folded(call) {
    const { first, last, made } = this.lives[call];
    /** @type {TraceFold[]} */
    const open = [{ key: `call ${call}`, first, last, parts: [] }];
    const callees = new Map(made.map((callee) => [this.lives[callee].first, callee]));
    for (let step = first; step <= last; ++step) {
      const { line } = this.data.steps[step];
      const callee = callees.get(step);
      if (callee === undefined && line > 0) {
        const loops = new Set(this.data.loops.filter(([from, to]) => from <= line && line <= to)
          .map(([from]) => `loop ${from}`));
        while (open.length > 1 && !loops.has(open[open.length - 1].key)) open.pop();
        for (const key of [...loops].slice(open.length - 1)) {
          const fold = { key, first: step, last: step, parts: [] };
          open[open.length - 1].parts.push(fold);
          open.push(fold);
        }
      }
      const end = callee === undefined ? step : this.lives[callee].last;
      const part = callee === undefined ? step : { key: `call ${callee}`, first: step, last: end, parts: [] };
      open[open.length - 1].parts.push(part);
      step = end;
      for (const fold of open.slice(1)) fold.last = step;
    }
    return open[0];
  }

  /** The last step of the innermost loop or call around that step. @param {number} step */
  endOfFold(step) {
    for (let fold = this.folded(this.data.steps[step].call); ;) {
      const inner = fold.parts.find((part) => typeof part !== 'number' && part.first <= step && step <= part.last);
      if (typeof inner !== 'object') return fold.last;
      fold = inner;
    }
  }
}

class TraceView {
  /** A larger tree is drawn only around the current call. */
  static mostCalls = 60;
  static mostSiblings = 12;
  static mostCallers = 8;
  static longestHole = 8;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.run = new TraceRun(JSON.parse(this.part('script').textContent ?? ''));
    this.data = this.run.data;
    this.step = 0;
    this.slider = /** @type {HTMLInputElement} */ (this.part('input'));
    this.slider.max = String(this.data.steps.length - 1);
    this.slider.addEventListener('input', () => this.show(Number(this.slider.value)));
    const run = new Set(this.data.steps.map(({ line }) => line));
    this.pane('source').replaceChildren(...this.data.source.trimEnd().split(/\r?\n/).map((text, index) =>
      traceElement('div', { 'data-line': index + 1, class: run.has(index + 1) ? 'runs' : '' }, text)));
    this.pane('outline').replaceChildren(...this.outline(this.run.folded(this.run.root)));
    this.part('.trace-calls').hidden = this.run.lives[this.run.root].made.length === 0;
    root.addEventListener('click', (event) => this.clicked(event));
    document.addEventListener('keydown', (event) => this.pressed(event));
    this.show(this.data.first);
  }

  /** @param {string} selector */
  part(selector) {
    return /** @type {HTMLElement} */ (this.root.querySelector(selector));
  }

  /** @param {string} name */
  pane(name) {
    return this.part(`.trace-${name} > div`);
  }

  /** @param {string} name @param {Record<string, string | number>} gaps */
  words(name, gaps = {}) {
    return this.data.words[name].replace(/{(\w+)}/g, (_, gap) => String(gaps[gap]));
  }

  /** @param {string} name */
  move(name) {
    const targets = { first: 0, back: this.step - 1, next: this.step + 1, last: Infinity };
    this.show(name === 'over' ? this.run.endOfFold(this.step) + 1 : targets[/** @type {keyof targets} */ (name)]);
  }

  /** @param {KeyboardEvent} event */
  pressed(event) {
    const target = /** @type {Element} */ (event.target);
    const isOurs = this.root.contains(target) || (target === document.body && this.root.checkVisibility());
    const move = { Home: 'first', ArrowLeft: 'back', ArrowRight: event.shiftKey ? 'over' : 'next', End: 'last' }[event.key];
    if (!isOurs || !move || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.move(move);
  }

  /** @param {MouseEvent} event */
  clicked(event) {
    const target = /** @type {HTMLElement} */ (event.target).closest('[data-move], [data-step], [data-path], .runs');
    if (!(target instanceof HTMLElement)) return;
    const { move, step, line, path = '', variable, back } = target.dataset;
    const isBack = event.shiftKey || back !== undefined;
    if (move) return this.move(move);
    if (step) return this.show(Number(step));
    if (line) return this.seek(isBack, this.words('line', { line }), (each) => each.line === Number(line));
    // Each round of a loop has a variable of its own, so the name and the function decide.
    const { variables, calls } = this.data;
    const nameOf = (/** @type {number} */ id) => `${variables[id].name} ${calls[variables[id].call].name}`;
    this.seek(isBack, this.data.variables[Number(variable)].name + path, ({ changes }) =>
      changes.some(([id, changed]) => changed.startsWith(path) && nameOf(id) === nameOf(Number(variable))));
  }

  /** @param {boolean} isBack @param {string} name @param {(step: TraceStep) => boolean} fits */
  seek(isBack, name, fits) {
    const stride = isBack ? -1 : 1;
    let step = this.step + stride;
    while (this.data.steps[step] && !fits(this.data.steps[step])) step += stride;
    if (this.data.steps[step]) this.show(step);
    else this.part('[aria-live]').textContent = this.words('never', { name });
  }

  /** @param {number} wanted */
  show(wanted) {
    const { steps } = this.data;
    this.step = Math.max(0, Math.min(wanted, steps.length - 1));
    const { line, says } = steps[this.step];
    const stack = this.run.stack(this.step);
    const focus = this.root.contains(document.activeElement) ? document.activeElement : null;
    this.slider.value = String(this.step);
    this.part('output').textContent = this.words('step', { number: this.step + 1, count: steps.length });
    this.part('[aria-live]').replaceChildren(line ? traceElement('b', {}, this.words('line', { line })) : '', says);
    const waiting = new Set(stack.map((call) => steps[this.run.lives[call].first - 1]?.line));
    [...this.pane('source').children].forEach((row, index) => {
      row.classList.toggle('now', index + 1 === line);
      row.classList.toggle('waits', index + 1 !== line && waiting.has(index + 1));
    });
    this.showVariables(stack);
    this.showStream('input', 'read', steps.slice(this.step + 1).map(({ read }) => read).join('') + this.data.unread);
    this.showStream('output', 'printed', '');
    this.showCalls(stack);
    for (const row of this.pane('outline').querySelectorAll('button, summary')) {
      const { step, from = step, to = step } = /** @type {HTMLElement} */ (row).dataset;
      row.classList.toggle('now', Number(from) <= this.step && this.step <= Number(to) && !row.matches('[open] > summary'));
    }
    for (const pane of this.root.querySelectorAll('section > div')) TraceView.reveal(pane);
    // A button that was drawn anew keeps the keyboard's focus.
    if (focus && !focus.isConnected) {
      const twin = [...this.root.querySelectorAll('button')]
        .find((each) => each.ariaLabel === focus.ariaLabel && each.textContent === focus.textContent);
      (twin ?? this.slider).focus({ preventScroll: true });
    }
  }

  /** Scrolls the pane alone, and not the page. @param {Element} pane */
  static reveal(pane) {
    const mark = [...pane.querySelectorAll('.now')].find((each) => each.checkVisibility())?.getBoundingClientRect();
    const box = pane.getBoundingClientRect();
    if (!mark) return;
    if (mark.top < box.top || mark.bottom > box.bottom - 16) pane.scrollTop += mark.top - box.top - box.height / 2;
    if (mark.right < box.left || mark.left > box.right - 16) pane.scrollLeft += mark.left - box.left - box.width / 2;
  }

  /** @param {string} pane @param {'read' | 'printed'} field @param {string} rest */
  showStream(pane, field, rest) {
    const pieces = this.data.steps.slice(0, this.step + 1).map((step) => step[field]);
    const now = traceElement('mark', { class: 'now' }, pieces.pop() ?? '');
    this.pane(pane).replaceChildren(pieces.join(''), now, traceElement('i', {}, rest));
  }

  /** @param {number[]} stack */
  showVariables(stack) {
    const values = [...this.run.values(this.step)];
    const shown = stack.filter((_, index) => index < 2 || index >= stack.length - 3);
    this.pane('variables').replaceChildren(...shown.flatMap((call) => {
      const own = values.filter(([variable]) => this.data.variables[variable].call === call);
      const rows = own.flatMap(([variable, value]) => this.variableRows(variable, value));
      const group = (/** @type {boolean} */ isTable) =>
        traceElement('div', {}, ...rows.filter((row) => !!row.querySelector('table') === isTable));
      return rows.length ? [traceElement('h4', {}, this.run.label(call)), group(false), group(true)] : [];
    }));
  }

  /** A struct has a row for each member. @param {number} variable @param {TraceValue} value @returns {HTMLElement[]} */
  variableRows(variable, value) {
    if ([...value.parts.keys()][0]?.startsWith('.')) {
      return [...value.parts.values()].flatMap((part) => this.variableRows(variable, part));
    }
    if (value.fixed && value.parts.size === 0) return [];
    const name = this.data.variables[variable].name + value.path;
    const place = { 'data-variable': variable, 'data-path': value.path };
    const [earlier, later] = ['earlier', 'later'].map((way) => this.words(way, { name }));
    const title = traceElement('b', {},
      traceElement('button', { ...place, 'data-back': '', 'aria-label': earlier, title: earlier }, '‹'), name,
      traceElement('button', { ...place, 'aria-label': later, title: later }, '›'));
    const body = value.parts.size ? this.tables(variable, value) : [this.cell('span', variable, value)];
    return [traceElement('div', { class: 'trace-variable' }, title, ...body)];
  }

  /** @param {string} tag @param {number} variable @param {TraceValue} value */
  cell(tag, variable, value) {
    /** @type {(part: TraceValue) => string} */
    const textOf = (part) =>
      part.text ?? (part.parts.size ? `[${[...part.parts.values()].map(textOf).join(', ')}]` : this.words('empty'));
    /** @type {(part: TraceValue) => boolean} */
    const isNew = (part) => part.step === this.step || [...part.parts.values()].some(isNew);
    const attributes = { 'data-variable': variable, 'data-path': value.path, class: isNew(value) ? 'now' : '' };
    return traceElement(tag, attributes, textOf(value));
  }

  /** Keys such as `[3]` by number, with small holes filled; members as they come. @param {string[]} keys */
  static inOrder(keys) {
    const known = [...new Set(keys)];
    if (known.some((key) => key[0] === '.')) return known;
    const indices = known.map((key) => parseInt(key.slice(1))).sort((one, other) => one - other);
    return indices.flatMap((index, at) => {
      const stride = index - (indices[at - 1] ?? -1);
      const length = stride <= TraceView.longestHole ? stride : 1;
      return Array.from({ length }, (_, offset) => `[${index - length + 1 + offset}]`);
    });
  }

  /**
   * A list as one row, a list of lists or of structs as a table, and a deeper one as several.
   * @param {number} variable @param {TraceValue} list @returns {HTMLElement[]}
   */
  tables(variable, list) {
    const heading = (/** @type {string} */ key) => traceElement('th', {}, key.replace(/[[\].]/g, ''));
    const isList = (/** @type {TraceValue} */ value) => [...value.parts.keys()][0]?.[0] === '[';
    const isCut = (/** @type {TraceValue} */ value) => !value.fixed && value.parts.size < (value.length ?? 0);
    /** @type {[string, TraceValue][]} */
    const items = TraceView.inOrder([...list.parts.keys()])
      .map((key) => [key, list.parts.get(key) ?? { path: '', step: -1, parts: new Map() }]);
    const values = [...list.parts.values()];
    if (values.some((item) => isList(item) && [...item.parts.values()].some(isList))) {
      const layers = items.filter(([, item]) => item.parts.size > 0)
        .flatMap(([, item]) => [traceElement('small', {}, item.path), ...this.tables(variable, item)]);
      return [traceElement('div', {}, ...layers)];
    }
    // Strings stand one under another, since they are often the rows of a maze.
    const isGrid = values.some((item) => item.parts.size > 0 || /^["'].{3}/.test(item.text ?? ''));
    const rows = isGrid ? items : [/** @type {[string, TraceValue]} */ (['', list])];
    const columns = TraceView.inOrder(rows.flatMap(([, row]) => [...row.parts.keys()]));
    const cells = (/** @type {TraceValue} */ row) => (row.text ? [this.cell('td', variable, row)] : columns.map((key) => {
      const item = row.parts.get(key);
      const isPastEnd = row.length !== undefined && !row.fixed;
      return item ? this.cell('td', variable, item) : traceElement(isPastEnd ? 'th' : 'td', {});
    }));
    const line = (/** @type {string} */ key, /** @type {HTMLElement[]} */ parts) =>
      traceElement('tr', {}, isGrid ? heading(key) : '', ...parts);
    return [traceElement('table', {},
      columns.length ? line('', columns.map(heading)) : '',
      ...rows.map(([key, row]) => line(key, isCut(row) ? [...cells(row), heading('…')] : cells(row))),
      isGrid && isCut(list) ? line('…', []) : '')];
  }

  /** @param {number[]} stack */
  showCalls(stack) {
    const { lives } = this.run;
    const callers = stack.slice(0, TraceView.mostCallers).filter((call) => call > 0 || this.run.root === 0);
    const top = callers[callers.length - 1] ?? this.run.root;
    const near = (/** @type {number} */ call) => {
      const { made } = lives[call];
      const next = made.filter((callee) => lives[callee].last < this.step).length;
      const start = Math.max(0, Math.min(next - TraceView.mostSiblings / 2, made.length - TraceView.mostSiblings));
      return made.slice(start, start + TraceView.mostSiblings);
    };
    const opened = new Set(callers);
    const queue = [top];
    for (const call of queue) {
      if (queue.length < TraceView.mostCalls) opened.add(call);
      if (opened.has(call)) queue.push(...near(call));
    }
    /** @type {(call: number) => HTMLElement} */
    const node = (call) => {
      const { first, last, made } = lives[call];
      const result = this.data.steps[last].call === call && this.data.steps[last].result;
      const style = call === stack[0] ? 'now' : stack.includes(call) ? 'waits' : first > this.step ? 'later' : '';
      const children = opened.has(call) ? near(call).map(node) : [];
      if (children.length < made.length) children.push(traceElement('li', {}, `+${made.length - children.length}`));
      return traceElement('li', {},
        traceElement('button', { 'data-step': first, class: style }, this.run.label(call),
          result && last <= this.step ? ` → ${result}` : ''),
        children.length ? traceElement('ul', {}, ...children) : '');
    };
    this.pane('calls').replaceChildren(traceElement('ul', {}, node(top)));
  }

  /** A fold is filled when it is first opened. @param {TraceFold} fold @returns {HTMLElement[]} */
  outline(fold) {
    return fold.parts.map((part) => {
      if (typeof part === 'number') {
        const { line, says } = this.data.steps[part];
        return traceElement('button', { 'data-step': part }, traceElement('i', {}, line ? this.words('line', { line }) : '…'),
          says || traceElement('i', {}, this.pane('source').children[line - 1]?.textContent?.trim() ?? ''));
      }
      const [kind, number] = part.key.split(' ');
      const count = this.data.steps.slice(part.first, part.last + 1).reduce((sum, { skipped }) => sum + (skipped || 1), 0);
      const gaps = { count: count.toLocaleString('en'), line: number,
        call: kind === 'call' ? this.run.label(Number(number)) : '' };
      const details = traceElement('details', {},
        traceElement('summary', { 'data-from': part.first, 'data-to': part.last }, this.words(kind, gaps)));
      details.addEventListener('toggle', () => {
        const inner = kind === 'call' ? this.run.folded(Number(number)) : part;
        if (details.children.length === 1) details.append(...this.outline(inner));
        if (part.first <= this.step && this.step <= part.last) this.show(this.step);
      });
      return details;
    });
  }
}

function showTraces() {
  for (const root of document.querySelectorAll('.trace:not([data-shown])')) {
    root.setAttribute('data-shown', '');
    new TraceView(/** @type {HTMLElement} */ (root));
  }
}

showTraces();
