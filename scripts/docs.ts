// Writes the generated parts of the docs. With --check it only says whether they are current.
import fs from 'node:fs';
import path from 'node:path';
import { commandsPage } from './docs-commands';
import { findingPages } from './docs-findings';
import { doctorPicture } from './docs-picture';
import { rbacManifests } from './docs-rbac';
import { schemaWriter } from './docs-schema';

const schemaOf = schemaWriter('src/contract/*.ts');
const pages: Record<string, string> = {
  ...findingPages(),
  'docs/report.schema.json': schemaOf('Report'),
  ...rbacManifests(),
  'docs/repair.schema.json': schemaOf('RepairReport'),
  'docs/journal-list.schema.json': schemaOf('JournalListReport'),
  'src/repairs/journal/entry.schema.json': schemaWriter('src/repairs/journal/entry.ts')('Entry'),
  'docs/commands.md': commandsPage(),
  'docs/doctor.svg': doctorPicture(),
};

const stale = Object.entries(pages).filter(
  ([file, content]) => !fs.existsSync(file) || fs.readFileSync(file, 'utf8') !== content,
);
if (process.argv.includes('--check')) {
  for (const [file] of stale) console.error(`${file} is not current: run npm run docs`);
  process.exitCode = stale.length ? 1 : 0;
} else {
  for (const [file, content] of stale) {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, content);
  }
}
