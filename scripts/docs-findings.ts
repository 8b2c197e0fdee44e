import { AREAS, CODES, findingNamed } from '../src/findings';

const NOTE = '<!-- Written by `npm run docs` from src/catalog. -->';

function index(): string {
  const areas = Object.entries(AREAS).map(([area, entries]) => {
    const rows = entries.map(({ code, title }) => `| [\`${code}\`](${code}.md) | ${title} |`);
    return [`## ${area}`, '', '| Code | Meaning |', '| --- | --- |', ...rows].join('\n');
  });
  return `${[NOTE, '# Findings', '`kubectl cso explain CODE` shows the same pages offline.', ...areas].join('\n\n')}\n`;
}

export function findingPages(): Record<string, string> {
  const pages = CODES.map((code): [string, string] => {
    const { title, cause, help } = findingNamed(code);
    return [
      `docs/findings/${code}.md`,
      `${[NOTE, `# ${code}`, `${title}.`, '## Cause', cause, '## Way out', help].join('\n\n')}\n`,
    ];
  });
  return { ...Object.fromEntries(pages), 'docs/findings/README.md': index() };
}
