import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { CODES } from '../../src/findings';
import { start } from '../support/cli';

const pages = [
  'README.md',
  ...fs
    .readdirSync('docs', { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

test('the generated pages and the picture are current, and no code has left a page behind', async () => {
  expect(await start(process.execPath, ['scripts/run.mjs', 'scripts/docs.ts', '--check'])).toMatchObject({
    code: 0,
    stderr: '',
  });
  expect(fs.readdirSync('docs/findings').sort()).toEqual(['README', ...CODES].map((name) => `${name}.md`).sort());
});

test('every link within the project leads to a file', () => {
  const links = pages.flatMap((page) =>
    [...fs.readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, target]) =>
      path.join(path.dirname(page), target),
    ),
  );
  expect(links.length).toBeGreaterThan(CODES.length);
  expect(links.filter((file) => !fs.existsSync(file))).toEqual([]);
});

test('npm start diagnoses the example', async () => {
  const command = JSON.parse(fs.readFileSync('package.json', 'utf8')).scripts.start.split(' && ').at(-1);
  expect(await start('sh', ['-c', command])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('error[addon-applied-condition-lost]'),
  });
});
