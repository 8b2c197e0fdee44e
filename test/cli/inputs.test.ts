// Messy and unusual input, made from states of real controllers.
import fs from 'node:fs';
import path from 'node:path';
import zlib from 'node:zlib';
import yaml from 'js-yaml';
import { describe, expect, test } from 'vitest';
import { saveCommand } from '../../src/inventory/how-to-save';
import { ALL_KINDS } from '../../src/inventory/kinds';
import { flat, plugin, saved, scratchFolder, words } from '../support/cli';

const AT = '2026-12-25T10:00:00Z';
const fixture = (name) => path.resolve(`test/fixtures/data/inputs/${name}.yaml`);
const contentOf = (name) => fs.readFileSync(fixture(name), 'utf8');
const [HEALTHY, STUCK] = ['healthy', 'stuck'].map(contentOf);
const BOTH = { 'team-a': 'settled', 'team-b': 'stuck' };

const run = (command, ...files) => plugin([...words(command), ...files.flatMap((file) => ['-f', file]), '--at', AT]);
const statesIn = ({ json }) => Object.fromEntries(json().clusters.map(({ namespace, state }) => [namespace, state]));
const indented = (text, prefix = '    ') => text.replace(/^(?=.)/gm, prefix);

function only(text, ...kinds) {
  const list = yaml.load(text, { schema: yaml.CORE_SCHEMA });
  return JSON.stringify({ ...list, items: list.items.filter(({ kind }) => kinds.includes(kind)) });
}

function folderWith(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) saved(content, name, folder);
  return folder;
}

describe('beside a healthy cluster', () => {
  test.each([
    ['team-b/objects.yaml', STUCK, 'team-b/: it is a folder; add -R'],
    ['b.yaml.gz', zlib.gzipSync(STUCK), 'b.yaml.gz: it is compressed'],
    ['b.txt', STUCK, 'b.txt: its name does not end in'],
    ['Chart.yaml', 'apiVersion: v2\nname: x\nversion: 1.0.0\n', 'Chart.yaml: it holds no Kubernetes object'],
    ['values.yaml', 'spec: {{ x }}: y\n', 'values.yaml: it holds no Kubernetes object'],
  ])('%s is named as not read, and --strict exits with 3', async (name, content, notice) => {
    const folder = folderWith({ 'a.yaml': HEALTHY, [name]: content });
    const { code, stdout } = await run('doctor', folder);
    expect([code, flat(stdout)]).toEqual([0, expect.stringContaining(notice)]);
    expect((await run('doctor --strict', folder)).code).toBe(3);
  });

  test.each(['json', 'markdown', 'junit', 'github'])('-o %s names what was not read', async (format) => {
    const folder = folderWith({ 'a.yaml': HEALTHY, 'notes.txt': STUCK });
    expect((await run(`doctor -o ${format}`, folder)).stdout).toContain('notes.txt');
  });

  test('-R finds a stuck cluster in a subfolder, and follows a loop of links only once', async () => {
    const folder = folderWith({ 'a.yaml': HEALTHY, 'team-b/objects.yaml': STUCK });
    fs.symlinkSync(folder, path.join(folder, 'team-b/loop'));
    expect(statesIn(await run('doctor -R -o json', folder))).toEqual(BOTH);
  });

  test('a file that another -f names is read, and not reported as skipped', async () => {
    const folder = folderWith({ 'a.yaml': HEALTHY, 'b.txt': STUCK });
    const { stdout } = await run('doctor', folder, path.join(folder, 'b.txt'));
    expect(stdout).toContain('team-b/web');
    expect(stdout).not.toContain('b.txt');
  });

  test('a damaged object in a folder is an error', async () => {
    const folder = folderWith({ 'a.yaml': HEALTHY, 'b.yaml': STUCK.replace('kind: List', '') });
    expect(await run('doctor', folder)).toMatchObject({ code: 2, stderr: expect.stringContaining('b.yaml:1') });
  });

  test.each([
    ['indented after a fence', `\`\`\`\n${HEALTHY}\`\`\`\nand the other one:\n\n${indented(STUCK)}`],
    ['bare before a fence', `${STUCK}\n\`\`\`yaml\n${HEALTHY}\`\`\`\n`],
    ['quoted in an email', `${HEALTHY}\n${indented(STUCK, '> ')}`],
    ['quoted without a blank line', `${HEALTHY}${indented(STUCK, '> ')}`],
  ])('a stuck cluster is found when it is %s', async (_, content) => {
    expect(statesIn(await run('doctor -o json', saved(content, 'issue.md')))).toEqual(BOTH);
  });

  test.each([
    ['under a key of its own', `${HEALTHY}---\nother:\n${indented(STUCK)}`],
    ['under a sentence', `${HEALTHY}and the other one:\n${indented(STUCK)}`],
    ['inside a string', `${HEALTHY}--- |\n${indented(STUCK)}`],
    ['described', `${HEALTHY}$ kubectl describe cluster\nName:         web\nNamespace:    team-b\n`],
  ])('a cluster that is %s is named as not read', async (_, content) => {
    expect(flat((await run('doctor', saved(content, 'paste'))).stdout)).toMatch(/Not read: \S+ ?paste:\d+/);
  });
});

