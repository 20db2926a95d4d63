// Plays the pages and measures the slides of `explain`, in each browser named on the command line.

import assert from 'node:assert/strict';
import { after, afterEach, before, describe } from 'node:test';
import { testControls } from './controls.js';
import { testFilms } from './films.js';
import { Tab } from './harness.js';
import { testLegibility } from './legibility.js';

/** For each size of each problem. SEEDS=50 makes a longer search for overlaps. */
const seeds = Number(process.env.SEEDS ?? 4);

const browsers = ['chromium', 'firefox'];

for (const browserName of process.argv.length > 2 ? process.argv.slice(2) : browsers) {
  describe(`in ${browserName}, the page`, () => {
    const tab = new Tab();
    before(() => tab.start(browserName));
    after(() => tab.stop());
    afterEach(() => assert.deepEqual(tab.noise.splice(0), []));

    testControls(tab);
    // What a film says is the same in any browser, and the browsers share out the many pictures.
    if (browserName === browsers[0]) testFilms(tab);
    testLegibility(tab, seeds, (index) => browsers[index % browsers.length] === browserName);
  });
}
