// Puts a screen together. The address names it: /?problem=NAME or /?class.

/** @param {string} name */
const addressOf = (name) => `/?${new URLSearchParams({ problem: name })}`;

/** Goes to a new folder, which starts with copies of these programs. @param {ProgramBox[]} programs */
async function startNewProblem(...programs) {
  const name = await ask('POST', '/folders/problem');
  for (const program of programs) {
    const path = await program.path();
    if (path) (await SavedFile.open(`${name}/${path.split('/').at(-1)}`)).set(program.text);
  }
  await SavedFile.saveAll();
  location.assign(addressOf(name));
}

/** @param {Folder} folder @param {boolean} isFirst */
async function studentScreen(folder, isFirst) {
  const [mine, reference, state, ownInput] = await Promise.all([
    ProgramBox.open(folder, 'mine', tr('My program'), tr('Paste the program that the judge did not accept.')),
    ProgramBox.open(folder, 'reference', tr('A right program (optional)'),
      tr('A solution from a blog or a friend, or a slow brute force. Without one, only the samples have answers.')),
    SavedFile.open(`${folder.name}/.window/state.json`),
    SavedFile.open(`${folder.name}/.window/input.txt`),
  ]);
  const problem = new ProblemBox(folder, state, () => startNewProblem(mine, reference));
  const findings = new Findings(problem, mine, reference, ownInput);
  const example = group('welcome', tr('New here? See Prunery find the mistake in a small program.'),
    button('example', tr('Run an example'), async () => {
      mine.put(settings.example.mine);
      reference.put(settings.example.reference);
      problem.paste(settings.example.statement, 'md');
      findings.starter.button.click();
    }));
  const offerExample = () => { example.hidden = !isFirst || problem.isKnown || Boolean(mine.text || reference.text); };
  for (const { editor } of [mine, reference]) editor.on('change', offerExample);
  problem.onShow = () => {
    offerExample();
    reference.element.hidden = Boolean(problem.state.builtIn);
  };
  await problem.start();
  addEventListener('focus', async () => {
    if (await SavedFile.areOutdated().catch(() => false) && !findings.starter.isBusy) location.reload();
  });
  findings.starter.element.append(hint(tr('Saved in {folder}', { folder: settings.place + folder.name })));
  return [
    make('main', {}, group('column', example, problem.element, findings.element, findings.own), group('programs', mine.element, reference.element)),
    findings.starter.element,
  ];
}

async function start() {
  document.body.append(notices);
  await SavedFile.recover();
  const /** @type {Folder[]} */ folders = await ask('GET', '/folders');
  const problems = folders.filter((folder) => !isClass(folder));
  const asked = new URLSearchParams(location.search);
  let screen;
  if (asked.has('class')) {
    screen = coachScreen(folders);
  } else {
    const folder = problems.find(({ name }) => name === asked.get('problem')) ?? problems[0] ??
      { name: await ask('POST', '/folders/problem'), files: [], state: '{}' };
    history.replaceState(null, '', addressOf(folder.name));
    screen = await studentScreen(folder, problems.length <= 1);
  }
  notices.append(saveWarning);
  if (settings.toInstall) notify(`${tr('Prunery needs a compiler to run C and C++ programs. Install one, and start Prunery again.')}\n${settings.toInstall}`);
  const menu = folded(tr('My problems'), group('menu', ...problems.map((folder) => make('a', { href: addressOf(folder.name) }, titleOf(folder)))));
  menu.hidden = problems.length === 0;
  fill(document.body, make('nav', {}, make('h1', {}, 'Prunery'),
    hint(settings.hasSandbox ? '' : tr('No full sandbox here: programs run with all your rights. Run only code that you trust.')),
    menu, button('new', tr('New problem'), () => startNewProblem()),
    asked.has('class') ? make('a', { href: '/' }, tr('For students')) : make('a', { href: '/?class' }, tr('For coaches'))),
  notices, ...screen);
  document.body.setAttribute('aria-busy', 'false');
}

start();
