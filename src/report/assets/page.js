// The page's controls: which case, film and step are shown, and the address that says so.

/** @template {Element} Kind @param {string} id @param {new () => Kind} kind @returns {Kind} */
function find(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no #${id}`);
  return found;
}

/** @param {string} id */
const part = (id) => find(id, HTMLElement);

/** @param {string} name @param {string} text */
const element = (name, text) => Object.assign(document.createElement(name), { textContent: text });

const caseChooser = find('case', HTMLSelectElement);
const speed = find('speed', HTMLSelectElement);
const scrubber = find('scrub', HTMLInputElement);
const filmButtons = [...part('films').querySelectorAll('button')];
const stage = new Stage(part('stage'), () => {
  part('zoom').setAttribute('aria-pressed', String(stage.isZoomed));
  part('small-print').hidden = !stage.lacksSmallPrint;
});

const state = {
  caseIndex: 0,
  /** @type {FilmData[]} */ films: [],
  filmIndex: 0,
  /** @type {Film | undefined} */ film: undefined,
  step: 0,
  /** @type {number | undefined} */ playTimer: undefined,
  /** @type {number | undefined} */ addressTimer: undefined,
};

// A case is unpacked in the background, so every action waits for those before it.
let actions = Promise.resolve();
let actionsWaiting = 0;

/** @param {() => unknown} action */
function act(action) {
  ++actionsWaiting;
  document.body.setAttribute('aria-busy', 'true');
  actions = actions.then(action).catch(reportError).then(() => {
    document.body.setAttribute('aria-busy', String(--actionsWaiting > 0));
  });
}

/**
 * The list moves at once, so that the next key starts from there while this case is still unpacked.
 * @param {number} index @param {number} [filmIndex] @param {number} [step]
 */
function chooseCase(index, filmIndex = 0, step = undefined) {
  if (index < 0 || index >= caseChooser.length) return;
  caseChooser.selectedIndex = index;
  act(() => showCase(index, filmIndex, step));
}

/** @param {number} index @param {number} filmIndex @param {number | undefined} step */
async function showCase(index, filmIndex, step) {
  pause();
  const scene = await unpacked(part(`case-${caseChooser.options[index].value}`).textContent ?? '');
  state.caseIndex = index;
  part('words').replaceChildren(element('h2', scene.headline), ...scene.paragraphs.map((text) => element('p', text)));
  state.films = scene.films;
  filmButtons.forEach((button, position) => {
    button.hidden = position >= scene.films.length;
    button.textContent = scene.films.at(position)?.title ?? '';
  });
  for (const id of ['player', 'key', 'steps']) part(id).hidden = scene.films.length === 0;
  state.film = undefined;
  showFilm(filmIndex < scene.films.length ? filmIndex : 0, step);
  writeAddress();
}

/** An answer opens on its finished picture, and a search on its first step. @param {number} index @param {number} [step] */
function showFilm(index, step = undefined) {
  const data = state.films[index];
  if (!data) return;
  pause();
  state.filmIndex = index;
  state.film = new Film(data);
  filmButtons.forEach((button, position) => button.setAttribute('aria-pressed', String(position === index)));
  part('legend').replaceChildren(...data.legend.map(([sample, meaning]) => {
    const line = element('li', meaning);
    line.insertAdjacentHTML('afterbegin', `<svg viewBox="-2 -2 26 26" aria-hidden="true">${sample}</svg>`);
    return line;
  }));
  part('note').textContent = data.note;
  part('steps').replaceChildren();
  part('caption').style.minHeight = '';
  scrubber.max = String(state.film.lastStep);
  stage.load(data);
  showStep(step ?? (index === 0 ? Infinity : 0));
}

/** @param {number} wanted */
function showStep(wanted) {
  const { film } = state;
  if (!film) return;
  const step = (state.step = clamp(wanted, 0, film.lastStep));
  part('counter').textContent = filled(page.words.counter, { step, steps: film.lastStep });
  part('says').textContent = film.steps[step].tell().caption;
  part('remark').textContent = '';
  // The caption keeps the room that it has needed, so that the picture does not jump at each step.
  part('caption').style.minHeight = `${part('caption').offsetHeight}px`;
  scrubber.value = String(step);
  showList(film, step);
  stage.show(film.graphicsAt(step), film.steps[step].focus);
  writeAddress();
}

