import fs from 'node:fs';
import path from 'node:path';
import zlib from 'node:zlib';
import yaml from 'js-yaml';
import { describe, expect, test } from 'vitest';
import { readFiles } from '../../src/collect/files/read';
import { conditionLost } from '../fixtures/faults';
import { V1, world } from '../fixtures/world';
import { plugin, saved, scratchFolder } from '../support/cli';

const w = JSON.parse(JSON.stringify(world('v1beta1', conditionLost)));
const pick = (kind) => w.objects.filter((object) => object.kind === kind);
const items = ['Cluster', 'ClusterAddon', 'Machine', 'ClusterStack'].flatMap(pick);
const [cluster, addon] = items;

const dump = (value) => yaml.dump(value, { skipInvalid: true, sortKeys: true, noArrayIndent: true, lineWidth: -1 });
const listOf = (objects) => ({ apiVersion: 'v1', kind: 'List', metadata: { resourceVersion: '' }, items: objects });
const pretty = (value) => JSON.stringify(value, null, 2);
const CLEAN = dump(listOf(items));
const utf16 = (text) => Buffer.from(text, 'utf16le');

async function read(...paths) {
  const { contents } = (await readFiles(paths)).snapshot;
  return {
    ...contents,
    objects: contents.objects.toSorted((a, b) => (a.kind + a.metadata.name).localeCompare(b.kind + b.metadata.name)),
    coverage: contents.coverage.map(({ kind }) => kind).sort(),
  };
}

describe('reads like the clean file', () => {
  const older = { ...addon, metadata: { ...addon.metadata, generation: 1 }, spec: { clusterStack: V1 } };
  const withoutType = (object) => ({ ...object, apiVersion: undefined, kind: undefined });
  test.each([
    ['several documents', `---\n${items.map(dump).join('--- # next\n')}...\n---\n`],
    ['objects appended without separators', items.map(dump).join('')],
    ['lists appended without separators', items.map((item) => dump(listOf([item]))).join('')],
    ['JSON', pretty(listOf(items))],
    ['a JSON array', pretty(items)],
    ['concatenated JSON', items.map(pretty).join('')],
    ['JSON lines', items.map((item) => JSON.stringify(item)).join('\n')],
    [
      'typed lists',
      items
        .map((item) => pretty({ apiVersion: item.apiVersion, kind: `${item.kind}List`, items: [withoutType(item)] }))
        .join('\n'),
    ],
    ['a BOM on each part', items.map((item) => `\uFEFF${dump(item)}`).join('')],
    ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['UTF-16 from PowerShell', utf16(`\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`)],
    ['big-endian UTF-16', utf16(`\uFEFF${CLEAN}`).swap16()],
    [
      'a terminal paste',
      `${items.map((item, index) => `${['$', 'ops@jump:~/x$', '[root@jump ~]#', 'PS C:\\Users\\ops>', '❯', '(venv) ➜  ~'][index]} kubectl get x -o yaml\n${dump(item)}`).join('')}ops@jump:~$ `,
    ],
    [
      'a terminal paste of JSON, with a warning',
      `$ k get all -o json\nWarning: v1beta1 is deprecated\n${pretty(listOf(items))}\n$ `,
    ],
    ['colours', CLEAN.replace(/^(\s*)(\w+):/gm, '$1\u001b[33m$2\u001b[0m:')],
    [
      'Markdown',
      `It hangs: see below.\n\n${items.map((item) => `<details>\n\n\`\`\`yaml\n${dump(item)}\`\`\`\n</details>\n`).join('And this:\n')}Thanks!`,
    ],
    ['a fence inside a Markdown list', `1. Look:\n\n${`\`\`\`\n${CLEAN}\`\`\``.replace(/^/gm, '   ')}`],
    ['an email that quotes it', `On Monday, Ann wrote:\n\n${CLEAN.replace(/^/gm, '> ')}\n\nAny idea?\n`],
    ['sentences after it, and a signature', `Hi,\n\n${CLEAN}\nAny idea?\n\n-- \nAnn\n`],
    ['headings between the outputs', items.map((item) => `==> ${item.kind} <==\n${dump(item)}`).join('\n')],
    ['a traced script', `${items.map((item) => `+ kubectl get x -o yaml\n${dump(item)}`).join('')}logout\n`],
    ['Jira', items.map((item) => `{code:yaml}\n${dump(item)}{code}\n`).join('and\n')],
    ['a quoted fence', `\`\`\`yaml\n${CLEAN}\`\`\``.replace(/^/gm, '> > ')],
    ['a log in a fence of its own', `\`\`\`\n${CLEAN}\`\`\`\nThe log:\n\`\`\`\n12:00 failed: x: [y\n\`\`\`\n`],
    ['no-break spaces as indentation only', CLEAN.replace(/^ +/gm, (indent) => '\u00a0'.repeat(indent.length))],
    ['no-break spaces', CLEAN.replaceAll(' ', '\u00a0')],
    ['unquoted times', CLEAN.replace(/'(\d{4}-[^']+Z)'/g, '$1')],
    ['an older copy before and after', [older, ...items, older].map(dump).join('')],
    [
      'kinds of other projects',
      dump(
        listOf([
          ...items,
          { ...cluster, apiVersion: 'postgresql.cnpg.io/v1', spec: { instances: 3 } },
          { apiVersion: 'v1', kind: 'Secret', metadata: { name: 'x' } },
        ]),
      ),
    ],
  ])('%s', async (_, content) => {
    expect(await read(saved(content))).toEqual(await read(saved(CLEAN)));
  });

  test('a folder, as clusterctl move writes it', async () => {
    const folder = scratchFolder();
    for (const item of items) saved(JSON.stringify(item), `${item.kind}_team-a_${item.metadata.name}.yaml`, folder);
    saved('', '.gitkeep', folder);
    saved('ref: refs/heads/main', '.git/HEAD', folder);
    expect(await read(folder)).toEqual(await read(saved(CLEAN)));
  });

  test('valid YAML stays as it is, even if its strings look like a paste', async () => {
    const note = 'Name:         web\nNamespace:    team-a\n```\n$ kubectl get x\n> a\u00a0b\n';
    const annotated = { ...cluster, metadata: { annotations: { note }, name: 'web', namespace: 'team-a' } };
    const { objects } = await read(saved(dump(annotated)));
    expect(objects[0].metadata.annotations).toEqual({ note });
  });

  test('an unquoted 1.30, an unquoted True and quoted numbers', async () => {
    const text = dump(listOf(w.objects))
      .replaceAll('1-31', '1-30')
      .replace("kubernetesVersion: '1.31'", 'kubernetesVersion: 1.30')
      .replaceAll("'True'", 'True')
      .replace(/(eneration: )(\d+)/g, "$1'$2'");
    expect((await plugin('stacks -f - -o json', { input: text })).json()).toMatchObject({
      findings: [],
      stacks: [{ latest: 'openstack-scs-1-30-v2' }],
    });
    expect((await plugin('doctor -f - -o json', { input: text })).json().clusters[0]).toMatchObject({
      state: 'stuck',
      left: expect.not.arrayContaining([expect.stringContaining('not looked')]),
    });
  });
});

