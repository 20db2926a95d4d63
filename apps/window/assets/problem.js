// The box that holds the problem: first a place to paste, then what was understood.

/** @typedef {{depth: number, name: string | null, meaning: string, sentences: string[], guess: boolean}} Remark */
/**
 * @typedef {object} Reading What `new --json` prints.
 * @property {string} title @property {string} format @property {string[]} files @property {Remark[]} input
 * @property {string[]} doubts @property {string[]} unread @property {string[]} notes @property {string[]} warnings
 * @property {object[]} samples @property {number | null} time_limit @property {number | null} memory_limit
 */
/**
 * @typedef {object} State
 * @property {string} [title] @property {string} [builtIn]
 * @property {string} [pasted] The statement's file, as it came.
 * @property {Reading} [reading] @property {string} [readWith] The right program that helped to read it.
 * @property {boolean} [isEdited] Once it is, the statement is not read again.
 * @property {string[]} [failed] The files of the latest failing inputs.
 * @property {string} [failedUnder] The format that they were last known to fit.
 */

const checkAfterMs = 250;
const shownSizes = [2, 3, 5];
const draftLine = /^\s*draft\b.*\n?/;

/** Each `name in low..high` of a format. @param {string} format */
function rangesIn(format) {
  const range = /#.*|"[^"\n]*"|(\w+)(?:\[[^\n;#]*?\])? (?:in|is) ([^;#\n{"]*?)\.\.([^;#\n"]*?)(?= *(?:[;#~]|$)| (?:of|distinct|sorted|decimals|digits)\b)/dgm;
  return [...format.matchAll(range)].filter((match) => match[1]);
}

