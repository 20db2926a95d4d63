// What the films say, against what they draw and what the solver answers.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { generated, prunery } from './harness.js';

const numberAfter = (words, caption) => Number(caption.match(new RegExp(`${words} (\\d+)`))?.[1]);
const answersTo = (problem, text) => prunery(['solve', problem], text).trim().split('\n');

export function testFilms(tab) {
  async function searchSteps(problem, text) {
    await tab.open(problem, text, { address: '#film=2' });
    return tab.everyStep();
  }
  const captionsOf = (steps) => steps.map(({ caption }) => caption).join('\n');

  it("says why each of Escape's moves is forced, refused or already seen", async () => {
    const steps = await searchSteps('escape', '1\n5 5\n#####\n#...#\n#.@.#\n#...#\n#####\n');
    for (const reason of [/A side is open, so you must turn. Going straight on to \(\d,\d\) is not allowed/, /A wall is ahead/, /was already seen/, /no way out/])
      assert.match(captionsOf(steps), reason);
    for (const { caption, graphics } of steps.slice(1, -1)) {
      assert.equal(graphics['pointer notice'] ?? 0, numberAfter('in the queue:', caption));
      assert.equal('cross bad' in graphics, caption.includes('not allowed'));
      assert.equal(graphics['frame again'] ?? 0, caption.split('already seen').length - 1);
    }
  });

  it("shows Cheese's memo hits, and the choice of the best neighbour", async () => {
    const steps = await searchSteps('cheese', '3 1\n1 2 5\n10 11 6\n12 12 7\n');
    assert.match(captionsOf(steps), /From \(0,0\), compare best\(0,1\) = 36 and best\(1,0\) = 33. The largest is 36, so go to \(0,1\)/);
    assert.match(captionsOf(steps), /^Call best\(0,0\), because the mouse starts there.*\nCall best\(0,1\): best\(0,0\) needs it, and it is not in the table yet/);
    const hits = steps.filter(({ caption }) => caption.includes('The table has'));
    assert.equal(hits.reduce((sum, { graphics }) => sum + graphics['frame again'], 0), numberAfter('from the table:', steps.at(-1).caption));
  });

  it("ends the searches that run in the browser on the solver's answer", async () => {
    const endings = {
      cheese: (answer) => `= ${answer}. That is the answer.`,
      escape: (answer) => (answer === '-1' ? 'There is no way out.' : `so the answer is ${answer}.`),
    };
    for (const [problem, ending] of Object.entries(endings)) {
      const text = generated(problem, '--cases 12 --size 14');
      await tab.open(problem, text);
      for (const [index, answer] of answersTo(problem, text).entries()) {
        await tab.goTo(`#case=${index + 1}&film=2&step=999999`);
        const caption = await tab.text('#says');
        assert.ok(caption.includes(ending(answer)), caption);
      }
    }
  });

  it("ends Cards' search by comparing the two sweeps", async () => {
    await tab.open('cards', '00000\n001\n01\n');
    for (const [index, ending] of [/Both sweeps work.* 0 and 4, which is 0/, /only the one that flips card 1 works. The answer is 2/, /Both sweeps fail/].entries()) {
      await tab.goTo(`#case=${index + 1}&film=2&step=999999`);
      await tab.press('End');
      assert.match(await tab.text('#says'), ending);
    }
  });

  it("counts in Lift's captions what it draws", async () => {
    for (const [text, stop] of [['8 1 8\n2 1 1 2 3 1 3 1\n', 'disc route'], [`30 9 30\n${'3 2 5 '.repeat(10)}\n`, 'tag route']]) {
      const steps = (await searchSteps('lift', text)).slice(1, -1);
      assert.ok(steps.length > 3);
      for (const { caption, graphics } of steps) {
        assert.equal(graphics[stop], numberAfter('Floors reached:', caption));
        assert.equal(graphics['frame notice'] ?? 0, numberAfter('In the queue:', caption));
      }
    }
  });

  it("counts in Sticks' captions what it draws", async () => {
    const moves = (await searchSteps('sticks', '6\n3 3 2 2 2 2\n')).filter(({ caption }) => caption.includes('Unused'));
    assert.match(captionsOf(moves), /Take 3 back/);
    for (const { caption, graphics } of moves) assert.equal(graphics['frame wall'] ?? 0, 6 - numberAfter('Unused pieces:', caption));
  });

  it("shows every floor's K, and marks A and B, in a tall building", async () => {
    for (const floors of [38, 200]) {
      await tab.open('lift', `${floors} 1 ${floors - 1}\n${'1 '.repeat(floors)}\n`);
      const labels = await tab.texts('#stage text');
      assert.equal(labels.filter((label) => label === 'K=1').length, floors);
      assert.ok(labels.includes('A') && labels.includes('B'));
    }
  });
}
