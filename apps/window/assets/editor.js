// The boxes that hold programs.

/** @type {Record<string, {name: string, mode: string, sign?: RegExp}>} By the ending of a file's name. */
const languages = {
  cpp: { name: 'C++', mode: 'text/x-c++src', sign: /^\s*(#\s*include\s*<(bits\/|\w+>)|using namespace)/m },
  c: { name: 'C', mode: 'text/x-csrc' },
  java: { name: 'Java', mode: 'text/x-java', sign: /static\s+void\s+main/ },
  go: { name: 'Go', mode: 'text/x-csrc', sign: /^package main/m },
  rs: { name: 'Rust', mode: 'text/x-csrc', sign: /^fn main/m },
  pas: { name: 'Pascal', mode: 'pascal', sign: /^\s*end\.\s*$/im },
  py: { name: 'Python', mode: 'python', sign: /^(?![^]*#\s*include)[^]*\b(input\(\)|sys\.stdin)/ },
};

/** @param {HTMLElement} place @param {string} value @param {string} label @param {object} options */
function makeEditor(place, value, label, options) {
  // Tab passes through, until the user has clicked or typed here. Esc lets it pass again.
  let isEditing = false;
  const /** @type {any} */ editor = CodeMirror(place, {
    value,
    lineNumbers: true,
    indentUnit: 4,
    screenReaderLabel: label,
    allowDropFileTypes: [],
    extraKeys: { 'Shift-Tab': false },
    ...options,
  });
  editor.on('keydown', (/** @type {unknown} */ _, /** @type {KeyboardEvent} */ event) => {
    if (event.key === 'Escape') isEditing = false;
    if (event.key === 'Tab' && !isEditing) Object.assign(event, { codemirrorIgnore: true });
  });
  for (const name of ['mousedown', 'inputRead']) editor.on(name, () => { isEditing = true; });
  editor.on('blur', () => { isEditing = false; });
  new ResizeObserver(() => editor.refresh()).observe(place);
  return editor;
}

/** Replaces the editor's marks. @param {any} editor @param {number[]} lines @param {string} style */
function markLines(editor, lines, style = '') {
  editor.eachLine((/** @type {object} */ line) => { editor.removeLineClass(line, 'background'); });
  for (const line of lines) editor.addLineClass(line - 1, 'background', line === lines[0] ? style : `${style} later`);
  if (lines[0] <= editor.lineCount()) editor.scrollIntoView({ line: lines[0] - 1, ch: 0 }, 60);
}

class ProgramBox {
  /** @param {Folder} folder @param {string} stem @param {string} title @param {string} placeholder */
  static async open(folder, stem, title, placeholder) {
    const ending = Object.keys(languages).find((each) => folder.files.includes(`${stem}.${each}`)) ?? 'cpp';
    return new ProgramBox(folder.name, stem, ending, await SavedFile.open(`${folder.name}/${stem}.${ending}`), title, placeholder);
  }

  /**
   * @param {string} folder @param {string} stem @param {string} ending @param {SavedFile} file
   * @param {string} title @param {string} placeholder
   */
  constructor(folder, stem, ending, file, title, placeholder) {
    this.stem = `${folder}/${stem}`;
    this.file = file;
    this.renaming = Promise.resolve();
    this.choice = make('select', { ariaLabel: tr('Language'), onchange: () => this.setLanguage(this.choice.value) },
      ...Object.entries(languages).map(([value, { name }]) => make('option', { value, selected: value === ending }, name)));
    const place = group('editor');
    this.element = make('section', { id: stem, className: 'box' });
    const opener = fileButton(`${stem}-file`, tr('Open a file'), this.element, async (opened) => {
      const own = opened.name.toLowerCase().split('.').at(-1) ?? '';
      this.put(await textIn(folder, opened));
      if (own in languages) this.setLanguage(own);
    });
    fill(this.element, make('header', {}, make('h2', {}, title), this.choice, opener), place);
    this.editor = makeEditor(place, file.text, title, { mode: languages[ending].mode, placeholder });
    this.editor.on('change', (/** @type {unknown} */ _, /** @type {{text: string[]}} */ change) => {
      this.file.set(this.text);
      const isWhole = change.text.join('\n') === this.text;
      const seen = isWhole && Object.keys(languages).find((each) => languages[each].sign?.test(this.text));
      if (seen) this.setLanguage(seen);
    });
  }

  /** @returns {string} */
  get text() {
    return this.editor.getValue();
  }

  /** Ctrl-Z brings the earlier text back. @param {string} text */
  put(text) {
    this.editor.setValue(text);
  }

  /** For a command. Empty if the box is. */
  async path() {
    await this.renaming;
    return this.text.trim() && `./${this.file.path}`;
  }

  /** @param {string} ending */
  setLanguage(ending) {
    this.choice.value = ending;
    this.editor.setOption('mode', languages[ending].mode);
    this.renaming = this.renaming.catch(() => {}).then(async () => {
      const [old, renamed] = [this.file, await SavedFile.open(`${this.stem}.${ending}`)];
      if (renamed === old) return;
      renamed.base = null; // So that another program of that name is put aside, and not lost.
      this.file = renamed;
      renamed.set(this.text);
      await SavedFile.saveAll();
      if (this.file !== old) old.set('');
    });
  }
}
