// Files in the work folder, and jobs.

/** @typedef {{name: string, files: string[], state: string}} Folder */
/**
 * @typedef {{event: 'progress', message: string, done: number, total: number}
 *   | {event: 'failure', input: string, html: string} | {event: 'said', text: string}
 *   | {event: 'end', status: number, output: string}} JobEvent
 */

const tooManyJobs = 429;
const troubleStatus = 2;
const unsureStatus = 3;
const retryMs = 1000;

/** @param {string} path */
const inAddress = (path) => path.split('/').map(encodeURIComponent).join('/');

/** @param {number} bytes */
const tooLarge = (bytes) => new Error(tr('That is too large. The limit is {size} MB.', { size: bytes / 2 ** 20 }));

const lostServer = () => new Error(tr('Prunery is not running. Start it again, and come back to this page.'));

/** @param {string} method @param {string} path @param {BodyInit} [body] @param {AbortSignal} [signal] */
async function send(method, path, body, signal) {
  const headers = { 'Content-Type': 'application/octet-stream' };
  const response = await fetch(inAddress(path), { method, body, signal, headers }).catch((error) => {
    throw isStop(error) ? error : lostServer();
  });
  if (response.ok) return response;
  if (response.status === 413) throw tooLarge(settings.largestText);
  const /** @type {Record<number, string>} */ reasons = {
    403: tr("Prunery refused that. If it was started again, use its new page. A file's name must be a plain one."),
    415: tr('That is no text file.'),
    [tooManyJobs]: tr('Too much is running at once. Stop the work in another tab, or wait for it.'),
  };
  throw new Error(reasons[response.status] ?? await response.text(), { cause: response.status });
}

/** @param {string} method @param {string} path @param {BodyInit} [body] */
const ask = async (method, path, body) => (await send(method, path, body)).json();

/** @param {string} path @returns {Promise<string | null>} */
const textAt = (path) => ask('GET', `/files/${path}`);

/** @param {string} path @param {Blob} bytes */
async function upload(path, bytes) {
  if (bytes.size > settings.largestUpload) throw tooLarge(settings.largestUpload);
  await ask('POST', `/files/${path}`, bytes);
}

/**
 * Lends a path in a problem's folder that no other tab uses.
 * @template T @param {string} folder @param {(path: string) => Promise<T>} use
 */
async function withScratch(folder, use) {
  const path = `${folder}/.window/${crypto.randomUUID()}`;
  try {
    return await use(path);
  } finally {
    ask('DELETE', `/files/${path}`).catch(() => {});
  }
}

/** The server knows the encodings, such as GBK. @param {string} folder @param {File} file */
async function textIn(folder, file) {
  if (file.size > settings.largestText) throw tooLarge(settings.largestText);
  return withScratch(folder, async (path) => {
    await upload(path, file);
    return await textAt(path) ?? '';
  });
}

const saveWarning = make('div', { className: 'caution', id: 'unsaved', hidden: true });

/**
 * A file that follows what is typed. Until the server has a change, the browser's storage does,
 * and the next page to open sends it.
 */
class SavedFile {
  /** @type {Map<string, SavedFile>} */
  static #all = new Map();
  static #queue = Promise.resolve();
  static #prefix = `unsaved ${settings.place}`;

  /** An absent file and an empty one are the same here. @param {string} path @param {string | null} base */
  constructor(path, base) {
    this.path = path;
    this.base = base;
    this.text = base ?? '';
  }

