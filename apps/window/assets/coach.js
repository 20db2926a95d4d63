// The second screen, which marks a class.

/** @param {Folder} folder */
const isClass = (folder) => /^class-\d+$/.test(folder.name);

/** @param {Folder} folder @returns {string} */
function titleOf({ name, state }) {
  const { title } = JSON.parse(state);
  return title ? `${title} (${name})` : name;
}

/** @param {string} folder */
const marksLinks = (folder) => [
  make('a', { href: `/pages/${folder}/marks/index.html`, target: '_blank' }, tr('Open the marks')),
  make('a', { href: `/pages/${folder}/marks/marks.csv`, download: 'marks.csv' }, tr('Save the spreadsheet')),
];

/** @param {string} value @param {string} label */
function tickBox(value, label, checked = false) {
  const input = make('input', { type: 'checkbox', value, checked });
  return { input, element: make('label', { className: 'tick' }, input, label) };
}

/** @param {Folder[]} folders */
function coachScreen(folders) {
  /** @type {{work?: File, roster?: File, packages: Map<string, File>, folder?: string}} */
  const chosen = { packages: new Map() };
  /** @param {string} id @param {string} title @param {string} label @param {(file: File) => string} take @param {Part[]} parts */
  const step = (id, title, label, take, ...parts) => {
    const [element, name] = [make('section', { className: 'box' }), make('span', { className: 'title' })];
    const opener = fileButton(id, label, element, (file) => { name.textContent = take(file); });
    fill(element, make('header', {}, make('h2', {}, title), name, opener), group('content', ...parts));
    return element;
  };
  const own = folders.filter((folder) => !isClass(folder) && !JSON.parse(folder.state).builtIn &&
    folder.files.some((name) => !/^(\.|mine\.)/.test(name)));
  const problems = group('ticks', ...own.map((folder) => tickBox(`./${folder.name}`, titleOf(folder)).element),
    ...settings.builtIn.map(({ name, title, judge }) => tickBox(name, `${title} (${judge})`).element));
  const repairs = tickBox('--repair', tr('Show the students the repair, and not only the line'));
  const trusts = tickBox('--no-sandbox', tr('I trust these programs: run them with all my rights'));
  const result = make('div', { id: 'marks' });

  const starter = new Starter(tr('Mark the class'), result, async (signal) => {
    fill(result);
    const ticked = [...problems.querySelectorAll('input')].filter(({ checked }) => checked).map(({ value }) => value);
    if (!chosen.work) throw new Error(tr("Choose the zip of the students' programs first."));
    if (ticked.length === 0) throw new Error(tr('Tick at least one problem.'));
    if (!settings.hasSandbox && !trusts.input.checked) throw new Error(tr('There is no sandbox here, so marking needs your tick above.'));
    const folder = chosen.folder ??= /** @type {string} */ (await ask('POST', '/folders/class'));
    const stored = async (/** @type {string} */ name, /** @type {File} */ file) => {
      await upload(`${folder}/${name}`, file);
      return `./${folder}/${name}`;
    };
    (await SavedFile.open(`${folder}/.window/state.json`)).set(JSON.stringify({ title: chosen.work.name }));
    const names = await Promise.all(ticked.map((name) => {
      const file = chosen.packages.get(name);
      return file ? stored(`problems/${file.name.replaceAll(',', '_')}`, file) : name;
    }));
    const { output, said } = await job([
      'mark', names.join(), await stored('class.zip', chosen.work), '-o', `./${folder}/marks`, '--events',
      ...(chosen.roster ? ['--roster', await stored('roster.csv', chosen.roster)] : []),
      ...[repairs, trusts].flatMap(({ input }) => (input.checked ? input.value : [])),
    ], signal, (event) => starter.follow(event));
    fill(result, make('section', { className: 'box' }, make('header', {}, make('h2', {}, tr('The marks')), ...marksLinks(folder)),
      group('content', make('pre', {}, output), ...said.map(hint), hint(tr('Saved in {folder}', { folder: settings.place + folder })))));
    result.scrollIntoView();
  });

  const earlier = folders.filter((folder) => isClass(folder) && folder.files.includes('marks'));
  return [make('main', { className: 'coach' }, group('column',
    step('class-file', tr("The students' programs"), tr('Choose a zip'), (file) => {
      Object.assign(chosen, { work: file, folder: undefined });
      return file.name;
    }, hint(tr('One zip of the whole class, as your course site or your contest gave it.'))),
    step('roster-file', tr('The class list (optional)'), tr('Choose a CSV file'), (file) => (chosen.roster = file).name,
      hint(tr('With numbers and names. It also shows who handed in nothing.'))),
    step('package-file', tr('The problems'), tr("Add a problem's zip"), (file) => {
      if (!chosen.packages.has(file.name)) problems.prepend(tickBox(file.name, file.name, true).element);
      chosen.packages.set(file.name, file);
      return '';
    }, problems, hint(tr("With several problems, each program's file or folder must be named after its problem."))),
    group('', repairs.element, !settings.hasSandbox && trusts.element), result,
    earlier.length > 0 && group('', make('h3', {}, tr('Marked before')),
      ...earlier.map((folder) => group('row', titleOf(folder), ...marksLinks(folder.name)))))), starter.element];
}