/** Of a long film, the list has only the steps near this one. @param {Film} film @param {number} step */
function showList(film, step) {
  const block = 50;
  const list = part('steps');
  const first = Math.max(0, step - (step % block) - block);
  if (list.querySelector('li')?.value !== first) {
    list.replaceChildren(...film.steps.slice(first, first + 3 * block).map(({ tell }, index) =>
      Object.assign(element('li', tell().caption), { value: first + index })));
  }
  list.querySelector('[aria-current]')?.removeAttribute('aria-current');
  const line = list.querySelectorAll('li')[step - first];
  line.setAttribute('aria-current', 'step');
  // scrollIntoView() would move the whole page too.
  list.scrollTop = clamp(list.scrollTop, line.offsetTop + line.offsetHeight - list.clientHeight, line.offsetTop);
}

/** Browsers refuse to change the address many times a second, so after a change it rests. */
function writeAddress() {
  const restMilliseconds = 350;
  const where = state.film ? `&film=${state.filmIndex + 1}&step=${state.step}` : '';
  const address = `#case=${caseChooser.options[state.caseIndex].value}${where}`;
  if (state.addressTimer !== undefined || address === location.hash) return;
  history.replaceState(null, '', address);
  state.addressTimer = setTimeout(() => {
    state.addressTimer = undefined;
    act(writeAddress);
  }, restMilliseconds);
}

/** @param {string} address */
function followAddress(address) {
  const asked = new URLSearchParams(new URL(address).hash.slice(1));
  const [film, step] = ['film', 'step'].map((name) => (/^\d+$/.test(asked.get(name) ?? '') ? Number(asked.get(name)) : undefined));
  const index = [...caseChooser.options].findIndex(({ value }) => value === asked.get('case'));
  chooseCase(Math.max(0, index), Math.max(0, (film ?? 1) - 1), step);
}

/** @param {number} step */
function jumpTo(step) {
  pause();
  showStep(step);
}

function pause() {
  clearTimeout(state.playTimer);
  state.playTimer = undefined;
  part('play').textContent = page.words.play;
  part('caption').setAttribute('aria-live', 'polite');
}

/** @param {number} step */
function playFrom(step) {
  showStep(step);
  if (!state.film || state.step >= state.film.lastStep) return pause();
  part('play').textContent = page.words.pause;
  // A screen reader could not keep up.
  part('caption').setAttribute('aria-live', 'off');
  state.playTimer = setTimeout(() => playFrom(state.step + 1), Number(speed.value));
}

function togglePlay() {
  if (state.playTimer !== undefined) pause();
  else playFrom(state.step === state.film?.lastStep ? 0 : state.step + 1);
}

/** From the whole picture, it closes in on what is happening. @param {number} scale */
function zoomTo(scale) {
  if (state.film) stage.zoom(scale, stage.isZoomed ? stage.centre : state.film.steps[state.step].focus);
}

/** A cell that the answer does not touch may still have a step in the search. @param {Point} point */
function goToPlace(point) {
  const cell = state.film?.cellAt(point);
  /** @param {Film} film */
  const stepIn = (film) => film.stepAt((cell && film.board?.centre(cell)) ?? point, film === state.film ? state.step : -1);
  const step = state.film && stepIn(state.film);
  if (step !== undefined) return jumpTo(step);
  const searchStep = cell && state.filmIndex === 0 ? stepIn(new Film(state.films[1])) : undefined;
  if (searchStep === undefined) {
    part('remark').textContent = page.words.nothingHere;
    return;
  }
  const { wantedScale } = stage;
  showFilm(1, searchStep);
  zoomTo(wantedScale);
}

const prefersDark = matchMedia('(prefers-color-scheme: dark)');

/** The reader's last choice, which the browser keeps, or else the system's. @param {string} [chosen] */
function showTheme(chosen = undefined) {
  let theme = chosen;
  try {
    if (chosen) localStorage.setItem('prunery-theme', chosen);
    theme = localStorage.getItem('prunery-theme') ?? undefined;
  } catch {
    // A browser may refuse a page its storage. Then the choice lasts until a reload.
  }
  theme ??= prefersDark.matches ? 'dark' : 'light';
  document.documentElement.dataset.theme = theme;
  part('theme').setAttribute('aria-pressed', String(theme === 'dark'));
}

