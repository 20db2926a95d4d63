// Whole jobs in the window: `node window.test.js BROWSER`. Problems are really copied, from pages
// that KaTeX and MathJax have set.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { after, afterEach, before, describe, it } from 'node:test';
import { WindowTab } from './window_harness.js';

const browser = process.argv[2] ?? 'chromium';

const adds = (from) => `#include <stdio.h>
int main(void) {
  int n, a[100], sum = 0;
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", &a[i]);
  for (int i = ${from}; i < n; i++) sum += a[i];
  printf("%d\\n", sum);
}
`;
const inGbk = Buffer.concat([Buffer.from('2f2f20c7f3bacd0d0a', 'hex'), Buffer.from(adds(1))]);
const [sampleInput, sampleOutput] = ['<pre>3\n0 2 5</pre>', '<pre>7</pre><img src="/picture">'];
const statements = {
  en: String.raw`<h1>Coins</h1><p>Add up the coins.</p><h2>Input</h2>
    <p>The first line contains an integer \(n\) (\(1 \le n \le 10^2\)).</p>
    <p>The second line contains \(n\) integers \(a_1, a_2, \ldots, a_n\) (\(0 \le a_i \le 2 \times 10^5\)).</p>
    <h2>Output</h2><p>Print the sum.</p><h2>Sample Input</h2>${sampleInput}<h2>Sample Output</h2>${sampleOutput}`,
  zh: String.raw`<h1>硬币</h1><h2>题目描述</h2><p>求硬币的总面值。</p><h2>输入格式</h2>
    <p>第一行一个整数 \(n\)。</p><p>第二行 \(n\) 个整数 \(a_1, a_2, \ldots, a_n\)。</p>
    <h2>输出格式</h2><p>一个整数。</p><h2>样例输入</h2>${sampleInput}<h2>样例输出</h2>${sampleOutput}
    <h2>数据范围</h2><p>\(1 \le n \le 10^2\)，\(0 \le a_i \le 2 \times 10^5\)。</p>`,
};
const typesetters = {
  katex: `<link rel="stylesheet" href="/katex/katex.min.css"><script src="/katex/katex.min.js"></script>
    <script src="/katex/contrib/auto-render.js"></script><script>renderMathInElement(document.body); isSet = true</script>`,
  mathjax: `<script src="/mathjax/MathJax.js?config=TeX-AMS_CHTML"></script><script>MathJax.Hub.Queue(() => { isSet = true })</script>`,
};
// Between them, the browsers try each typesetter in each language.
const jobs = browser === 'chromium' ? { en: 'mathjax', zh: 'katex' } : { zh: 'mathjax', en: 'katex' };

