// Moving about the page, with real clicks and keys.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { generated, prunery, sample } from './harness.js';

/** A grid whose amounts all differ, and whose only route goes down the first column. */
function ladder(side) {
  const amount = (row, column) => (column === 0 ? 5000 + row : row * side + column);
  const rows = Array.from({ length: side }, (_, row) => Array.from({ length: side }, (__, column) => amount(row, column)));
  return `${side} 1\n${rows.map((row) => row.join(' ')).join('\n')}\n`;
}

export function testControls(tab) {
  const counter = () => tab.text('#counter');
  const addressIs = (address) => tab.page.waitForFunction((wanted) => location.hash === wanted, { polling: 20 }, address);
  const view = () => tab.page.evaluate(() => [
    document.getElementById('case').value,
    ...['h2', '#films [aria-pressed=true]', '#caption', '#stage svg'].map((each) => document.querySelector(each).innerHTML),
  ].map((text) => text.replace(/<[^>]*>/g, ' ')));

  it('steps by button, slider and list', async () => {
    await tab.open('escape');
    for (const [target, step] of [['#back', 30], ['#first', 0], ['#back', 0], ['#next', 1], ['#steps li:nth-child(3)', 2], ['#last', 31]]) {
      await tab.click(target);
      assert.equal(await counter(), `Step ${step} of 31`);
    }
    await tab.click('#scrub');
    assert.match(await counter(), /^Step 1[56] /);
  });

  it('plays, pauses, and stops at the end', async () => {
    await tab.open('lift');
    const labels = await tab.page.evaluate(async () => {
      const play = document.getElementById('play');
      const seen = [];
      for (let press = 0; press < 2; ++press) {
        play.click();
        do await Promise.resolve(); while (document.body.getAttribute('aria-busy') === 'true');
        seen.push(play.textContent);
      }
      return seen;
    });
    assert.deepEqual(labels, ['Pause', 'Play']);
    assert.equal(await counter(), 'Step 0 of 3');
    await tab.page.select('#speed', '10');
    await tab.press(' ');
    await tab.page.waitForFunction(() => document.getElementById('play').textContent === 'Play', { polling: 20 });
    assert.equal(await counter(), 'Step 3 of 3');
  });

  it('follows a link even if the old address is written back before the page hears of it', async () => {
    await tab.open('escape');
    await tab.page.evaluate(() => new Promise((changed) => {
      addEventListener('hashchange', () => changed(), { once: true });
      const old = location.hash;
      location.hash = '#case=2';
      history.replaceState(null, '', old);
    }));
    await tab.settled();
    assert.equal((await view())[1], 'No way out');
  });

  it('comes back to the same case, film and step after Back, a reload or a shared address', async () => {
    await tab.open('escape');
    await tab.page.select('#case', '2');
    await tab.press('s', 'ArrowRight', 'ArrowRight');
    const address = '#case=2&film=2&step=2';
    await addressIs(address);
    const before = await view();
    assert.equal(before[1], 'No way out');
    await tab.open('cards');
    await tab.page.evaluate(() => history.back());
    await addressIs(address);
    await tab.settled();
    assert.deepEqual(await view(), before);
    await tab.page.reload();
    await tab.settled();
    assert.deepEqual(await view(), before);
    await tab.open('escape', sample('escape'), { address });
    assert.deepEqual(await view(), before);
    await tab.goTo('#case=9&film=7&step=x');
    assert.equal(await counter(), 'Step 31 of 31');
  });

  it('keeps every key, and shows the focus, after the case list or the slider is used', async () => {
    await tab.open('escape');
    for (const control of ['#case', '#scrub', '#speed']) {
      await tab.page.focus(control);
      assert.equal(await tab.page.$eval(control, (each) => getComputedStyle(each).outlineStyle), 'solid');
      await tab.press('Home', 'ArrowRight', 'ArrowRight', 'ArrowLeft');
      assert.equal(await counter(), 'Step 1 of 31');
      await tab.press(']', 's');
      assert.equal(await tab.text('h2'), 'No way out');
      assert.match(await tab.text('#says'), /^Put the start/);
      await tab.press('[');
    }
    await tab.press('Tab', 'Tab');
    assert.notEqual(await tab.page.$eval(':focus', (each) => getComputedStyle(each).outlineStyle), 'none');
  });

  it('turns dark and light, and stays so after a reload', async () => {
    const paper = () => tab.page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    await tab.open('cards');
    await tab.press('d');
    assert.equal(await paper(), 'rgb(20, 25, 34)');
    await tab.page.reload();
    await tab.settled();
    assert.equal(await paper(), 'rgb(20, 25, 34)');
    await tab.click('#theme');
    assert.equal(await paper(), 'rgb(255, 255, 255)');
  });

  it('shows the amounts of a large grid when zoomed, follows the steps, and can be dragged', async () => {
    await tab.open('cheese', ladder(60));
    await tab.press('Home', 'z');
    assert.equal((await tab.placesOf('5000')).length, 1);
    assert.deepEqual(await tab.placesOf('5059'), []);
    await tab.press('End');
    const [before] = await tab.placesOf('5058');
    await tab.page.mouse.move(400, 300);
    await tab.page.mouse.down();
    await tab.page.mouse.move(400, 360, { steps: 2 });
    await tab.page.mouse.up();
    assert.equal(await counter(), 'Step 59 of 59');
    const [[above], [after]] = [await tab.placesOf('5056'), await tab.placesOf('5057')];
    assert.ok(Math.abs(after.y + (after.y - above.y) - before.y - 60) < 2);
  });

  it('keeps the numbers of rows and columns in view when zoomed', async () => {
    await tab.open('cheese', ladder(60));
    await tab.press('End', 'z');
    const [[cell], [row]] = [await tab.placesOf('5058'), await tab.placesOf('58', '#rulers')];
    const [above] = await tab.placesOf('5057');
    assert.ok(Math.abs(cell.y - row.y) < (cell.y - above.y) / 2 && row.x < cell.x);
    const { y: top } = await tab.page.$eval('#stage', (stage) => stage.getBoundingClientRect().toJSON());
    const [column] = await tab.placesOf('0', '#rulers');
    assert.ok(Math.abs(cell.x - column.x) < 2 && top < column.y && column.y < top + 40);
  });

  it('counts each of many fast keys in the case list', async () => {
    await tab.open('cards', '011\n'.repeat(12));
    // As the list does on Down: it moves from where it stands. Each key comes as soon as a case is shown.
    await tab.page.evaluate(() => new Promise((done) => {
      const list = document.getElementById('case');
      let left = 8;
      const down = () => {
        if (left-- <= 0) return done();
        ++list.selectedIndex;
        list.dispatchEvent(new Event('change'));
      };
      new MutationObserver(down).observe(document.getElementById('words'), { childList: true });
      for (let key = 0; key < 3; ++key) down();
      document.dispatchEvent(new KeyboardEvent('keydown', { key: ']' }));
    }));
    await tab.settled();
    assert.equal((await view())[0], '10');
    await addressIs('#case=10&film=1&step=1');
  });

  it("goes to a cell's step when it is clicked", async () => {
    await tab.open('cheese', '3 1\n21 22 25\n30 31 26\n42 32 20\n');
    await tab.clickAt((await tab.placesOf('26'))[0]);
    assert.match(await tab.text('#says'), /to \(1,2\) and eats 26/);
    // The route does not touch this cell, but the search does.
    await tab.clickAt((await tab.placesOf('30'))[0]);
    assert.match(await tab.text('#says'), /^Call best\(1,0\)/);
    await tab.clickAt((await tab.placesOf('20'))[0]);
    assert.equal(await tab.text('#remark'), 'No step happens at that place.');
  });

  it("holds 50 cases of the judge's size, and unpacks only the one in view", async () => {
    const text = generated('cheese', '--cases 50 --size 100');
    const last = Number(prunery(['solve', 'cheese'], text).trim().split('\n').at(-1));
    await tab.open('cheese', text, { address: '#case=50' });
    assert.equal((await tab.texts('#case option')).length, 50);
    assert.equal(await tab.text('h2'), `${last.toLocaleString('en')} eaten`);
    assert.ok((await tab.page.$$eval('*', (all) => all.length)) < 2000);
  });

  it('has only words for a case too large to draw', async () => {
    await tab.open('cards', `${'1'.repeat(99)}\n011\n`);
    assert.match(await tab.text('#words'), /too large to draw/);
    assert.ok(await tab.page.$eval('#player', (player) => player.hidden));
    await tab.press(' ', 'ArrowRight', 's', 'z', ']');
    assert.equal(await counter(), 'Step 1 of 1');
  });

  it('keeps a file name as text', async () => {
    await tab.open('cards', '011\n', { name: '<b>&"{title}.in' });
    assert.equal(await tab.text('#source'), 'HDU 2209, <b>&"{title}.in');
  });
}
