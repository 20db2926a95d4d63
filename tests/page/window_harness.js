// A tab on a `prunery ui` of its own, for the window's test and for the README's picture.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import readline from 'node:readline';
import { Tab, screens, tool } from './harness.js';

export class WindowTab extends Tab {
  /** Starts the server, with the tab's folder as its home. */
  async serve(port = 0) {
    const env = { ...process.env, HOME: this.folder, XDG_CACHE_HOME: path.join(path.dirname(tool), 'test-cache') };
    this.server = spawn(tool, ['ui', '--no-open', '--port', port], { env, stdio: ['ignore', 'pipe', 'ignore'] });
    [this.address] = await once(readline.createInterface(this.server.stdout), 'line');
  }

  async kill() {
    if (this.server?.kill('SIGKILL')) await once(this.server, 'exit');
  }

  async stop() {
    await this.kill();
    if (this.browser) await super.stop();
  }

  async visit() {
    await this.page.setViewport(screens.classroom);
    await this.page.goto(this.address);
    await this.settled();
  }

  /** Clicks something that leads to another address. */
  async follow(selector) {
    await Promise.all([this.page.waitForNavigation(), this.page.click(selector)]);
    await this.settled();
  }

  /** The text of an editor, which is first replaced if there is a new one. */
  code(box, text) {
    return this.page.$eval(`${box} .CodeMirror`, ({ CodeMirror: editor }, value) => {
      if (value) editor.setValue(value);
      return editor.getValue();
    }, text);
  }

  async choose(input, name, bytes) {
    fs.writeFileSync(path.join(this.folder, name), bytes);
    await (await this.page.$(input)).uploadFile(path.join(this.folder, name));
  }

  /** A file of the problem in view. Empty if it is absent. */
  saved(name) {
    const file = path.join(this.folder, 'Prunery', new URL(this.page.url()).searchParams.get('problem'), name);
    return fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : '';
  }
}