describe(`the window in ${browser}`, () => {
  const tab = new WindowTab();
  const judge = http.createServer(({ url }, response) => {
    const [, first, language] = url.split('/');
    const library = path.join('/usr/share/javascript', url.split('?')[0]);
    if (language in statements) response.setHeader('Content-Type', 'text/html; charset=utf-8');
    if (language in statements) response.end(`<!DOCTYPE html><body>${statements[language]}${typesetters[first]}`);
    else response.end(fs.existsSync(library) ? fs.readFileSync(library) : '');
  });

  async function withControl(...keys) {
    await tab.page.keyboard.down('Control');
    for (const key of keys) await tab.page.keyboard.press(key);
    await tab.page.keyboard.up('Control');
  }

  async function copyProblem(typesetter, language) {
    await tab.page.goto(`http://127.0.0.1:${judge.address().port}/${typesetter}/${language}`);
    await tab.page.waitForFunction(() => window.isSet);
    await withControl('a', 'c');
    tab.noise.length = 0;
  }

  async function untilSaved(name, pattern) {
    while (!pattern.test(tab.saved(name))) await new Promise((done) => setTimeout(done, 20));
  }

  const shown = (selector) => tab.page.waitForSelector(selector, { visible: true });

  before(() => once(judge.listen(0, '127.0.0.1'), 'listening'));
  after(async () => {
    await tab.stop();
    judge.close();
  });
  afterEach(() => assert.deepEqual(tab.noise.splice(0).filter((each) => !each.startsWith(new URL(tab.address).origin)), []));

  for (const [language, typesetter] of Object.entries(jobs)) {
    it(`goes from a ${typesetter} page to the repair, in ${language}`, async () => {
      await tab.stop();
      await tab.start(browser, language);
      await tab.serve();
      await copyProblem(typesetter, language);
      await tab.visit();
      assert.equal(await tab.text('#run'), { en: 'Find my mistake', zh: '帮我找错' }[language]);
      await tab.page.focus('#paste');
      await withControl('v');
      await shown('.generated pre');
      assert.match(tab.saved('format.txt'), /^n in 1\.\.10\^2 .*\na\[n\] in 0\.\.2\*10\^5 /);
      assert.equal(tab.saved('tests/sample-1.ans'), '7\n');

      await tab.choose('#mine-file', 'sum.c', inGbk);
      await tab.choose('#reference-file', 'right.c', adds(0));
      await untilSaved('mine.c', /^\/\/ 求和\n/);
      await untilSaved('reference.c', /sum/);
      await withControl('Enter');
      await shown('#repair');
      assert.deepEqual(await tab.texts('#result .sides .listing'), ['1', '0']);
      assert.ok(await tab.page.$('#mine .suspect'));
      assert.equal(await tab.page.$eval('#apply', (apply) => apply.checkVisibility()), false);
      await tab.click('#steps');
      assert.ok(await tab.page.$('dialog .trace-source .now'));
      await tab.press('Escape');
      const wrong = await tab.code('#mine');
      await tab.click('#repair summary');
      await tab.click('#apply');
      assert.equal(await tab.code('#mine'), `// 求和\n${adds(0)}`);
      await tab.click('#apply');
      assert.equal(await tab.code('#mine'), wrong);
      assert.deepEqual(fs.readFileSync(path.join(tab.folder, 'sum.c')), inGbk);
    });
  }

  it('shows both outputs and the steps for an input of my own', async () => {
    await tab.click('#own summary');
    await tab.page.type('#own-input', '2\n30 12');
    await tab.click('#try');
    assert.deepEqual(await tab.texts('#own-result .sides .listing'), ['42', '12']);
    await tab.click('#own-steps');
    await tab.press('End');
    assert.equal(await tab.text('dialog .trace-output > div'), '12\n');
    await tab.click('#close');
  });

  it('lets Tab pass through an editor, until something is typed there', async () => {
    const isInEditor = async () => Boolean(await tab.page.$('#mine .CodeMirror:focus-within'));
    await tab.page.focus('#mine header button');
    await tab.press('Tab', 'Tab');
    assert.equal(await isInEditor(), false);
    await tab.page.click('#mine .CodeMirror');
    await tab.press('Tab');
    assert.match(await tab.code('#mine'), /\t/);
    await tab.press('Escape', 'Tab');
    assert.equal(await isInEditor(), false);
  });

  it('tries the earlier failing input first, and stops when it is told to', async () => {
    await tab.code('#mine', adds(0));
    const asked = tab.page.waitForResponse((response) => response.url().endsWith('/jobs'));
    await tab.page.evaluate(() => {
      const send = window.fetch;
      window.fetch = (address, options) => send(address, (address === '/jobs' ? (window.lastJob = options) : options));
    });
    await tab.page.click('#run');
    await asked;
    await tab.click('#run');
    assert.match(await tab.text('#status'), /Stopped|已停止/);
    const [, failed] = /"--input","[^"]*(\.window[^"]*)"/.exec(await tab.page.evaluate(() => window.lastJob.body));
    assert.equal(tab.saved(failed), '1\n1\n');
  });

  it('takes a limit in place, and marks an error in the format', async () => {
    await tab.click('#problem > summary');
    await tab.click('.remark button');
    await tab.page.keyboard.type('2');
    await shown('.errors li');
    assert.match(tab.saved('format.txt'), /^n in 1\.\.2 /);
    assert.match(await tab.text('.errors li'), /sample-1\.in/);
    await tab.click('#problem details summary');
    await tab.code('#problem', 'draft\nn in 1..9\na[n] on 1..9\n');
    await shown('#problem .faulty');
    assert.match(await tab.text('.errors'), /3/);
    await tab.click('#confirm');
    await tab.code('#problem', (await tab.code('#problem')).replace(' on 1', ' in 0'));
    await untilSaved('format.txt', /^n in 1\.\.9\na\[n\] in/);
  });

  it('loses nothing that was typed after the server was killed', async () => {
    await tab.kill();
    await tab.code('#mine', `${adds(1)}// typed late`);
    await shown('#unsaved');
    tab.page.once('dialog', (dialog) => dialog.accept());
    await tab.serve(new URL(tab.address).port);
    await tab.visit();
    assert.match(await tab.code('#mine'), /typed late$/);
    assert.match(tab.saved('mine.c'), /typed late$/);
    tab.noise.length = 0;
  });

  it('carries the programs over to a built-in problem', async () => {
    const first = tab.page.url();
    await tab.follow('#change');
    await tab.page.select('#built-in', 'lift');
    await shown('#change');
    assert.match(await tab.text('#problem .content'), /1548/);
    assert.match(tab.saved('mine.c'), /typed late$/);
    await tab.page.goto(first);
    await tab.settled();
  });

  it('marks a class', { skip: browser !== 'chromium' }, async () => {
    const problem = new URL(tab.page.url()).searchParams.get('problem');
    await tab.follow('a[href="/?class"]');
    fs.writeFileSync(path.join(tab.folder, '1_Ann.c'), adds(0));
    execFileSync('python3', ['-m', 'zipfile', '-c', 'made.zip', '1_Ann.c'], { cwd: tab.folder });
    await tab.choose('#class-file', 'class.zip', fs.readFileSync(path.join(tab.folder, 'made.zip')));
    await tab.choose('#roster-file', 'roster.csv', 'number,name\n1,Ann\n2,Bo\n');
    await tab.click(`input[value="./${problem}"]`);
    await tab.click('#run');
    await tab.page.goto(await tab.page.$eval('#marks a', ({ href }) => href));
    assert.match(await tab.text('table'), /Ann[^]*AC[^]*Bo/);
    await Promise.all([tab.page.waitForNavigation(), tab.page.click('tbody a')]);
    assert.match(await tab.text('h1'), /Ann/);
  });
});
