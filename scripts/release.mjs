// Builds the release archive, and the krew manifest that names it: release.mjs OWNER/REPOSITORY [FOLDER]
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import yaml from 'js-yaml';

const [repository = process.env.GITHUB_REPOSITORY, folder = 'release'] = process.argv.slice(2);
if (!repository) {
  console.error('usage: npm run release -- OWNER/REPOSITORY [FOLDER]');
  process.exit(2);
}

const { name, version, description } = JSON.parse(fs.readFileSync('package.json', 'utf8'));
const homepage = `https://github.com/${repository}`;
const archive = path.join(folder, `${name}-v${version}.tar.gz`);
fs.mkdirSync(folder, { recursive: true });
// package.json keeps Node from taking the files for ES modules, if krew's folder lies below a project.
execFileSync('tar', ['-czf', archive, 'bin', 'dist', 'package.json', 'LICENSE', 'README.md']);

const manifest = {
  apiVersion: 'krew.googlecontainertools.github.com/v1alpha2',
  kind: 'Plugin',
  metadata: { name: 'cso' },
  spec: {
    version: `v${version}`,
    homepage,
    shortDescription: 'Diagnose and repair stuck cluster stack upgrades',
    description: `${description}.\n`,
    caveats: 'This plugin needs Node.js 20 or newer on PATH.\n',
    platforms: [
      {
        selector: { matchExpressions: [{ key: 'os', operator: 'In', values: ['linux', 'darwin'] }] },
        uri: `${homepage}/releases/download/v${version}/${path.basename(archive)}`,
        sha256: createHash('sha256').update(fs.readFileSync(archive)).digest('hex'),
        bin: 'bin/kubectl-cso',
      },
    ],
  },
};
fs.writeFileSync(path.join(folder, 'cso.yaml'), yaml.dump(manifest, { lineWidth: -1 }));
console.log(`Wrote ${archive} and ${path.join(folder, 'cso.yaml')}`);