  /** @param {string} path */
  static async open(path) {
    const file = SavedFile.#all.get(path) ?? new SavedFile(path, await textAt(path));
    if (!SavedFile.#all.has(path)) SavedFile.#all.set(path, file);
    return SavedFile.#all.get(path) ?? file;
  }

  static async recover() {
    for (const key of Object.keys(localStorage).filter((each) => each.startsWith(SavedFile.#prefix))) {
      const { base, text } = JSON.parse(localStorage[key]);
      const file = new SavedFile(key.slice(SavedFile.#prefix.length), base);
      file.text = text;
      await file.#save().catch((error) => notify(messageOf(error)));
    }
  }

  static get areAllSaved() {
    return [...SavedFile.#all.values()].every((file) => file.#isSaved);
  }

  static saveAll() {
    const saving = SavedFile.#queue.then(async () => {
      for (const file of SavedFile.#all.values()) await file.#save();
      saveWarning.hidden = true;
    });
    SavedFile.#queue = saving.catch((error) => {
      fill(saveWarning, make('b', {}, tr('Your latest changes are not saved yet.')), ' ', messageOf(error));
      saveWarning.hidden = false;
    });
    return saving;
  }

  /** Whether another tab or an editor has changed any. */
  static async areOutdated() {
    const changed = await Promise.all([...SavedFile.#all.values()].map(async (file) => {
      const { base } = file;
      return await textAt(file.path) !== base && file.base === base;
    }));
    return changed.includes(true) && SavedFile.areAllSaved;
  }

  /** @param {string} text */
  set(text) {
    this.text = text;
    this.#remember();
    SavedFile.saveAll();
  }

  get #isSaved() {
    return this.text === (this.base ?? '');
  }

  #remember() {
    const key = SavedFile.#prefix + this.path;
    localStorage.removeItem(key);
    try {
      if (!this.#isSaved) localStorage.setItem(key, JSON.stringify({ base: this.base, text: this.text }));
    } catch {
      // The storage is full. The page still warns before it is closed.
    }
  }

  async #save() {
    if (this.#isSaved) return;
    const text = this.text || null;
    const kept = await ask('PUT', `/files/${this.path}`, JSON.stringify({ base: this.base, text }));
    this.base = text;
    this.#remember();
    if (!kept || this.path.endsWith('state.json')) return;
    notify(tr('{file} was also changed somewhere else. That version is kept as {copy}.',
      { file: this.path, copy: settings.place + kept }));
  }
}

setInterval(() => SavedFile.areAllSaved || SavedFile.saveAll(), retryMs);
addEventListener('beforeunload', (event) => saveWarning.hidden || event.preventDefault());

/** @param {SavedFile} file @param {Partial<HTMLTextAreaElement>} properties */
function savedBox(file, properties, onChange = () => {}) {
  const box = make('textarea', { value: file.text, spellcheck: false, ...properties });
  box.oninput = () => {
    file.set(box.value);
    onChange();
  };
  return box;
}

/**
 * Runs one of Prunery's commands on the saved files. Throws what it said, if it was in trouble.
 * @param {string[]} words @param {AbortSignal} [signal] @param {(event: JobEvent) => void} [onEvent]
 */
async function job(words, signal, onEvent) {
  await SavedFile.saveAll();
  const start = () => send('POST', '/jobs', JSON.stringify([...words, `--lang=${settings.language}`]), signal);
  const response = await start().catch(async (error) => {
    if (error.cause !== tooManyJobs) throw error;
    // Jobs that were stopped just now take a moment to make room.
    await new Promise((done) => setTimeout(done, retryMs));
    return start();
  });
  const reader = /** @type {ReadableStream} */ (response.body).pipeThrough(new TextDecoderStream()).getReader();
  let errors = '';
  for (let rest = ''; ;) {
    const { value } = await reader.read().catch(() => ({ value: undefined }));
    signal?.throwIfAborted();
    if (value === undefined) throw lostServer();
    const lines = (rest + value).split('\n');
    rest = lines.pop() ?? '';
    for (const line of lines.filter(Boolean)) {
      const /** @type {JobEvent} */ event = JSON.parse(line);
      onEvent?.(event);
      if (event.event === 'said') errors += `${event.text}\n`;
      if (event.event !== 'end') continue;
      const said = errors.split(/^prunery: /m).map((each) => each.trim()).filter(Boolean);
      if (event.status === troubleStatus || event.status > unsureStatus || event.status < 0) {
        throw new Error(said.at(-1) ?? tr('The work ended too early, with status {status}.', { status: event.status }));
      }
      return { status: event.status, output: event.output, said };
    }
  }
}
