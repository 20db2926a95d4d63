// What the browser tests share. PRUNERY names the tool.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import puppeteer from 'puppeteer-core';

const root = fileURLToPath(new URL('../..', import.meta.url));
export const tool = process.env.PRUNERY ?? path.join(root, 'build', 'prunery');

export const problems = ['cheese', 'escape', 'lift', 'cards', 'sticks'];
export const screens = {
  laptop: { width: 1280, height: 800 },
  classroom: { width: 1024, height: 768 },
  phone: { width: 390, height: 844 },
  projector: { width: 1920, height: 1080 },
};

export const sample = (problem) => fs.readFileSync(path.join(root, 'examples', `${problem}.in`), 'utf8');

/** What the tool prints. */
export function prunery(words, input = '') {
  const env = { ...process.env, LC_ALL: 'C' };
  return execFileSync(tool, words.map(String), { input, env, encoding: 'utf8', maxBuffer: Infinity, stdio: 'pipe' });
}

export const generated = (problem, options) => prunery(['gen', problem, ...options.split(' ')]);

function onPath(program) {
  const places = process.env.PATH.split(path.delimiter).map((each) => path.join(each, program));
  return places.find(fs.existsSync) ?? assert.fail(`${program} is not on PATH`);
}

const launchOptions = {
  // It shows only files that the test has made. Its sandbox needs rights that containers lack.
  chromium: (language) => ({ executablePath: onPath('chromium'), args: ['--no-sandbox', '--disable-gpu', `--accept-lang=${language}`] }),
  // Puppeteer loses sight of a page that Back takes out of Firefox's cache of live pages.
  firefox: (language) => ({
    browser: 'firefox',
    executablePath: onPath('firefox-esr'),
    extraPrefsFirefox: { 'browser.sessionhistory.max_total_viewers': 0, 'intl.accept_languages': language },
  }),
};

/** One tab of one browser, which every test uses in turn. */
export class Tab {
  /** What the pages logged or fetched. They should do neither. */
  noise = [];
  #files = 0;

  async start(browserName, language = 'en') {
    this.folder = fs.mkdtempSync(path.join(os.tmpdir(), 'prunery-page-'));
    this.browser = await puppeteer.launch({ ...launchOptions[browserName](language), timeout: 0 });
    // In Firefox's first tab the address bar keeps the focus.
    this.page = await this.browser.newPage();
    this.page.setDefaultTimeout(120_000);
    this.page.on('console', (message) => this.noise.push(message.text()));
    this.page.on('pageerror', (error) => this.noise.push(error.message));
    this.page.on('request', (request) => /^(file|data|about):/.test(request.url()) || this.noise.push(request.url()));
  }

  async stop() {
    await this.browser?.close();
    fs.rmSync(this.folder, { recursive: true });
  }

  /** Runs `explain -o`, and returns the new file's path. */
  explained(problem, text, extension, { name = 'a.in', lang = 'en' } = {}) {
    const [input, output] = [name, `${++this.#files}.${extension}`].map((each) => path.join(this.folder, each));
    fs.writeFileSync(input, text);
    prunery(['explain', problem, input, '-o', output, '--lang', lang]);
    return output;
  }

  async open(problem, text = sample(problem), { screen = screens.laptop, address = '', ...options } = {}) {
    if (screen !== this.screen) await this.page.setViewport((this.screen = screen));
    await this.page.goto(pathToFileURL(this.explained(problem, text, 'html', options)).href + address);
    await this.settled();
  }

  /** Waits until the page has done all that it was asked. */
  settled() {
    return this.page.waitForFunction(() => document.body?.getAttribute('aria-busy') === 'false', { polling: 20 });
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.settled();
  }

  async click(selector) {
    await this.page.click(selector);
    await this.settled();
  }

  async clickAt({ x, y }) {
    await this.page.mouse.click(Math.round(x), Math.round(y));
    await this.settled();
  }

  /** Follows an address within the page, as a link would. */
  async goTo(address) {
    await this.page.evaluate((hash) => new Promise((changed) => {
      addEventListener('hashchange', () => changed(), { once: true });
      history.replaceState(null, '', '#');
      location.hash = hash;
    }), address);
    await this.settled();
  }

  text(selector) {
    return this.page.$eval(selector, (element) => element.textContent);
  }

  texts(selector) {
    return this.page.$$eval(selector, (elements) => elements.map((element) => element.textContent));
  }

  /** The middle of each label in the picture that reads so. */
  placesOf(text, layer = '#stage') {
    return this.page.$$eval(`${layer} text`, (labels, wanted) => labels.filter((label) => label.textContent === wanted).map((label) => {
      const { x, y, width, height } = label.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    }), text);
  }

  /** For each step of the film in view: its caption, its labels, and how many graphics of each kind it draws. */
  everyStep() {
    return this.page.evaluate(async () => {
      const slider = document.getElementById('scrub');
      const steps = [];
      for (let step = 0; step <= Number(slider.max); ++step) {
        slider.value = step;
        slider.dispatchEvent(new Event('input'));
        do await Promise.resolve(); while (document.body.getAttribute('aria-busy') === 'true');
        const graphics = {};
        for (const shape of document.querySelectorAll('#stage path')) {
          const kind = shape.getAttribute('class');
          graphics[kind] = (graphics[kind] ?? 0) + shape.getAttribute('d').split('M').length - 1;
        }
        const labels = [...document.querySelectorAll('#stage text')].map((label) => label.textContent);
        const { bottom } = document.getElementById('caption').getBoundingClientRect();
        steps.push({ caption: document.getElementById('says').textContent, labels, graphics, bottom });
      }
      return steps;
    });
  }
}