/** What is left of a format without its bounds. @param {string} format */
function layoutOf(format) {
  const bare = rangesIn(format).reduceRight(
    (text, { index, 0: whole, 1: name }) => text.slice(0, index) + name + text.slice(index + whole.length), format);
  return bare.replace(draftLine, '').replace(/ *#[^"\n]*$/gm, '').replace(/\n+/g, '\n').trim();
}

/** Joins the indented lines that were broken for a terminal. @param {string} text */
const unwrapped = (text) => text.replace(/(?<=^ {2}.*)\n {2}/gm, settings.language === 'zh' ? '' : ' ').replace(/^ {2}/gm, '');

class ProblemBox {
  title = make('span', { className: 'title' });
  body = group('content');
  element = make('details', { id: 'problem', className: 'box', open: true },
    make('summary', {}, make('h2', {}, tr('The problem')), this.title), this.body);
  /** Settles once the latest paste has been read. @type {Promise<unknown>} */
  reading = Promise.resolve();
  onShow = () => {};
  #checking = new AbortController();

  /** @param {Folder} folder @param {SavedFile} stateFile @param {() => unknown} startAfresh */
  constructor(folder, stateFile, startAfresh) {
    this.folder = folder;
    this.stateFile = stateFile;
    this.startAfresh = startAfresh;
    /** @type {State} */
    this.state = JSON.parse(stateFile.text || '{}');
  }

  /** For a command. */
  get name() {
    return this.state.builtIn ?? `./${this.folder.name}`;
  }

  get isKnown() {
    return Boolean(this.state.builtIn) || this.folder.files.some((name) => !/^(\.|mine\.|reference\.)/.test(name));
  }

  /** A paste may have been saved just before the tab was closed. */
  async start() {
    await this.show();
    const { pasted } = this.state;
    if (pasted && !this.isKnown) this.paste((await this.file(pasted)).text, pasted.split('.').at(-1) ?? '');
  }

  /** @param {string} name */
  file(name) {
    return SavedFile.open(`${this.folder.name}/${name}`);
  }

  /** @param {State} news */
  update(news) {
    this.stateFile.set(JSON.stringify(Object.assign(this.state, news)));
  }

  async show() {
    this.title.textContent = this.state.title ?? '';
    const change = button('change', tr('Use another problem'), this.startAfresh);
    if (!this.isKnown) fill(this.body, ...await this.#pastePlace());
    else if (this.state.builtIn) fill(this.body, make('pre', {}, unwrapped((await job(['show', this.name])).output)), change);
    else fill(this.body, ...await this.#understood(), change);
    this.onShow();
  }

  /** @param {string} text @param {string} ending */
  paste(text, ending) {
    const pasted = `.window/pasted.${ending}`;
    this.reading = this.reading.then(async () => {
      (await this.file(pasted)).set(text);
      this.update({ pasted });
      await this.read();
      if (document.activeElement === document.body) this.element.querySelector('summary')?.focus();
    }).catch((error) => {
      this.body.querySelector('.error')?.remove();
      this.body.prepend(group('caution error', messageOf(error)));
    });
    return this.reading;
  }

  /**
   * Makes the folder's files from the statement. A right program shows what the words leave open.
   * @param {string} reference @param {AbortSignal} [signal]
   */
  read(reference = '', signal = undefined) {
    const { pasted, reading: earlier } = this.state;
    return withScratch(this.folder.name, async (scratch) => {
      const { output } = await job(['new', `./${scratch}`, '--json',
        ...(pasted ? ['--statement', `${this.name}/${pasted}`] : []), ...(reference ? ['--reference', reference] : [])], signal);
      const /** @type {Reading} */ reading = JSON.parse(output);
      if (reading.input.length + reading.samples.length === 0 && !reference) {
        throw new Error(tr('No sample and no description of the input were found in that. Copy the whole problem, with its samples.'));
      }
      reading.files = reading.files.filter((name) => !name.startsWith('reference'));
      const texts = await Promise.all([...new Set([...reading.files, ...earlier?.files ?? []])].map(
        (name) => Promise.all([this.file(name), textAt(`${scratch}/${name}`)])));
      if (this.state.isEdited) return;
      for (const [file, text] of texts) file.set(text ?? '');
      this.folder.files = reading.files;
      this.update({ reading, title: reading.title });
      await this.show();
    });
  }

  async #pastePlace() {
    const endingOf = (/** @type {string} */ text) => (/^(```|#+ )/m.test(text) ? 'md' : 'txt');
    const readTyped = button('read', tr('Read this problem'), () => this.paste(box.value, endingOf(box.value)));
    const box = savedBox(await this.file('.window/typed.txt'), {
      id: 'paste',
      ariaLabel: tr('The problem'),
      placeholder: tr("On the judge's page, select the whole problem with its samples and copy it. Then paste it here."),
    }, () => { readTyped.hidden = !box.value.trim(); });
    readTyped.hidden = !box.value.trim();
    box.onpaste = (event) => {
      if (box.selectionEnd - box.selectionStart < box.value.length) return;
      const [html, text] = ['text/html', 'text/plain'].map((type) => event.clipboardData?.getData(type) ?? '');
      // Only the HTML keeps exponents. But Markdown that was copied from an editor has HTML too.
      if (html && !/^```/m.test(text)) {
        event.preventDefault();
        this.paste(html, 'html');
      } else if (text.trim()) {
        this.paste(text, endingOf(text));
      }
    };
    const place = group('paste', box);
    const opener = fileButton('problem-file', tr('Open a file'), place, async (file) => {
      const text = await textIn(this.folder.name, file);
      await this.paste(text, /\.html?$/i.test(file.name) ? 'html' : endingOf(text));
    });
    const builtIn = make('select', { id: 'built-in', ariaLabel: tr('A built-in problem') },
      make('option', { value: '' }, tr('A built-in problem')),
      ...settings.builtIn.map(({ name, title, judge }) => make('option', { value: name }, `${title} (${judge})`)));
    const useBuiltIn = () => {
      this.update({ builtIn: builtIn.value, title: builtIn.selectedOptions[0].text });
      return this.show();
    };
    // The arrow keys change a closed list's value at each step, so they need Enter.
    let isByKey = false;
    builtIn.onpointerdown = () => { isByKey = false; };
    builtIn.onkeydown = (event) => { isByKey = event.key !== 'Enter'; };
    builtIn.onkeyup = builtIn.onchange = (/** @type {Event} */ event) => {
      if (builtIn.value && (!isByKey || (event instanceof KeyboardEvent && event.key === 'Enter'))) useBuiltIn();
    };
    return [place, group('row', readTyped, opener, builtIn)];
  }

  async #understood() {
    const { reading } = this.state;
    const [format, yaml, statement] = await Promise.all(['format.txt', 'problem.yaml', 'statement.md'].map((name) => this.file(name)));
    const [verdict, doubts, remarks, errors, generated, place] = ['', '', 'remarks', 'errors', 'generated', 'editor'].map((name) => group(name));
    const editor = makeEditor(place, format.text, 'format.txt', { mode: null });
    let timer = 0;
    const checkSoon = () => {
      clearTimeout(timer);
      timer = setTimeout(() => this.#check(editor, errors, generated), checkAfterMs);
    };
    const edited = () => {
      this.update({ isEdited: true });
      checkSoon();
    };
    const showVerdict = () => {
      const confirm = () => editor.setValue(format.text.replace(draftLine, ''));
      const isDraft = draftLine.test(format.text);
      fill(verdict, isDraft
        ? caution(tr('Part of this is a guess. Compare it with the problem, and correct what is wrong. Until you confirm it, no result is sure.'))
        : make('p', { className: 'confirmed' }, tr('Tests will keep to these limits.')));
      fill(doubts, isDraft && caution(listed(tr('Please check:'), reading?.doubts ?? []),
        listed(tr('These sentences may be limits or promises, and were not understood:'), reading?.unread ?? []),
        button('confirm', tr('I checked: this is right'), confirm)));
    };
    editor.on('change', (/** @type {unknown} */ _, /** @type {{origin: string}} */ change) => {
      format.set(editor.getValue());
      edited();
      showVerdict();
      if (change.origin !== 'bound') fill(remarks, ...this.#remarks(editor));
    });
    showVerdict();
    fill(remarks, ...this.#remarks(editor));
    checkSoon();
    const exact = folded(tr('The exact rules for the input (format.txt)'), place,
      hint(tr('One line here describes one line of the input. For example: n in 1..100; a[n] in 0..10^9')));
    exact.open = !remarks.querySelector('.remark');
    return [
      verdict, reading && listed(tr('Also worth knowing'), reading.warnings),
      make('h3', {}, tr('The input')), remarks, exact, errors, doubts,
      group('row', ...this.#resources(yaml, edited)), ...reading?.notes.map(hint) ?? [],
      make('h3', {}, tr('Samples')), await this.#samples(edited),
      make('h3', {}, tr('Inputs like these will be tried')), generated,
      statement.text && folded(tr('The problem as it was read'), make('pre', {}, statement.text)),
    ];
  }

  /** The input in plain words, beside the sentences that say so. @param {any} editor */
  #remarks(editor) {
    const { reading } = this.state;
    if (!reading) return [];
    if (layoutOf(editor.getValue()) !== layoutOf(reading.format)) return [hint(tr('You have changed the rules, so only those below count.'))];
    return reading.input.map((remark) => {
      const namesakes = reading.input.filter(({ name }) => name === remark.name);
      const rangeIn = (/** @type {string} */ format) => {
        const ranges = rangesIn(format).filter((range) => range[1] === remark.name);
        return ranges.length === namesakes.length ? ranges[namesakes.indexOf(remark)] : undefined;
      };
      const range = rangeIn(editor.getValue());
      const meaning = make('span', {}, remark.meaning, remark.guess && make('em', {}, tr('a guess')));
      const says = group('', remark.name && make('b', {}, remark.name), meaning);
      const row = group('remark', says, group('', ...remark.sentences.map((sentence) => make('q', {}, sentence))));
      says.style.paddingLeft = `${remark.depth * 0.8}em`;
      if (!range) return row;

      const isChanged = () => rangeIn(editor.getValue())?.[0] !== rangeIn(reading.format)?.[0];
      const [low, high] = [tr('Least'), tr('Most')].map((ariaLabel, side) => {
        const input = make('input', { ariaLabel, value: range[2 + side], spellcheck: false });
        input.oninput = () => {
          const span = rangeIn(editor.getValue())?.indices?.[2 + side];
          const bound = input.value.normalize('NFKC').replace(/[×·]/g, '*').replace(/[;#~"{]|\.(?=\.)/g, '').trim();
          if (span) editor.replaceRange(bound, editor.posFromIndex(span[0]), editor.posFromIndex(span[1]), 'bound');
          meaning.classList.toggle('outdated', isChanged());
        };
        return input;
      });
      const bounds = group('bounds', low, ' … ', high);
      const change = button('', tr('change'), () => {
        change.replaceWith(bounds);
        high.select();
      });
      meaning.classList.toggle('outdated', isChanged());
      says.append(remark.guess || isChanged() ? bounds : change);
      return row;
    });
  }

  /** @param {SavedFile} yaml @param {() => void} edited */
  #resources(yaml, edited) {
    return /** @type {const} */ ([
      ['time_limit', tr('Time limit (seconds)'), this.state.reading?.time_limit],
      ['memory', tr('Memory limit (MB)'), this.state.reading?.memory_limit],
    ]).map(([key, label, stated]) => {
      const line = new RegExp(`^( +${key}: )([\\d.]+)( *#.*)?$`, 'm');
      const input = make('input', { type: 'number', step: 'any', min: '0.01', required: true, value: line.exec(yaml.text)?.[2] });
      input.oninput = () => {
        if (!input.validity.valid) return;
        yaml.set(yaml.text.replace(line, (_, head) => head + input.valueAsNumber));
        edited();
      };
      return line.test(yaml.text) && make('label', {}, label, input, stated === null && make('em', {}, tr('a guess')));
    });
  }

  #sampleStems() {
    return this.folder.files.filter((name) => /^tests\/.*\.in$/.test(name)).map((name) => name.replace(/\.in$/, ''));
  }

  /** @param {() => void} edited */
  async #samples(edited) {
    const pair = async (/** @type {string} */ stem) => {
      const answer = this.folder.files.includes(`${stem}.out`) ? 'out' : 'ans';
      const files = await Promise.all([this.file(`${stem}.in`), this.file(`${stem}.${answer}`)]);
      const rows = Math.min(8, Math.max(2, ...files.map(({ text }) => text.trimEnd().split('\n').length)));
      return group('sides sample', ...[tr('Input'), tr('Answer')].map(
        (label, side) => make('label', {}, label, savedBox(files[side], { rows, wrap: 'off' }, edited))));
    };
    const add = button('add-sample', tr('Add a sample'), async () => {
      let number = 1;
      while (this.#sampleStems().includes(`tests/sample-${number}`)) ++number;
      this.folder.files = [...this.folder.files, `tests/sample-${number}.in`];
      add.before(await pair(`tests/sample-${number}`));
    });
    return group('', ...await Promise.all(this.#sampleStems().map(pair)), add);
  }

  /** Shows inputs that the format allows, or its error. @param {any} editor @param {Element} errors @param {Element} generated */
  async #check(editor, errors, generated) {
    this.#checking.abort();
    const { signal } = this.#checking = new AbortController();
    try {
      const inputs = [];
      for (const size of shownSizes) inputs.push((await job(['gen', this.name, `--size=${size}`, `--seed=${size}`], signal)).output);
      fill(generated, ...inputs.map((input) => make('pre', {}, input.slice(0, 2000))));
      const misfits = [];
      for (const stem of this.#sampleStems()) {
        if (!(await this.file(`${stem}.in`)).text) continue;
        const { status, said } = await job(['validate', this.name, `${this.name}/${stem}.in`], signal);
        if (status !== 0) misfits.push(said.at(-1)?.replace(`${this.name}/tests/`, '') ?? stem);
      }
      fill(errors, listed(tr('A sample breaks these rules, so one of the two is wrong:'), misfits));
      markLines(editor, []);
    } catch (error) {
      if (isStop(error)) return;
      const [, line, cause] = /format\.txt:(\d+):\d+: ([^]*)/.exec(messageOf(error)) ?? [];
      fill(errors, group('caution error', line ? tr('Line {line} of format.txt: {cause}', { line, cause }) : messageOf(error)));
      fill(generated);
      markLines(editor, line ? [Number(line)] : [], 'faulty');
    }
  }
}
