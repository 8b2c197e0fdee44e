// Bundles src/ into dist/, and first installs the dependencies if a fresh clone lacks them.
import { execSync } from 'node:child_process';
import fs from 'node:fs';
import { basename } from 'node:path';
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

/** Commander loads child_process for a feature that the plugin does not use, which costs a tenth of the start. */
const lazyChildProcess = {
  name: 'lazy-child-process',
  setup(bundler) {
    bundler.onResolve({ filter: /^node:child_process$/ }, ({ importer }) =>
      importer.includes('commander') ? { path: 'child_process', namespace: 'lazy' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'lazy' }, () => ({
      contents: "exports.spawn = (...args) => require('child_process').spawn(...args);",
    }));
  },
};

// The bundle is cut at its few import() calls, so that --help does not compile the whole program. esbuild cuts only ES
// modules, and Node starts CommonJS faster, so each piece is converted afterwards.
const { build, transform } = await import('esbuild');
const settings = { platform: 'node', target: 'node20', minify: true, legalComments: 'none' };
const { metafile, outputFiles } = await build({
  ...settings,
  entryPoints: { 'kubectl-cso': 'src/main.ts' },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  plugins: [lazyChildProcess],
  metafile: true,
  write: false,
});
fs.rmSync('dist', { recursive: true, force: true });
fs.mkdirSync('dist');
for (const { path, text } of outputFiles) {
  // Every start loads the shared chunks, and V8 gets through plain functions faster than through arrows.
  const supported = { 'dynamic-import': false, arrow: !basename(path).startsWith('chunk-') };
  const { code } = await transform(text, { ...settings, format: 'cjs', supported });
  fs.writeFileSync(path, code);
}
fs.writeFileSync('dist/THIRD-PARTY-LICENSES', licencesOf(Object.keys(metafile.inputs)).join('\n\n----\n\n'));
