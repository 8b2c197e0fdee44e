// Lines at the bottom of the terminal that are redrawn. The cursor rests at their top, because a terminal that is
// resized wraps them again, and then no count of lines leads back there.

const ERASE_DOWN = '\r\u001b[J';

let isShown = false;

export function drawFrame(lines: string[]): void {
  const fitting = lines.slice(0, Math.max((process.stderr.rows || 24) - 1, 1));
  process.stderr.write(`${ERASE_DOWN}${fitting.join('\n')}\n\u001b[${fitting.length}A`);
  isShown = true;
}

export function clearFrame(): void {
  if (isShown) process.stderr.write(ERASE_DOWN);
  isShown = false;
}
