// From a release source to rendered objects, with real helm and servers on loopback.
import fs from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { loadAddonRelease } from '../../src/collect/sources/charts/addon-release';
import { openCatalog } from '../../src/collect/sources/charts/catalog';
import { helm } from '../../src/collect/sources/charts/helm';
import { namedSource } from '../../src/collect/sources/charts/releases';
import { unpackStages } from '../../src/collect/sources/charts/unpack';
import { evaluateValues } from '../../src/collect/sources/charts/values';
import { parseStackName } from '../../src/model/stack/stack-name';
import { configMap } from '../fixtures/addon-objects';
import { NEW, OLD, V1, V2 } from '../fixtures/world';
import { base64, CA } from '../support/certificates';
import { saved, scratchFolder } from '../support/cli';
import { binaries, describeLive } from '../support/e2e';
import { archive, chart, multiStageRelease, ReleaseServer, singleStageRelease } from '../support/releases';

describeLive('releases', () => {
  const server = new ReleaseServer();
  const releases = {
    [V1]: singleStageRelease('v1', OLD, [configMap('a')]),
    [V2]: multiStageRelease('v2', NEW, { cni: [configMap('a')] }),
  };
  let home;
  beforeAll(() => server.start());
  afterAll(() => server.stop());
  afterEach(() => vi.unstubAllEnvs());
  beforeEach(() => {
    home = scratchFolder();
    server.serve(releases);
    const env = {
      XDG_CACHE_HOME: home,
      HELM_CONFIG_HOME: path.join(home, 'helm'),
      HELM_REGISTRY_CONFIG: '',
      DOCKER_CONFIG: home,
      SSL_CERT_FILE: saved(CA, 'ca.crt', home),
      GITHUB_API_URL: `https://${server.host}`,
      GH_TOKEN: '',
      GITHUB_TOKEN: '',
      PATH: [home, path.dirname(binaries.helm), process.env.PATH].join(path.delimiter),
    };
    for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  });

  const registry = () => `oci://${server.host}/kaas/stacks`;
  const load = (source, name = V1) => loadAddonRelease(namedSource(source), parseStackName(name));

  function folder() {
    for (const [name, files] of Object.entries(releases)) {
      for (const [file, content] of Object.entries(files)) saved(content, `releases/${name}/${file}`, home);
    }
    return path.join(home, 'releases');
  }

  test.each([
    ['a registry', registry],
    ['GitHub', () => 'github:acme/stacks'],
    ['a folder', folder],
  ])('%s is listed and read', async (_, source) => {
    expect(await namedSource(source()).list()).toEqual([V1, V2]);
    expect(await load(source())).toMatchObject({ multiStage: false, kubernetesVersion: OLD });
    expect(await load(source(), V2)).toMatchObject({ atUpgrade: [{ name: 'cni', action: 'apply' }] });
    await expect(load(source(), 'openstack-scs-1-31-v3')).rejects.toThrow('has no release openstack-scs-1-31-v3');
  });

  test('a fleet fetches a release once', async () => {
    const catalog = openCatalog(undefined, registry());
    await Promise.all([1, 2, 3].map(() => catalog(parseStackName(V1))));
    expect(server.requests.filter((request) => request.includes('/blobs/'))).toHaveLength(3);
  });

  test('a lost connection is tried again, but not for ever', async () => {
    server.resets = 2;
    await expect(load(registry())).resolves.toBeDefined();
    server.resets = 3;
    await expect(load(registry())).rejects.toThrow(/connection was reset.*--releases/);
  });

  test('a download that does not match its digest is refused, and a damaged cache is not used', async () => {
    server.corrupts = true;
    await expect(load(registry())).rejects.toThrow(`metadata.yaml of ${V1} does not match its digest`);
    server.corrupts = false;
    await load(registry());
    const assets = path.join(home, 'kubectl-cso/assets');
    for (const name of fs.readdirSync(assets)) fs.writeFileSync(path.join(assets, name), 'damaged');
    expect(await load(registry())).toMatchObject({ kubernetesVersion: OLD });
  });

  test.each([
    ['helm', () => saved({ auths: { [server.host]: { auth: base64('me:a:b') } } }, 'helm/registry/config.json', home)],
    [
      'docker',
      () => saved({ auths: { [`https://${server.host}/v2/`]: { auth: base64('me:a:b') } } }, 'config.json', home),
    ],
    [
      'a credential helper',
      () => {
        saved({ credsStore: 'test' }, 'config.json', home);
        fs.chmodSync(
          saved(`#!/bin/sh\necho '{"Username":"me","Secret":"a:b"}'`, 'docker-credential-test', home),
          0o755,
        );
      },
    ],
  ])('the login of %s is used', async (_, logIn) => {
    server.serve(releases, 'me:a:b');
    await expect(load(registry())).rejects.toThrow('helm registry login');
    logIn();
    await expect(load(registry())).resolves.toBeDefined();
  });

  test.each([
    'oci://me:PLANTED@host/repository',
    'oci://host',
    'github:acme',
    'https://me:PLANTED@host',
    'no/such/folder',
  ])('--releases %s is a usage error', (word) => {
    expect(() => namedSource(word)).toThrow(
      expect.objectContaining({ exitCode: 2, message: expect.not.stringContaining('PLANTED') }),
    );
  });

  test.each([
    ['is not a gzip archive', () => Buffer.from('<html>')],
    ['is not a tar archive', () => gzipSync(archive(chart('cni', [])))],
    [
      'not a plain file',
      () => archive(chart('cni', []), (at) => fs.symlinkSync('Chart.yaml', path.join(at, 'cni/link'))),
    ],
    ['unpacks to more than 256 MiB', () => Buffer.concat(Array(257).fill(gzipSync(Buffer.alloc(2 ** 20))))],
  ])('an archive is refused: %s', (words, make) => expect(unpackStages(make(), 'addon.tgz')).rejects.toThrow(words));

  test('a damaged copy of a single-stage chart is not blamed on the release', async () => {
    const source = folder();
    fs.truncateSync(path.join(source, V1, 'openstack-scs-1-31-cluster-addon-v1.tgz'), 100);
    await expect(load(source)).rejects.toThrow('cannot unpack openstack-scs-1-31-cluster-addon-v1.tgz');
  });

  test("helm's error does not quote the YAML that it cannot read", async () => {
    const cwd = await unpackStages(archive(chart('cni', ['stringData:\n  password: *PLANTED'])), 'addon.tgz');
    await expect(helm(['template', './cni'], { cwd })).rejects.toThrow('unknown anchor [masked] referenced');
  });

  test('helm fetches the subcharts that a release lacks, and a failure names the way round', async () => {
    const needing = (repository) => ({
      'cni/Chart.yaml': JSON.stringify({
        apiVersion: 'v2',
        name: 'cni',
        version: '1.0.0',
        dependencies: [{ name: 'base', version: '1.0.0', repository }],
      }),
    });
    const unpacked = await unpackStages(archive({ ...needing('file://../base'), ...chart('base', []) }), 'addon.tgz');
    expect(fs.readdirSync(path.join(unpacked, 'cni/charts'))).toEqual(['base-1.0.0.tgz']);
    await expect(unpackStages(archive(needing(`https://${server.host}/charts`)), 'addon.tgz')).rejects.toThrow(
      /cannot download the subcharts of stage cni.*--releases/,
    );
  });

  test("the values template gives what Go's own templates give", async () => {
    const Cluster = { spec: { port: 6443, big: 10_000_000, ratio: 0.5, list: [{ size: 2 }] } };
    const template = [
      '{{ define "port" }}{{ printf "%d" .Cluster.spec.port }}{{ end -}}',
      'a: {{ template "port" $ }} {{ .Cluster.spec.big }} {{ $.Cluster.spec.ratio }}',
      'b: {{ range $item := .Cluster.spec.list }}{{ eq $item.size 2 }}{{ end }}',
      'c: {{ .InfraCluster.status.network.id }} {{ .Cluster.status.phase | default "a.b .c.d }}" }}',
      'd: {{/* toYaml .x.y */}}{{ (index .Cluster.spec.list 0).size }} .x.y',
    ];
    expect((await evaluateValues(template.join('\n'), { Cluster })).split('\n')).toEqual([
      'a: 6443 10000000 0.5',
      'b: true',
      'c: <no value> a.b .c.d }}',
      'd: 2 .x.y',
    ]);
    expect(await evaluateValues('values: |\n  a: 1', {})).toBe('a: 1\n');
  });

  test.each([
    ['a: {{ toYaml .Cluster }}', 'calls toYaml, which the operator lacks'],
    ['a: {{ fail "no region" }}', /^the values template fails: no region$/],
    ['a: {{ if }}', /^the values template fails: missing value for if/],
    ['', 'yields no map'],
  ])('the values template %s fails', (template, words) => expect(evaluateValues(template, {})).rejects.toThrow(words));
});
