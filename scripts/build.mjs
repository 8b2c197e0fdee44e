// Bundles src/ into dist/, and first installs the dependencies if a fresh clone lacks them.
import { execSync } from 'node:child_process';
import fs from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

function isInstalled() {
  const { packages } = JSON.parse(fs.readFileSync('package-lock.json', 'utf8'));
  return Object.keys(packages[''].devDependencies).every((name) => {
    const manifest = `node_modules/${name}/package.json`;
    const wanted = packages[`node_modules/${name}`].version;
    return fs.existsSync(manifest) && JSON.parse(fs.readFileSync(manifest, 'utf8')).version === wanted;
  });
}

/** The bundle redistributes these packages, so their licences travel with it. */
function licencesOf(inputs) {
  const folders = new Set(inputs.flatMap((file) => file.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
  return [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(fs.readFileSync(`${folder}/package.json`, 'utf8'));
    const file = fs.readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} ${version} (${license})\n\n${file ? fs.readFileSync(`${folder}/${file}`, 'utf8') : ''}`;
  });
}

if (!isInstalled()) {
  // `npm install -g <git URL>` hands its own settings down, and they must not steer this install.
  execSync('npm ci --include=dev --ignore-scripts --global=false --prefix=. --loglevel=error', { stdio: [0, 2, 2] });
}

const { build } = await import('esbuild');
const { metafile } = await build({
  entryPoints: ['src/main.ts'],
  outfile: 'dist/kubectl-cso.js',
  bundle: true,
  platform: 'node',
  target: 'node20',
  // CommonJS and a small file keep the start close to that of Node itself.
  format: 'cjs',
  minify: true,
  legalComments: 'none',
  metafile: true,
});
fs.writeFileSync('dist/THIRD-PARTY-LICENSES', licencesOf(Object.keys(metafile.inputs)).join('\n\n----\n\n'));
