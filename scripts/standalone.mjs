// Builds the standalone executable for this platform from the running Node: standalone.mjs FOLDER
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { inject } from 'postject';
import { bundle, licensesOf } from './bundler.mjs';

const [folder] = process.argv.slice(2);
if (!folder) {
  console.error('usage: node scripts/standalone.mjs FOLDER');
  process.exit(2);
}

/** The marker in Node's binary that postject sets, to tell it that a program has been added. */
const FUSE = 'NODE_SEA_FUSE_fce680ab2cc467b6e072b8b5df1996b2';
/** Relative to the binary: in the official archives for Windows and for the others, and in Linux packages. */
const NODE_LICENSE_PATHS = ['LICENSE', '../LICENSE', '../share/doc/nodejs/LICENSE', '../share/doc/nodejs/copyright'];

function nodePackage() {
  const candidates = NODE_LICENSE_PATHS.map((file) => path.resolve(path.dirname(process.execPath), file));
  const file = candidates.find((candidate) => fs.existsSync(candidate));
  const online = `See https://github.com/nodejs/node/blob/${process.version}/LICENSE\n`;
  const licenseText = file ? fs.readFileSync(file, 'utf8') : online;
  return { name: 'node', type: 'generic', version: process.versions.node, license: 'MIT', licenseText };
}

/** The bundled packages in CycloneDX, which vulnerability scanners read. */
function billOfMaterials(packages) {
  const { name, version } = JSON.parse(fs.readFileSync('package.json', 'utf8'));
  return {
    bomFormat: 'CycloneDX',
    specVersion: '1.5',
    metadata: { component: { type: 'application', name, version } },
    components: packages.map(({ name, version, license, type = 'npm' }) => ({
      type: 'library',
      name,
      version,
      purl: `pkg:${type}/${name.replace('@', '%40')}@${version}`,
      licenses: license ? [{ expression: license }] : [],
    })),
  };
}

/** Returns the program with its code cache, in the form that Node loads, and the packages in it. */
async function compile() {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'kubectl-cso-'));
  try {
    const packages = await bundle('scripts/start-standalone.cjs', scratch);
    // Node's own useCodeCache holds only the top-level code, so the program and its cache are assets.
    const assets = { 'kubectl-cso.js': 'kubectl-cso.js', 'kubectl-cso.cache': 'kubectl-cso.cache' };
    const config = { main: 'start.js', output: 'blob', assets, disableExperimentalSEAWarning: true };
    fs.writeFileSync(path.join(scratch, 'config.json'), JSON.stringify(config));
    execFileSync(process.execPath, ['--experimental-sea-config', 'config.json'], { cwd: scratch, stdio: 'pipe' });
    return { blob: fs.readFileSync(path.join(scratch, 'blob')), packages };
  } finally {
    fs.rmSync(scratch, { recursive: true });
  }
}

async function writeExecutable(file, blob) {
  const isMac = process.platform === 'darwin';
  fs.copyFileSync(process.execPath, file);
  fs.chmodSync(file, 0o755);
  if (isMac) execFileSync('codesign', ['--remove-signature', file]);
  await inject(file, 'NODE_SEA_BLOB', blob, { sentinelFuse: FUSE, machoSegmentName: 'NODE_SEA' });
  // macOS on Arm runs only signed programs, and an ad hoc signature is enough.
  if (isMac) execFileSync('codesign', ['--sign', '-', file]);
}

const { blob, packages } = await compile();
const contents = [nodePackage(), ...packages];
fs.mkdirSync(folder, { recursive: true });
await writeExecutable(path.join(folder, process.platform === 'win32' ? 'kubectl-cso.exe' : 'kubectl-cso'), blob);
fs.copyFileSync('LICENSE', path.join(folder, 'LICENSE'));
fs.writeFileSync(path.join(folder, 'THIRD-PARTY-LICENSES'), licensesOf(contents));
fs.writeFileSync(path.join(folder, 'packages.cdx.json'), `${JSON.stringify(billOfMaterials(contents), null, 2)}\n`);
