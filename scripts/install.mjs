// Installs the dependencies if a fresh clone lacks them.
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

if (!isInstalled()) {
  // `npm install -g <git URL>` passes its own settings down, and they must not affect this install.
  execSync('npm ci --include=dev --ignore-scripts --global=false --prefix=. --loglevel=error', { stdio: [0, 2, 2] });
}
