// Makes the README's picture: `node tests/page/window_picture.js`, after a build.

import { fileURLToPath } from 'node:url';
import { WindowTab } from './window_harness.js';

const tab = new WindowTab();
try {
  await tab.start('chromium');
  await tab.serve();
  await tab.visit();
  await tab.click('#example');
  await tab.page.$eval('footer .hint', (place) => place.remove()); // It names a temporary folder.
  await tab.page.screenshot({ path: fileURLToPath(new URL('../../docs/images/window.png', import.meta.url)) });
} finally {
  await tab.stop();
}
