// Text is large enough, and nothing lies on it. The boxes are those that the browser has laid out.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import { it } from 'node:test';
import { generated, problems, sample, screens } from './harness.js';

/** Runs in the browser. A slide must also hold all its text. */
function faultsOf(svg, leastFont, isSlide) {
  const faults = [];
  const boxes = [...svg.querySelectorAll('text')].map((label) => {
    const { left, right, top, bottom } = label.getBoundingClientRect();
    const font = Number(label.getAttribute('font-size')) * label.getScreenCTM().a;
    // A box has room above and below that no letter uses.
    const spare = (bottom - top - 0.9 * font) / 2;
    return { text: label.textContent, isRuler: label.parentNode.id === 'rulers', font, left: left + 1, right: right - 1, top: top + spare, bottom: bottom - spare };
  }).sort((one, other) => one.top - other.top);
  const paper = svg.getBoundingClientRect();
  boxes.forEach((box, index) => {
    if (box.font < leastFont) faults.push(`"${box.text}" is ${box.font} pixels`);
    if (isSlide && (box.left < paper.left || box.right > paper.right || box.top < paper.top || box.bottom > paper.bottom))
      faults.push(`"${box.text}" is off the slide`);
    for (let later = index + 1; boxes[later]?.top < box.bottom; ++later) {
      if (boxes[later].left < box.right && box.left < boxes[later].right) faults.push(`"${box.text}" lies on "${boxes[later].text}"`);
    }
  });
  for (const outline of svg.querySelectorAll('.ring, .frame:not(.wall)')) {
    for (const { text, left, right, top, bottom } of boxes.filter(({ isRuler }) => !isRuler)) {
      const [x, y] = [left - paper.left, (top + bottom) / 2 - paper.top];
      if ([0.2, 0.5, 0.8].some((share) => outline.isPointInStroke(new DOMPoint(x + share * (right - left), y))))
        faults.push(`a ${outline.getAttribute('class')} lies on "${text}"`);
    }
  }
  return faults.slice(0, 3);
}

const leastFont = 10.3;

const sizes = { cheese: [3, 12, 24, 34, 50, 100], escape: [6, 20, 40, 80], lift: [8, 15, 38, 60, 100, 200], cards: [3, 11, 20], sticks: [6, 18, 30, 45, 64] };

export function testLegibility(tab, seeds, isMine) {
  async function slideFaults(problem, options, lang) {
    const svg = fs.readFileSync(tab.explained(problem, generated(problem, `--cases 1 ${options}`), 'svg', { lang }), 'utf8');
    const faults = await tab.page.evaluate(`document.body.innerHTML = ${JSON.stringify(svg)}; (${faultsOf})(document.body.firstChild, ${leastFont}, true)`);
    return faults.map((fault) => `${problem} ${options} --lang ${lang}: ${fault}`);
  }

  it('has no text on other text in a slide', async () => {
    await tab.page.goto('about:blank');
    const faults = [];
    for (const problem of problems) {
      for (const [index, size] of sizes[problem].entries()) {
        for (let seed = 1; seed <= seeds; ++seed) {
          if (isMine(index + seed)) faults.push(...(await slideFaults(problem, `--size ${size} --seed ${seed}`, seed % 4 === 0 ? 'zh' : 'en')));
        }
      }
    }
    for (const lang of ['en', 'zh']) faults.push(...(await slideFaults('sticks', '--family narrow --size 32', lang)));
    assert.deepEqual(faults, []);
  });

  it('has no text on other text in a film', async () => {
    const faults = [];
    for (const [index, problem] of problems.entries()) {
      if (!isMine(index)) continue;
      const size = sizes[problem][2];
      await tab.open(problem, generated(problem, `--cases 2 --size ${size}`), { lang: index % 2 ? 'zh' : 'en' });
      for (const address of ['1&film=1&step=99999', '2&film=1&step=1', '1&film=2&step=7', '2&film=2&step=99999']) {
        await tab.goTo(`#case=${address}`);
        for (const key of ['z', 'z']) {
          await tab.press(key);
          const found = await tab.page.evaluate(`(${faultsOf})(document.querySelector('#stage svg'), ${leastFont}, false)`);
          faults.push(...found.map((fault) => `${problem} #case=${address}: ${fault}`));
        }
      }
    }
    assert.deepEqual(faults, []);
  });

  it('keeps the longest captions on a screen of 1024 by 768', async () => {
    for (const lang of ['en', 'zh']) {
      await tab.open('sticks', generated('sticks', '--family narrow --size 24'), { screen: screens.classroom, lang });
      const steps = await tab.everyStep();
      assert.ok(Math.max(...steps.map(({ caption }) => caption.length)) > (lang === 'en' ? 280 : 150));
      assert.ok(Math.max(...steps.map(({ bottom }) => bottom)) <= screens.classroom.height);
    }
  });

  it('can be read on a phone and on a projector', async () => {
    for (const [screen, leastWords, leastLabel] of [[screens.phone, 16, leastFont], [screens.projector, 24, 16]]) {
      for (const problem of problems.filter((_, index) => isMine(index + 1))) {
        await tab.open(problem, sample(problem), { screen });
        const { width, words, labels } = await tab.page.evaluate(() => ({
          width: document.documentElement.scrollWidth,
          words: parseFloat(getComputedStyle(document.getElementById('says')).fontSize),
          labels: [...document.querySelectorAll('#stage text')].map((label) => Number(label.getAttribute('font-size'))),
        }));
        assert.ok(width <= screen.width && words >= leastWords, problem);
        assert.ok(labels.length > 5 && Math.min(...labels) >= leastLabel, `${problem}: ${labels}`);
      }
    }
  });
}
