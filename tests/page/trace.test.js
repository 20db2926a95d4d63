// Steps through the page of `trace` in both browsers and both languages. PRUNERY names the tool.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { Tab, prunery } from './harness.js';

const markup = '</script><img src=x>';
const program = `def fib(k):
    return k if k < 2 else fib(k - 1) + fib(k - 2)
word = input()  # ${markup}
table = [[0] * 3 for _ in range(2)]
for j in range(3):
    table[1][j] = j + 5
print(fib(3), word)
`;
const loopWords = { en: 'Loop at line 5: 7 steps', zh: '第 5 行的循环：7 步' };

for (const browser of ['chromium', 'firefox']) {
  describe(`the page of trace in ${browser}`, () => {
    const tab = new Tab();
    const line = () => tab.page.$eval('.trace-source .now', (row) => Number(row.dataset.line));

    before(() => tab.start(browser));
    after(() => tab.stop());

    for (const lang of ['en', 'zh']) {
      it(`steps, jumps, draws and folds (${lang})`, async () => {
        const [source, page] = ['a.py', `${lang}.html`].map((name) => path.join(tab.folder, name));
        fs.writeFileSync(source, program);
        prunery(['trace', source, '-o', page, '--lang', lang], `${markup}\n`);
        await tab.page.goto(pathToFileURL(page).href);

        for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft']) await tab.page.keyboard.press(key);
        assert.equal(await line(), 4);
        await tab.page.click('td[data-path="[1][1]"]');
        assert.deepEqual(await tab.texts('.trace-variables td'), ['0', '0', '0', '5', '6', '0']);
        assert.deepEqual(await tab.texts('.trace-variables td.now'), ['6']);
        assert.equal(await tab.text('.trace-outline .now'), loopWords[lang]);
        await tab.page.click('[data-move=over]');
        assert.equal(await line(), 7);
        assert.equal(await tab.text('.trace-output > div'), '');

        await tab.page.keyboard.press('End');
        assert.deepEqual((await tab.texts('.trace-calls button')).slice(1),
          ['fib(3) → 2', 'fib(2) → 1', 'fib(1) → 1', 'fib(0) → 0', 'fib(1) → 1']);
        assert.equal(await tab.text('.trace-output > div'), `2 ${markup}\n`);
        assert.equal(await tab.page.$('img'), null);
        assert.deepEqual(tab.noise, []);
      });
    }
  });
}
