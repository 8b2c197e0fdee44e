import { spawnSync } from 'node:child_process';

const COMMAND = 'doctor -f docs/examples/stuck.yaml';
const COLUMNS = 104;
const [CHAR_WIDTH, LINE_HEIGHT, MARGIN] = [7.85, 17, 14];
const COLORS: Record<string, string> = { 31: '#ff7b72', 32: '#56d364', 33: '#e3b341', 36: '#56d4dd' };

const escapeXml = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** Turns one line with colour codes into SVG text. */
function spans(line: string): string {
  let [fill, weight] = ['', ''];
  const parts = `0m${line}`.split('\u001b[').map((part) => {
    const [, code = '', text = ''] = /^(\d+)m(.*)$/.exec(part) ?? [];
    if (code.startsWith('3')) fill = code in COLORS ? ` fill="${COLORS[code] ?? ''}"` : '';
    else weight = code === '1' ? ' font-weight="bold"' : code === '2' ? ' fill-opacity="0.6"' : '';
    return text && `<tspan${fill}${weight}>${escapeXml(text)}</tspan>`;
  });
  return parts.join('');
}

/** The README's picture: what the built plugin really prints for the example. */
export function doctorPicture(): string {
  const env = { FORCE_COLOR: '1', COLUMNS: String(COLUMNS) };
  const { stdout } = spawnSync(process.execPath, ['bin/kubectl-cso', ...COMMAND.split(' ')], { encoding: 'utf8', env });
  const lines = [`$ kubectl cso ${COMMAND}`, ...stdout.trimEnd().split('\n')];
  const [width, height] = [Math.ceil(COLUMNS * CHAR_WIDTH) + 2 * MARGIN, lines.length * LINE_HEIGHT + 2 * MARGIN];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="13" fill="#e6edf3">`,
    '<rect width="100%" height="100%" rx="6" fill="#0d1117"/>',
    ...lines.map(
      (line, index) =>
        `<text x="${MARGIN}" y="${MARGIN + 12 + index * LINE_HEIGHT}" xml:space="preserve">${spans(line)}</text>`,
    ),
    '</svg>\n',
  ].join('\n');
}
