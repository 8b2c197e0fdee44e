import fs from 'node:fs';
import { AREAS, FINDINGS, type KnownFinding } from '../src/findings';

const NOTE = '<!-- Written by `npm run docs` from src/findings and test/examples. -->';

const table = (head: string[], rows: string[][]) =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

function index(): string {
  const areas = Object.entries(AREAS).flatMap(([area, specs]) => [
    `## ${area}`,
    table(
      ['Code', 'Meaning'],
      specs.map(({ code, title }) => [`[\`${code}\`](${code}.md)`, title]),
    ),
  ]);
  return [NOTE, '# Findings', '`kubectl cso explain CODE` shows the same explanations offline.', ...areas].join('\n\n');
}

/** The block of a report in which the finding stands. */
function exampleOf(code: string): string {
  const output = fs.readFileSync(`test/examples/${code}.txt`, 'utf8');
  const block = output.split('\n\n').find((part) => part.includes(`[${code}]`));
  if (!block) throw new Error(`test/examples/${code}.txt does not show the finding: run npm run snapshots`);
  return ['```text', block.trimEnd(), '```'].join('\n');
}

function page({ code, title, cause, help, reasons }: KnownFinding): string {
  const known = Object.entries(reasons).map(([reason, meaning]) => [`\`${reason}\``, meaning]);
  return [
    NOTE,
    `# ${code}`,
    `${title}.`,
    exampleOf(code),
    '## Cause',
    cause,
    '## What to do',
    help,
    ...(known.length ? ['## Reasons', table(['Reason', 'Meaning'], known)] : []),
  ].join('\n\n');
}

export function findingPages(): Record<string, string> {
  const pages = FINDINGS.map((spec): [string, string] => [`docs/findings/${spec.code}.md`, `${page(spec)}\n`]);
  return { ...Object.fromEntries(pages), 'docs/findings/README.md': `${index()}\n` };
}
