// Opens the pages of `mark` and `stress` in Chromium, made from names and output that look like
// markup. PRUNERY names the tool.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { after, afterEach, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { Tab, screens, tool } from './harness.js';

const oddName = '<img src=x onerror=alert(1)> #?%zz&amp;';
const oddStudent = `20231_${oddName}`;
const oddOutput = '</span><script>alert(1)</script>';
const countsStars = (change = '') => `#include <stdio.h>
int main(void) {
  int h, w, stars = 0; /* </div><img src=x> */
  scanf("%d %d", &h, &w);
  for (int c; (c = getchar()) != EOF;) stars += c == '*';
  printf("%d %d\\n", h, w);
  ${change}
  printf("%d\\n", stars);
  return 0;
}
`;
const files = {
  'stars/format.txt': 'h in 2..9; w in 2..9\ngrid h w of ".*"\n',
  'stars/reference.c': countsStars(),
  'class/张三/stars.c': countsStars(),
  'roster.csv': `number,name\n20231,${oddName}\n,bob\n,张三\n`,
  [`class/${oddStudent}/stars.c`]: countsStars(`if (stars > 1) puts("${oddOutput}");`),
  'class/bob/stars.c': `#error ${oddOutput}\n`,
  'class/bob/<b>notes.txt': '',
};

describe('the pages of mark and stress', () => {
  const tab = new Tab();

  function write(name, text) {
    fs.mkdirSync(path.dirname(path.join(tab.folder, name)), { recursive: true });
    fs.writeFileSync(path.join(tab.folder, name), text);
  }

  function prunery(status, ...words) {
    const run = spawnSync(tool, words, { cwd: tab.folder, encoding: 'utf8', env: { ...process.env, LC_ALL: 'C' } });
    assert.equal(run.status, status, run.stderr);
  }

  const open = (name) => tab.page.goto(pathToFileURL(path.join(tab.folder, name)).href);

  before(async () => {
    await tab.start('chromium');
    await tab.page.setViewport(screens.phone);
    for (const [name, text] of Object.entries(files)) write(name, text);
    prunery(0, 'mark', './stars', 'class', '-o', 'marks', '--roster', 'roster.csv');
  });
  after(() => tab.stop());

  // No page may take text for markup, scroll sideways on a phone, log or fetch.
  afterEach(async () => {
    assert.deepEqual(await tab.texts('img, .listing script'), []);
    assert.equal(await tab.page.evaluate(() => document.documentElement.scrollWidth), screens.phone.width);
    assert.deepEqual(tab.noise.splice(0), []);
  });

  it('sorts the students by mouse and by keyboard', async () => {
    await open('marks/index.html');
    const names = () => tab.texts('#students tbody th');
    assert.deepEqual(await names(), [oddStudent, 'bob', '张三']);
    await tab.page.click('#students button::-p-text(stars)');
    assert.deepEqual(await names(), ['bob', oddStudent, '张三']);
    await tab.page.keyboard.press('Enter');
    assert.deepEqual(await names(), ['张三', oddStudent, 'bob']);
    assert.match(await tab.text('body'), /bob\/<b>notes\.txt/);
  });

  it('leads to a page that shows one student', async () => {
    await open('marks/index.html');
    await Promise.all([tab.page.waitForNavigation(), tab.page.click('#students a')]);
    assert.equal(await tab.text('h1'), `Feedback for ${oddStudent}`);
    assert.equal(await tab.text('.got mark'), oddOutput);
    assert.doesNotMatch(await tab.page.content(), /bob|张三/);
  });

  it('shows what the compiler said', async () => {
    await open('marks/feedback/bob.html');
    assert.ok((await tab.text('body')).includes(`error: #error ${oddOutput}`));
  });

  it('reports a stress test', async () => {
    write('my.c', countsStars().replace('stars = 0', 'stars = 1'));
    prunery(1, 'stress', './stars', 'my.c', '-o', 'report.html');
    await open('report.html');
    assert.deepEqual(await tab.texts('.sides mark'), ['4', '5']);
    assert.equal((await tab.texts('figure svg')).length, 1);
    assert.match(await tab.text('.source .suspect'), /stars/);
    const [rival, repair] = await tab.texts('.repair .after');
    assert.match(rival, /stars - 1/);
    assert.match(repair, /stars = 0/);
    const saved = await tab.page.$eval('a[download]', (link) => link.getAttribute('href'));
    assert.equal(decodeURIComponent(saved), 'data:text/plain,2 2\n**\n**\n');
  });
});
