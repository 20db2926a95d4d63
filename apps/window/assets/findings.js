// Running the program, and showing what was found. The views are those of `stress -o report.html`.

/** @typedef {{line: number, from: string, to: string}} Change */
/**
 * @typedef {object} Found What `stress --json` prints.
 * @property {string} verdict @property {boolean | null} legal @property {Change[]} changes
 * @property {{line?: number}[]} lines @property {{line?: number}[]} diagnosis
 */

const mostFailedInputs = 5;

/** The body of a page that Prunery wrote, where all of a user's text is escaped. @param {string | null} html */
function viewOf(html) {
  const { body } = new DOMParser().parseFromString(html ?? '', 'text/html');
  for (const part of body.querySelectorAll('h1, body > script, section.program, section.terminal')) part.remove();
  return group('view', ...body.childNodes);
}

/** Opens a trace's view over the whole page. @param {Element} view */
function showSteps(view) {
  const dialog = make('dialog', { ariaLabel: tr('Watch it step by step') }, view);
  dialog.prepend(make('header', {}, make('h2', {}, tr('Watch it step by step')), button('close', tr('Close'), () => dialog.close())));
  dialog.onclose = () => dialog.remove();
  document.body.appendChild(dialog).showModal();
  showTraces();
  /** @type {HTMLElement | null} */ (view.querySelector('[data-move="next"]'))?.focus();
}