test.each([
  ['a request that was refused', '$ kubectl get clusters -n b\nError from server (Forbidden): no\n', /got an error/],
  ['a Cluster whose group was renamed', dump({ ...cluster, apiVersion: 'cluster.example.com/v1beta1' }), /API group/],
  [
    'JSON that is escaped for HTML',
    `\`\`\`\n<pre>${pretty(cluster).replaceAll('"', '&quot;')}</pre>`,
    /not valid|not a Kubernetes/,
  ],
])('%s is never dropped silently', async (_, rest, why) => {
  const said = await read(saved(CLEAN + rest)).then(
    ({ skipped }) => skipped.map((entry) => entry.why).join(),
    (error) => error.message,
  );
  expect(said).toMatch(why);
});

const aliasBomb = `kind: List\na0: &a0 [x, x]\n${Array.from({ length: 40 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join('\n')}`;

test.each([
  [
    'broken YAML',
    `${dump(addon)}---\nkind: Cluster\nmetadata:\n  name: a\n password: hunter2\n`,
    new RegExp(`in:${dump(addon).split('\n').length + 4}: not valid YAML`),
  ],
  ['broken JSON', '{\n"kind": "List",\n"items": [}\n', /in:3: not valid JSON/],
  ['prose', 'hello', /in:1: it is not a Kubernetes object/],
  ['nothing', '\n', /is empty/],
  [
    'a table',
    'NAME   CLUSTERCLASS   PHASE\nweb    x              Provisioned\n',
    /a table[^]*for kind in clusters.*kubectl get .* -o yaml/,
  ],
  [
    'describe output',
    'Name:         web\nNamespace:    team-a\nAPI Version:  cluster.x-k8s.io/v1beta1\n',
    /kubectl describe[^]*kubectl get .* -o yaml/,
  ],
  ['a list that was cut off', CLEAN.slice(0, CLEAN.indexOf('\n- apiVersion', 2000)), /cut off/],
  ['one page of a list', pretty({ ...listOf(items), metadata: { continue: 'x' } }), /one page/],
  ['half an object', dump({ ...cluster, apiVersion: undefined }), /Cluster has no apiVersion/],
  ['a key given twice', `${dump(cluster)}status: {}\n`, /duplicated mapping key/],
  [
    'two copies of no known order',
    [cluster, { ...cluster, spec: {} }].map(dump).join(''),
    /two different copies of Cluster team-a\/web/,
  ],
  ['UTF-16 without a BOM', utf16(CLEAN), /byte order mark/],
  [
    'an apiVersion in typographic quotes',
    dump(cluster).replace(/apiVersion: (.*)/, 'apiVersion: “$1”'),
    /in:1: .*apiVersion is not valid/,
  ],
  [
    'a line that an email has wrapped',
    dump(cluster).replace(' is blocking', '\nis blocking'),
    /in:\d+: not valid YAML[^]*as kubectl wrote it/,
  ],
  [
    'a Cluster of the same name from another management cluster',
    [cluster, { ...cluster, metadata: { ...cluster.metadata, uid: 'other', generation: 99 } }].map(dump).join(''),
    /two Clusters named team-a\/web, with different uids/,
  ],
  ['a kind in capitals', dump({ ...cluster, kind: 'CLUSTER' }), /in:1: .*kind is not valid/],
  ['a generation that is no number', dump(cluster).replace(/generation: \d+/, 'generation: n/a'), /not a number/],
  ['an archive', zlib.gzipSync(CLEAN), /compressed/],
  ['an alias bomb', aliasBomb, /aliases expand/],
  ['an alias that holds itself', 'kind: List\nitems: &a [*a]', /nested more than 100/],
  ['deep YAML', `a: ${'['.repeat(5000)}`, /nested more than 100/],
  ['deep JSON', '['.repeat(50_000) + ']'.repeat(50_000), /nested more than 100/],
  [
    'a bundle of a later format',
    pretty({ kind: 'KubectlCsoBundle', formatVersion: 99 }),
    /format 99[^]*Update the plugin/,
  ],
])('%s gets one clear error', async (_, content, message) => {
  const { code, stdout, stderr } = await plugin(['doctor', '-f', saved(content, 'in')]);
  expect([code, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/\n +at |hunter2/);
});

test('a file that is missing or too large is refused by name', async () => {
  const file = path.join(scratchFolder(), 'objects.yaml');
  expect(await plugin(['doctor', '-f', file])).toMatchObject({
    code: 2,
    stderr: `error: cannot read ${file}: no such file or directory\n`,
  });
  fs.truncateSync(saved('', 'objects.yaml', path.dirname(file)), 501 * 1024 * 1024);
  expect(await plugin(['doctor', '-f', file])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('limit of 500 MiB'),
  });
});

test('two pasted objects are enough, even if the block is the newest thing in them', async () => {
  const report = (await plugin('doctor -f - -o json', { input: dump(cluster) + dump(addon) })).json();
  expect(report).toMatchObject({
    exitCode: 1,
    clock: 'newest-timestamp',
    clusters: [{ rootCause: 'addon-applied-condition-lost' }],
  });
  expect(report.unchecked).toContainEqual(expect.objectContaining({ resource: 'machines', reason: 'not-in-files' }));
});

test.each([
  ['a Cluster alone', [cluster], 3, 'not in the files: clusteraddons'],
  ['a Cluster without status', [{ ...cluster, status: undefined }], 3, 'Cluster web has no status'],
  ['an addon alone', [addon], 3, 'clusters'],
  ['stacks alone', [...pick('ClusterStack'), ...pick('ClusterStackRelease')], 0, 'As of'],
])('%s', async (_, objects, code, words) => {
  const run = await plugin('doctor -f -', { input: pretty(objects), env: { COLUMNS: '500' } });
  expect([run.code, run.stdout]).toEqual([code, expect.stringContaining(words)]);
});