test.each([
  [
    'typographic quotes',
    STUCK.replace(/status: '(\w+)'/g, 'status: ‘$1’'),
    /in:1, item 1: status.conditions\[Available\] of Cluster web has the status "‘True’"/,
  ],
  ['a Helm template', '{{- if .Values.x }}\napiVersion: v1\nkind: ConfigMap\n{{- end }}\n', /in:1: not valid YAML/],
])('a file with %s is refused', async (_, content, message) => {
  expect(await run('doctor', saved(content, 'in'))).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
});

describe('a bundle', () => {
  async function bundleOf(command, content) {
    const file = path.join(scratchFolder(), 'bundle.json');
    await plugin([...words(command), '-f', saved(content), '--out', file]);
    return file;
  }

  test.each([
    ['another namespace', 'bundle -n team-a', STUCK],
    ['its own namespace', 'bundle team-a/web', STUCK.replaceAll('team-b', 'team-a').replaceAll('web', 'db')],
  ])('does not vouch for a cluster that a file adds in %s', async (_, command, other) => {
    const report = (
      await run('doctor -o json', await bundleOf(command, HEALTHY), saved(only(other, 'Cluster')))
    ).json();
    expect(report.exitCode).toBe(3);
    expect(report.findings.map(({ code }) => code)).not.toContain('addon-missing');
    expect(report.unchecked).toContainEqual(expect.objectContaining({ resource: 'clusteraddons' }));
  });

  test('and a file each keep their verdict when they are read together', async () => {
    expect(statesIn(await run('doctor -o json', await bundleOf('bundle -n team-a', HEALTHY), saved(STUCK)))).toEqual(
      BOTH,
    );
  });

  test('of one namespace can be read with -A', async () => {
    expect((await run('doctor -A', await bundleOf('bundle -n team-a', HEALTHY))).code).toBe(0);
  });

  test('made from files keeps their verdict and clock', async () => {
    const content = only(STUCK, 'Cluster', 'ClusterAddon');
    const verdictOf = async (file) => {
      const { exitCode, clock, clusters, unchecked } = (await plugin(['doctor', '-f', file, '-o', 'json'])).json();
      return { exitCode, clock, clusters, unchecked };
    };
    const expected = await verdictOf(saved(content));
    expect(expected).toMatchObject({ exitCode: 1, clock: 'newest-timestamp' });
    expect(await verdictOf(await bundleOf('bundle', content))).toEqual(expected);
  });
});

describe('unusual objects', () => {
  test('a timestamp in the future does not make a fault young, and is noted', async () => {
    const { code, stdout } = await run('doctor', fixture('future-timestamp'));
    expect([code, stdout]).toEqual([1, expect.stringContaining('stuck')]);
    expect(flat(stdout)).toContain('Cluster web has a timestamp ahead of the clock (2036-01-01T00:00:00Z)');
    expect((await run('doctor', fixture('stuck'))).stdout).not.toContain('ahead of the clock');
  });

  test("of two addons, the operator's own is judged, and the other is named", async () => {
    const { json, stdout } = await run('doctor -o json', fixture('two-addons'));
    expect(json().findings).toContainEqual(
      expect.objectContaining({
        code: 'addon-behind-stack',
        object: expect.objectContaining({ name: 'cluster-addon-web' }),
      }),
    );
    expect(stdout).toContain('a-copy');
  });

  test('--expect-version compares the build suffix too', async () => {
    const expecting = (suffix) => run(`upgrade-check web --expect-version v1.31.6+${suffix}`, fixture('build-suffix'));
    expect((await expecting('rke2r1')).code).toBe(0);
    const { code, stdout } = await expecting('rke2r2');
    expect(code).not.toBe(0);
    expect(stdout).toContain('+rke2r1');
  });

  test("an upgrade is not complete while the workload cluster's API does not answer", async () => {
    const { json } = await run('upgrade-check web -o json', fixture('api-down'));
    expect(json()).toMatchObject({ clusters: [{ complete: false }], findings: [{ code: 'workload-unreachable' }] });
  });

  test('an unknown reason for a deletion is quoted, and no cause is invented', async () => {
    const [{ summary }] = (await run('doctor -o json', fixture('unknown-deletion-reason'))).json().findings;
    expect(summary).toContain('WaitingForFutureThing');
    expect(summary).not.toContain('server');
  });

  test('a topology that has been Unknown for a month is stalled, with its message', async () => {
    const args = ['doctor', '-o', 'json', '-f', fixture('topology-unknown'), '--at', '2027-01-25T10:00:00Z'];
    const { clusters, findings } = (await plugin(args)).json();
    expect(clusters[0]).toMatchObject({ state: 'stuck', rootCause: 'upgrade-stalled' });
    expect(JSON.stringify(findings)).toContain('Please check controller logs');
  });

  test('a long message is cut in text, and whole in JSON', async () => {
    const message = `failed ${'error creating x: '.repeat(1800)}end`;
    const file = saved(contentOf('long-message').replaceAll('LONG_MESSAGE', JSON.stringify(message)));
    expect((await run('doctor', file)).stdout.split('\n').length).toBeLessThan(60);
    expect((await run('doctor -o json', file)).stdout).toContain(message);
  });
});

test('the command for saving objects names every kind that is read in the management cluster', () => {
  const named = saveCommand('team-a')
    .split(/[ ;]/)
    .map((word) => word.split('.')[0]);
  const read = ALL_KINDS.filter(({ management }) => management).map(({ resource }) => resource);
  expect(named).toEqual(expect.arrayContaining(read));
  expect(named).not.toContain('secrets');
});
