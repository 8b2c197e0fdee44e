import { clearLine, cursorTo } from 'node:readline';
import { printable } from '../../output/escape';
import { truncate } from '../../output/text/style';
import { widthOf } from '../../output/text/width';

/** One line on the terminal that says what takes so long. Each text replaces the last. */
export class StatusLine {
  private isShown = false;

  show(text: string): void {
    this.clear();
    process.stderr.write(truncate(printable(text), widthOf(process.stderr) - 1));
    this.isShown = true;
  }

  clear(): void {
    if (!this.isShown) return;
    cursorTo(process.stderr, 0);
    clearLine(process.stderr, 0);
    this.isShown = false;
  }
}
