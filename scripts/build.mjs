// Bundles src/ into dist/.
import fs from 'node:fs';
import './install.mjs';

// Imported only now, because it needs the dependencies.
const { bundle, licensesOf } = await import('./bundler.mjs');
fs.rmSync('dist', { recursive: true, force: true });
const packages = await bundle('scripts/start-package.cjs', 'dist');
fs.writeFileSync('dist/THIRD-PARTY-LICENSES', licensesOf(packages));