/** What each button does. @type {Record<string, () => void>} */
const buttons = {
  first: () => jumpTo(0),
  back: () => jumpTo(state.step - 1),
  play: togglePlay,
  next: () => jumpTo(state.step + 1),
  last: () => jumpTo(Infinity),
  zoom: () => zoomTo(stage.isZoomed ? 0 : Math.max(stage.readingScale, 2 * stage.wholeScale)),
  closer: () => zoomTo(1.5 * stage.scale),
  further: () => zoomTo(stage.scale / 1.5),
  theme: () => showTheme(document.documentElement.dataset.theme === 'dark' ? 'light' : 'dark'),
};

const keyDragPixels = 80;

/** @type {Record<string, (() => unknown) | undefined>} */
const keys = {
  home: buttons.first,
  arrowleft: buttons.back,
  ' ': buttons.play,
  arrowright: buttons.next,
  end: buttons.last,
  z: buttons.zoom,
  '+': buttons.closer,
  '=': buttons.closer,
  '-': buttons.further,
  d: buttons.theme,
  s: () => showFilm((state.filmIndex + 1) % state.films.length),
  'shift arrowleft': () => stage.drag(keyDragPixels, 0),
  'shift arrowright': () => stage.drag(-keyDragPixels, 0),
  'shift arrowup': () => stage.drag(0, keyDragPixels),
  'shift arrowdown': () => stage.drag(0, -keyDragPixels),
};

/** Keys do the same wherever the focus is. Up and Down are left to the lists. @param {KeyboardEvent} event */
function onKey(event) {
  const key = event.key.toLowerCase();
  const action = (event.shiftKey && keys[`shift ${key}`]) || keys[key];
  const caseStep = { '[': -1, ']': 1 }[key];
  if (!(action || caseStep) || event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === ' ' && document.activeElement?.matches('button, summary')) return;
  event.preventDefault();
  if (caseStep) chooseCase(caseChooser.selectedIndex + caseStep);
  if (action) act(action);
}

/** A press that hardly moves is a click. @param {PointerEvent} press */
function onPress(press) {
  if (press.button !== 0 || !press.isPrimary) return;
  const clickPixels = 5;
  const released = new AbortController();
  const untilReleased = { signal: released.signal };
  let last = press;
  addEventListener('pointermove', (move) => {
    const [right, down] = [move.clientX - last.clientX, move.clientY - last.clientY];
    if (!move.isPrimary || (last === press && Math.hypot(right, down) < clickPixels)) return;
    last = move;
    stage.drag(right, down);
  }, untilReleased);
  addEventListener('pointerup', () => {
    released.abort();
    const point = stage.pointOf(press);
    if (last === press) act(() => goToPlace(point));
  }, untilReleased);
  addEventListener('pointercancel', () => released.abort(), untilReleased);
}

/** @param {MouseEvent} event */
function onClick({ target, detail }) {
  if (target instanceof HTMLLIElement && target.parentElement === part('steps')) act(() => jumpTo(target.value));
  // After a mouse click, Space should play, not press that button again.
  if (detail > 0 && document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
}

for (const [id, action] of Object.entries(buttons)) part(id).addEventListener('click', () => act(action));
filmButtons.forEach((button, index) => button.addEventListener('click', () => act(() => showFilm(index))));
document.addEventListener('keydown', onKey);
document.addEventListener('click', onClick);
part('stage').addEventListener('pointerdown', onPress);
caseChooser.addEventListener('change', () => chooseCase(caseChooser.selectedIndex));
scrubber.addEventListener('input', () => act(jumpTo.bind(null, scrubber.valueAsNumber)));
// By now, a late writeAddress() may have put the old address back into `location`.
addEventListener('hashchange', ({ newURL }) => followAddress(newURL));

prefersDark.addEventListener('change', () => showTheme());
new ResizeObserver(() => {
  const top = part('player').parentElement?.offsetTop;
  part('player').style.setProperty('--top', `${top}px`);
}).observe(part('top'));

showTheme();
followAddress(location.href);
