// What both screens are made of. Anyone's text enters the page only as text.

/** @typedef {Node | string | false | null | undefined} Part */

/** @param {string} english @param {Record<string, string | number>} gaps */
function tr(english, gaps = {}) {
  return (settings.words[english] ?? english).replace(/\{(\w+)\}/g, (gap, name) => String(gaps[name] ?? gap));
}

/** @param {Element} element @param {Part[]} parts */
function fill(element, ...parts) {
  element.replaceChildren(...parts.flatMap((part) => part || []));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Record<string, unknown>} properties @param {Part[]} parts
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function make(tag, properties = {}, ...parts) {
  const element = document.createElement(tag);
  fill(element, ...parts);
  Object.assign(element, properties);
  return element;
}

/** @param {string} className @param {Part[]} parts */
const group = (className, ...parts) => make('div', { className }, ...parts);

/** @param {string} text */
const hint = (text) => make('p', { className: 'hint' }, text);

/** @param {Part[]} parts */
const caution = (...parts) => group('caution', ...parts);

/** @param {string} summary @param {Part[]} parts */
const folded = (summary, ...parts) => make('details', {}, make('summary', {}, summary), ...parts);

/** @param {string} heading @param {string[]} items */
const listed = (heading, items) => items.length > 0 &&
  caution(make('b', {}, heading), make('ul', {}, ...items.map((item) => make('li', {}, item))));

const notices = make('div', { id: 'notices', role: 'alert' });

/** @param {string} text */
function notify(text) {
  const notice = caution(text, button('', tr('Close'), () => notice.remove()));
  notices.append(notice);
}

/** @param {unknown} error */
const isStop = (error) => error instanceof DOMException && error.name === 'AbortError';

/** @param {unknown} error */
const messageOf = (error) => (error instanceof Error ? error.message : String(error));

addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  if (!isStop(event.reason)) notify(messageOf(event.reason));
});

/** @param {string} id @param {string} label @param {() => unknown} onclick */
const button = (id, label, onclick) => make('button', { id, type: 'button', onclick }, label);

/**
 * A button that asks for a file. One that is dropped on `area` does as well.
 * @param {string} id @param {string} label @param {HTMLElement} area @param {(file: File) => unknown} take
 */
function fileButton(id, label, area, take) {
  const input = make('input', { id, type: 'file', hidden: true });
  input.onchange = async () => {
    for (const file of input.files ?? []) await take(file);
    input.value = '';
  };
  area.addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    take(file);
  }, true);
  return make('span', {}, input, button('', label, () => input.click()));
}

// A file that misses its box must not take the page's place.
for (const name of /** @type {const} */ (['dragover', 'drop'])) {
  addEventListener(name, (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
}

/** The one button of a screen, which turns into Stop while there is work. */
class Starter {
  /** @type {AbortController | null} */
  #work = null;
  status = make('span', { id: 'status', role: 'status' });
  bar = make('progress', { hidden: true, ariaLabel: tr('Progress') });

  /** @param {string} label @param {HTMLElement} errors @param {(signal: AbortSignal) => Promise<void>} work */
  constructor(label, errors, work) {
    this.label = label;
    this.errors = errors;
    this.button = button('run', label, () => (this.#work ? this.#work.abort() : this.run(work)));
    this.element = make('footer', {}, this.button, this.bar, this.status);
    addEventListener('keydown', (event) => event.ctrlKey && event.key === 'Enter' && this.button.click());
  }

  get isBusy() {
    return this.#work !== null;
  }

  /** Takes the place of any earlier work. @param {(signal: AbortSignal) => Promise<void>} work */
  async run(work, errors = this.errors) {
    this.#work?.abort();
    const own = new AbortController();
    this.#show(own, tr('Starting…'));
    let ending = '';
    try {
      await work(own.signal);
    } catch (error) {
      if (isStop(error)) ending = tr('Stopped.');
      else errors.appendChild(group('caution error', messageOf(error))).scrollIntoView({ block: 'nearest' });
    }
    if (this.#work === own) this.#show(null, ending);
  }

  /** @param {JobEvent} event */
  follow(event) {
    if (event.event !== 'progress') return;
    this.status.textContent = event.message;
    // A bar without a value keeps moving, which takes time from the search.
    this.bar.value = event.total > 0 ? event.done / event.total : 0;
  }

  /** @param {AbortController | null} work @param {string} status */
  #show(work, status) {
    this.#work = work;
    this.button.textContent = work ? tr('Stop') : this.label;
    this.button.className = work ? 'stop' : '';
    this.bar.hidden = !work;
    this.bar.value = 0;
    this.status.textContent = status;
    document.body.setAttribute('aria-busy', String(this.isBusy));
  }
}
