// Plays the pages of `explain` in Chromium, with real clicks and keys. PRUNERY names the tool.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { after, before, describe, it } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

const root = fileURLToPath(new URL('../..', import.meta.url));
const tool = process.env.PRUNERY ?? path.join(root, 'build', 'prunery');
const sample = (name) => fs.readFileSync(path.join(root, 'examples', `${name}.in`), 'utf8');

function chromiumOnPath() {
  const places = process.env.PATH.split(path.delimiter).map((each) => path.join(each, 'chromium'));
  return places.find(fs.existsSync) ?? assert.fail('chromium is not on PATH');
}

describe('the page', () => {
  let browser;
  let folder;

  before(async () => {
    folder = fs.mkdtempSync(path.join(os.tmpdir(), 'prunery-page-'));
    browser = await chromium.launch({ executablePath: chromiumOnPath() });
  });

  after(async () => {
    await browser?.close();
    fs.rmSync(folder, { recursive: true });
  });

  /** Runs `use` on the page for an input, which may neither log nor fetch anything. */
  async function withPage({ problem, text = sample(problem), name = 'a.in', ...options }, use) {
    const [input, html] = [path.join(folder, name), path.join(folder, 'page.html')];
    fs.writeFileSync(input, text);
    execFileSync(tool, ['explain', problem, input, '-o', html]);
    const url = pathToFileURL(html).href;
    const page = await browser.newPage({ offline: true, ...options });
    const noise = [];
    page.on('console', (message) => noise.push(message.text()));
    page.on('pageerror', (error) => noise.push(error.message));
    page.on('request', (request) => request.url() === url || noise.push(request.url()));
    await page.goto(url);
    await use(page);
    await page.close();
    assert.deepEqual(noise, []);
  }

  const counter = (page) => page.textContent('#counter');
  const picture = (page) =>
    page
      .locator('.film > *')
      .evaluateAll((marks) => marks.map((mark) => getComputedStyle(mark).visibility).join());

  for (const problem of ['cheese', 'escape', 'lift', 'cards', 'sticks']) {
    it(`has a line and a picture for each step of ${problem}`, () =>
      withPage({ problem }, async (page) => {
        for (const film of await page.locator('#films button').all()) {
          await film.click();
          await page.keyboard.press('Home');
          const opening = await picture(page);
          for (const line of await page.locator('.steps li').allTextContents()) {
            assert.match(line, /\w.*\.$/);
            assert.equal(await page.textContent('#says'), line);
            await page.keyboard.press('ArrowRight');
          }
          assert.notDeepEqual(await picture(page), opening);
          await page.keyboard.press('Home');
          assert.deepEqual(await picture(page), opening);
        }
      }));
  }

  it('steps by button, scrubber, list and picture', () =>
    withPage({ problem: 'escape' }, async (page) => {
      for (const [target, step] of [
        ['#next', 31],
        ['#back', 30],
        ['#first', 0],
        ['#back', 0],
        ['#next', 1],
        ['.steps li[value="5"]', 5],
        ['#last', 31],
      ]) {
        await page.click(target);
        assert.equal(await counter(page), `Step ${step} of 31`);
      }
      await page.click('#scrub');
      assert.match(await counter(page), /^Step 1[56] /);

      await page.click('#first');
      const { x, y, width, height } = await page
        .locator('.film [data-from="3"]:not([data-until])')
        .first()
        .evaluate((mark) => mark.getBoundingClientRect().toJSON());
      await page.mouse.click(x + width / 2, y + height / 2);
      assert.equal(await counter(page), 'Step 3 of 31');
    }));

  it('plays, pauses, and stops at the end', () =>
    withPage({ problem: 'lift' }, async (page) => {
      await page.clock.install({ time: 0 });
      await page.clock.pauseAt(3_600_000);
      await page.click('#play');
      await page.clock.runFor(500);
      await page.keyboard.press('Space');
      await page.clock.runFor(5000);
      assert.equal(await counter(page), 'Step 1 of 3');
      await page.keyboard.press('Space');
      assert.equal(await page.textContent('#play'), 'Pause');
      await page.clock.runFor(5000);
      assert.equal(await counter(page), 'Step 3 of 3');
      assert.equal(await page.textContent('#play'), 'Play');
    }));

  it('changes case and film', () =>
    withPage({ problem: 'escape' }, async (page) => {
      await page.selectOption('#case', { index: 1 });
      assert.equal(await page.textContent('h2'), 'No way out');
      await page.keyboard.press('[');
      assert.equal(await page.textContent('h2'), 'Out in 31 steps');
      await page.keyboard.press('s');
      assert.match(await page.textContent('#says'), /^The queue holds only the start/);
    }));

  it('follows the system into the dark, and can be turned back', () =>
    withPage({ problem: 'cards', colorScheme: 'dark' }, async (page) => {
      const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
      assert.equal(await paper(), 'rgb(20, 25, 34)');
      await page.click('#theme');
      assert.equal(await paper(), 'rgb(255, 255, 255)');
    }));

  it('fits a phone, zoomed or not', () =>
    withPage({ problem: 'escape', viewport: { width: 320, height: 640 } }, async (page) => {
      const width = (selector) => page.locator(selector).evaluate((each) => each.scrollWidth);
      assert.equal(await width('html'), 320);
      await page.click('#zoom');
      assert.equal(await width('html'), 320);
      assert.ok((await width('#stage')) > 640);
    }));

  it('says when it leaves steps out, and still ends on the answer', () => {
    const amounts = Array.from({ length: 40 * 40 }, (_, cell) => (cell * cell) % 101);
    const text = `40 40\n${amounts.join(' ')}\n`;
    const answer = execFileSync(tool, ['solve', 'cheese'], { input: text, encoding: 'utf8' });
    return withPage({ problem: 'cheese', text }, async (page) => {
      await page.keyboard.press('s');
      assert.match(await page.textContent('#key .note'), /are left out/);
      assert.equal(await page.locator('.steps li').count(), 1000);
      await page.keyboard.press('End');
      assert.match(await page.textContent('#says'), new RegExp(`= ${answer.trim()}, `));
    });
  });

  it('has only words for a case too large to draw', () =>
    withPage({ problem: 'cards', text: `${'1'.repeat(99)}\n011\n` }, async (page) => {
      assert.match(await page.textContent('#words'), /too large to draw/);
      assert.ok(await page.isHidden('#player'));
      for (const key of ['Space', 'ArrowRight', 's', 'z', ']']) await page.keyboard.press(key);
      assert.equal(await counter(page), 'Step 1 of 1');
    }));

  it('keeps a file name as text', () =>
    withPage({ problem: 'cards', name: '<b>&"{x}.in' }, async (page) => {
      assert.equal(await page.textContent('#source'), 'HDU 2209, <b>&"{x}.in');
      assert.equal(await page.locator('#source *').count(), 0);
    }));
});
