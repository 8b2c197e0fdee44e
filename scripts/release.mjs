// Builds this platform's release archive, and the krew manifest for all archives in the folder.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import yaml from 'js-yaml';

const { values, positionals } = parseArgs({
  options: { 'manifest-only': { type: 'boolean' } },
  allowPositionals: true,
});
const [repository = process.env.GITHUB_REPOSITORY, folder = 'release'] = positionals;
if (!repository) {
  console.error('usage: npm run release -- OWNER/REPOSITORY [FOLDER] [--manifest-only]');
  process.exit(2);
}

/** krew uses Go's names for platforms. */
const GO_NAMES = { win32: 'windows', x64: 'amd64' };

const { name, version, description } = JSON.parse(fs.readFileSync('package.json', 'utf8'));
const homepage = `https://github.com/${repository}`;
const prefix = `${name}-v${version}-`;

function buildArchive() {
  const platform = [process.platform, process.arch].map((part) => GO_NAMES[part] ?? part).join('-');
  const contents = fs.mkdtempSync(path.join(folder, 'contents-'));
  try {
    execFileSync(process.execPath, ['scripts/standalone.mjs', contents], { stdio: 'inherit' });
    // A relative path, because GNU tar takes the drive letter of a Windows path for a host.
    execFileSync('tar', ['-czf', `../${prefix}${platform}.tar.gz`, ...fs.readdirSync(contents)], { cwd: contents });
    fs.copyFileSync(path.join(contents, 'packages.cdx.json'), path.join(folder, `${prefix}${platform}.cdx.json`));
  } finally {
    fs.rmSync(contents, { recursive: true });
  }
}

function krewPlatform(archive) {
  const [os, arch] = path.basename(archive, '.tar.gz').slice(prefix.length).split('-');
  return {
    selector: { matchLabels: { os, arch } },
    uri: `${homepage}/releases/download/v${version}/${archive}`,
    sha256: createHash('sha256')
      .update(fs.readFileSync(path.join(folder, archive)))
      .digest('hex'),
    bin: os === 'windows' ? 'kubectl-cso.exe' : 'kubectl-cso',
  };
}

function writeManifest(archives) {
  const platforms = archives.map(krewPlatform);
  const manifest = {
    apiVersion: 'krew.googlecontainertools.github.com/v1alpha2',
    kind: 'Plugin',
    metadata: { name: 'cso' },
    spec: {
      version: `v${version}`,
      homepage,
      shortDescription: 'Diagnose and repair stuck cluster stack upgrades',
      description: `${description}.\n`,
      caveats: 'For tab completion, run: ln -s kubectl-cso "${KREW_ROOT:-$HOME/.krew}/bin/kubectl_complete-cso"\n',
      platforms,
    },
  };
  fs.writeFileSync(path.join(folder, 'cso.yaml'), yaml.dump(manifest, { lineWidth: -1 }));
  const checksums = platforms.map(({ sha256, uri }) => `${sha256}  ${path.basename(uri)}\n`);
  fs.writeFileSync(path.join(folder, 'checksums.txt'), checksums.join(''));
}

fs.mkdirSync(folder, { recursive: true });
if (!values['manifest-only']) buildArchive();
const archives = fs.readdirSync(folder).filter((file) => file.startsWith(prefix) && file.endsWith('.tar.gz'));
if (!archives.length) {
  console.error(`${folder} has no archive of version ${version}`);
  process.exit(1);
}
writeManifest(archives.sort());
console.log(`Wrote ${path.join(folder, 'cso.yaml')} for ${archives.join(', ')}`);