class Findings {
  body = group('content');
  element = make('section', { id: 'result', className: 'box', hidden: true, tabIndex: -1 },
    make('header', {}, make('h2', {}, tr('What was found'))), this.body);
  ownResult = make('div', { id: 'own-result' });
  starter = new Starter(tr('Find my mistake'), this.body, (signal) => this.#search(signal));

  /** @param {ProblemBox} problem @param {ProgramBox} mine @param {ProgramBox} reference @param {SavedFile} ownInput */
  constructor(problem, mine, reference, ownInput) {
    this.problem = problem;
    this.mine = mine;
    this.reference = reference;
    const onOwnInput = (/** @type {(path: string, signal: AbortSignal) => Promise<void>} */ work) => () => this.starter.run(async (signal) => {
      fill(this.ownResult);
      if (!ownInput.text.trim()) throw new Error(tr('Type an input first.'));
      await work(`./${ownInput.path}`, signal);
    }, this.ownResult);
    this.own = make('details', { id: 'own', className: 'box' }, make('summary', {}, make('h2', {}, tr('Try an input of my own'))),
      group('content', savedBox(ownInput, { id: 'own-input', rows: 4, wrap: 'off', ariaLabel: tr('Input') }),
        group('row', button('try', tr('Show both outputs'), onOwnInput((path, signal) => this.#try(path, signal))),
          button('own-steps', tr('Watch it step by step'), onOwnInput((path, signal) => this.#trace(path, signal)))),
        this.ownResult));
  }

  async #program() {
    const path = await this.mine.path();
    if (!path) throw new Error(tr('Paste your program first.'));
    return path;
  }

  /** The words that name the problem and the program. @param {AbortSignal} signal */
  async #prepare(signal) {
    const { problem } = this;
    await problem.reading;
    const reference = problem.state.builtIn ? '' : await this.reference.path();
    if (!problem.isKnown && !reference) throw new Error(tr('Paste the problem first.'));
    const program = await this.#program();
    const { reading, readWith, isEdited } = problem.state;
    const isOpen = reading ? draftLine.test(reading.format) && !isEdited : !problem.isKnown;
    if (reference && isOpen && readWith !== this.reference.text) {
      await problem.read(reference, signal);
      problem.update({ readWith: this.reference.text });
    }
    return [problem.name, program];
  }

  /** Those that the limits still allow. @param {AbortSignal} signal */
  async #failedInputs(signal) {
    const { problem } = this;
    const { text: format } = await problem.file('format.txt');
    const failed = [];
    for (const name of problem.state.failed ?? []) {
      const fits = problem.state.failedUnder === format || (await job(['validate', problem.name, this.#path(name)], signal)).status === 0;
      if (fits) failed.push(name);
    }
    problem.update({ failed, failedUnder: format });
    return failed;
  }

  /** @param {string} name Of one of the window's own files. */
  #path(name) {
    return `./${this.problem.folder.name}/.window/${name}`;
  }

  /** @param {string} input */
  async #keepFailed(input) {
    const bytes = new Blob([input]);
    const [digest] = new BigUint64Array(await crypto.subtle.digest('SHA-256', await bytes.arrayBuffer()));
    const name = `failed-${digest.toString(36)}.in`;
    await upload(this.#path(name).slice(2), bytes);
    this.problem.update({ failed: [...new Set([name, ...this.problem.state.failed ?? []])].slice(0, mostFailedInputs) });
  }

  /**
   * Runs a command that writes a page, and gives that page's view too.
   * @param {string[]} words @param {AbortSignal} signal @param {(event: JobEvent) => void} [onEvent]
   */
  #jobWithView(words, signal, onEvent) {
    return withScratch(this.problem.folder.name, async (scratch) => {
      const page = `${scratch}/page.html`;
      await upload(page, new Blob());
      const ending = await job([...words, '-o', `./${page}`], signal, onEvent);
      return { ...ending, view: viewOf(await textAt(page)) };
    });
  }

  /** @param {AbortSignal} signal */
  async #search(signal) {
    const { editor } = this.mine;
    this.element.hidden = false;
    fill(this.body);
    markLines(editor, []);
    const subject = await this.#prepare(signal);
    const earlier = (await this.#failedInputs(signal)).flatMap((name) => ['--input', this.#path(name)]);
    const tested = this.mine.text;
    this.problem.element.open = false;
    fill(this.body, hint(tr('Your program is being tried on many inputs.')));
    /** @type {Promise<void> | undefined} */
    let failing;
    const { output, said, view } = await this.#jobWithView(['stress', ...subject, ...earlier, '--json', '--events'], signal, (event) => {
      this.starter.follow(event);
      if (event.event !== 'failure') return;
      failing = this.#keepFailed(event.input);
      fill(this.body, make('p', {}, tr('Look at this input, while the cause is being looked for.')), viewOf(event.html));
    }).finally(() => this.body.querySelector(':scope > p')?.remove());

    const /** @type {Found} */ report = JSON.parse(output);
    await failing;
    const steps = view.querySelector('section.steps');
    if (steps) {
      steps.remove();
      steps.querySelector(':scope > h3')?.remove();
      view.querySelector('.sides')?.after(group('row', button('steps', tr('Watch it step by step'), () => showSteps(steps))));
    }
    for (const change of view.querySelectorAll(':scope > .listing.repair')) {
      change.replaceWith(folded(tr('Show a change that helps'), change.cloneNode(true)));
    }
    const fix = view.querySelector('section.fix');
    fix?.replaceWith(Object.assign(folded(tr('Show the repair'), ...fix.childNodes, this.#repairButton(report.changes, tested)), { id: 'repair' }));
    fill(this.body, view, ...await this.#advice(report), ...said.map(hint));
    if (this.mine.text === tested) markLines(editor, [...report.lines, ...report.diagnosis].flatMap(({ line }) => line ?? []), 'suspect');
    if (document.activeElement === this.starter.button) this.element.focus();
  }

  /** The report's own advice is for a terminal. @param {Found} report */
  async #advice({ verdict, legal }) {
    if (verdict !== 'UNSURE' && legal !== false) return [];
    const { problem, reference } = this;
    const isDraft = draftLine.test((await problem.file('format.txt')).text);
    const checkLimits = () => {
      problem.element.open = true;
      problem.element.querySelector('summary')?.focus();
    };
    return [group('row',
      !problem.state.builtIn && !reference.text && button('', tr('Paste a right program'), () => reference.editor.focus()),
      isDraft && button('', tr('Check the guessed limits'), checkLimits))];
  }

  /** @param {Change[]} changes @param {string} tested */
  #repairButton(changes, tested) {
    const lines = tested.split('\n').map((line) => [line]);
    for (const { line, to } of changes) lines[line - 1] = to ? to.replace(/\n$/, '').split('\n') : [];
    const repaired = lines.flat().join('\n');
    const { editor } = this.mine;
    const apply = button('apply', tr('Put it into my program'), () => {
      const isApplied = this.mine.text === repaired;
      if (!isApplied && this.mine.text !== tested) {
        notify(tr('You have changed your program since this was found. Run it again, or use Ctrl-Z in the editor.'));
        return;
      }
      this.mine.put(isApplied ? tested : repaired);
      const changed = changes.flatMap(({ line }) => lines[line - 1].map((_, part) => lines.slice(0, line - 1).flat().length + part + 1));
      markLines(editor, isApplied ? changes.map(({ line }) => line) : changed, isApplied ? 'suspect' : 'repaired');
      apply.textContent = isApplied ? tr('Put it into my program') : tr('Undo the repair');
    });
    return apply;
  }

  /** @param {string} input @param {AbortSignal} signal */
  async #try(input, signal) {
    const { status, output, view } = await this.#jobWithView(['try', ...await this.#prepare(signal), input], signal);
    const isShown = view.childElementCount > 0;
    fill(this.ownResult, isShown ? view : make('pre', {}, output),
      status === 0 && make('p', { className: 'confirmed' }, tr('Your output is right for this input.')));
    this.ownResult.scrollIntoView({ block: 'nearest' });
  }

  /** @param {string} input @param {AbortSignal} signal */
  async #trace(input, signal) {
    const { status, said, view } = await this.#jobWithView(['trace', await this.#program(), input], signal);
    if (status !== 0) throw new Error(said.join('\n'));
    showSteps(view);
  }
}
