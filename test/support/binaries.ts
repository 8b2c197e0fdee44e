import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

const NAMES = ['etcd', 'kube-apiserver', 'kubectl', 'helm'];
const CACHE = path.resolve('.cache/kubernetes');
const PACKAGES = ['kubernetes-server=1.34.3', 'kubernetes-client=1.34.3', 'etcd', 'kubernetes-helm=3'];

export const HOW_TO_GET =
  'The end-to-end tests need etcd, kube-apiserver, kubectl and helm. Put them in KUBEBUILDER_ASSETS or on PATH, or install micromamba, mamba or conda to have them fetched from conda-forge.';

const searchPath = () => (process.env.PATH ?? '').split(path.delimiter);
const locate = (name, folders) =>
  folders
    .filter(Boolean)
    .map((folder) => path.resolve(folder, name))
    .find((file) => fs.existsSync(file));

function findAll(folders) {
  const found = NAMES.map((name) => [name, locate(name, folders)]);
  return found.every(([, file]) => file) ? Object.fromEntries(found) : undefined;
}

/** The path of each binary, after installing them if need be; undefined if they cannot be had. */
export function findBinaries() {
  const cached = () => findAll([path.join(CACHE, 'bin')]);
  const found = findAll([process.env.KUBEBUILDER_ASSETS, ...searchPath()]) ?? cached();
  const installer = ['micromamba', 'mamba', 'conda'].map((name) => locate(name, searchPath())).find(Boolean);
  if (found || !installer) return found;
  console.error(`Installing ${PACKAGES.join(', ')} from conda-forge into ${CACHE}`);
  fs.rmSync(CACHE, { recursive: true, force: true });
  spawnSync(
    installer,
    ['create', '--yes', '--quiet', '--prefix', CACHE, '--override-channels', '--channel', 'conda-forge', ...PACKAGES],
    { stdio: ['ignore', 2, 2] },
  );
  return cached();
}
