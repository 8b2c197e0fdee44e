import { AREAS, CATALOG, CODES } from '../src/catalog/codes';
import type { Entry } from '../src/catalog/entry';

const NOTE = '<!-- Written by `npm run docs` from src/catalog. -->';

function index(): string {
  const areas = Object.entries(AREAS).map(([area, entries]) => {
    const rows = Object.entries<Entry>(entries).map(([code, { title }]) => `| [\`${code}\`](${code}.md) | ${title} |`);
    return [`## ${area}`, '', '| Code | Meaning |', '| --- | --- |', ...rows].join('\n');
  });
  return `${[NOTE, '# Findings', '`kubectl cso explain CODE` shows the same pages offline.', ...areas].join('\n\n')}\n`;
}

export function findingPages(): Record<string, string> {
  const pages = CODES.map((code): [string, string] => {
    const { title, cause, remedy } = CATALOG[code];
    return [
      `docs/findings/${code}.md`,
      `${[NOTE, `# ${code}`, `${title}.`, '## Cause', cause, '## Way out', remedy].join('\n\n')}\n`,
    ];
  });
  return { ...Object.fromEntries(pages), 'docs/findings/README.md': index() };
}
