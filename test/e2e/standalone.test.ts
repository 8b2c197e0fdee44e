import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import yaml from 'js-yaml';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { version } from '../../package.json';
import { conditionLost } from '../fixtures/faults';
import { saved, scratchFolder, start } from '../support/cli';
import { binaries, useCluster } from '../support/e2e';

const platformsIn = (folder) => yaml.load(fs.readFileSync(path.join(folder, 'cso.yaml'), 'utf8')).spec.platforms;

// Some distributions link Node to a shared libnode, and no standalone executable can be made from that.
describe.skipIf(!binaries || process.config.variables.node_shared)('the standalone executable', () => {
  const { cso, kubectl, given } = useCluster();
  let root, release, store, archive, withoutNode;

  // Installs it as krew does: unpacked into a store, and linked into a folder on PATH.
  beforeAll(() => {
    root = fs.mkdtempSync(path.join(os.tmpdir(), 'cso-standalone-'));
    [release, store] = [path.join(root, 'release'), path.join(root, 'store')];
    fs.mkdirSync(store);
    execFileSync(process.execPath, ['scripts/release.mjs', 'owner/repository', release], { stdio: 'pipe' });
    const [{ uri, bin }] = platformsIn(release);
    archive = path.join(release, path.basename(uri));
    execFileSync('tar', ['-xzf', archive, '-C', store]);
    fs.symlinkSync(path.join(store, bin), path.join(root, 'kubectl-cso'));
    fs.symlinkSync('kubectl-cso', path.join(root, 'kubectl_complete-cso'));
    withoutNode = { cwd: root, env: { PATH: root } };
  });
  afterAll(() => fs.rmSync(root, { recursive: true, force: true }));

  test('diagnoses a live cluster through kubectl, with no node on PATH', async () => {
    await given(conditionLost);
    const run = await cso('doctor -A -o json', withoutNode);
    expect([run.code, run.stderr]).toEqual([1, '']);
    expect(run.json().clusters).toMatchObject([{ name: 'web', rootCause: 'addon-applied-condition-lost' }]);
  });

  test('completes the names of clusters', async () => {
    await given();
    expect((await kubectl(['__complete', 'cso', 'doctor', 'w'], withoutNode)).stdout).toMatch(/^web\b/);
  });

  test("passes the workflow's smoke test", async () => {
    const run = await start(process.execPath, ['scripts/smoke.mjs', path.join(store, 'kubectl-cso')]);
    expect(run.code, run.all).toBe(0);
  });

  test('is published with its checksum, licences and list of packages', () => {
    expect(createHash('sha256').update(fs.readFileSync(archive)).digest('hex')).toBe(platformsIn(release)[0].sha256);
    expect(fs.readdirSync(store)).toEqual(['LICENSE', 'THIRD-PARTY-LICENSES', 'kubectl-cso', 'packages.cdx.json']);
    const { components } = JSON.parse(fs.readFileSync(archive.replace('.tar.gz', '.cdx.json'), 'utf8'));
    const names = components.map(({ name }) => name);
    expect(names).toEqual(expect.arrayContaining(['node', '@kubernetes/client-node', 'js-yaml']));
    expect(names).not.toContain('vitest');
  });
});

test('the krew manifest has an entry for the archive of each platform', async () => {
  const folder = scratchFolder();
  for (const platform of ['darwin-arm64', 'windows-amd64']) {
    saved(platform, `kubectl-cso-v${version}-${platform}.tar.gz`, folder);
  }
  await start(process.execPath, ['scripts/release.mjs', 'owner/repository', folder, '--manifest-only']);
  expect(platformsIn(folder)).toMatchObject([
    { selector: { matchLabels: { os: 'darwin', arch: 'arm64' } }, bin: 'kubectl-cso' },
    { selector: { matchLabels: { os: 'windows', arch: 'amd64' } }, bin: 'kubectl-cso.exe' },
  ]);
});
