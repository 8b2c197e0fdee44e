import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { uniqueBy } from '../../src/util/collections';
import { DOCTOR_CASES } from '../findings/all';
import { conditionLost, emptyStack, restarting } from '../fixtures/faults';
import { LEAKY_MESSAGE, MARK, plantSecrets } from '../fixtures/hostile';
import { request } from '../fixtures/upgrade';
import { FLAVOURS, world } from '../fixtures/world';
import { plugin, scratchFolder } from '../support/cli';
import { describeLive, useCluster } from '../support/e2e';
import { alarms, doctor } from '../support/judge';
import { startProxy } from '../support/proxy';

const essence = ({ exitCode, clusters, findings, unchecked }) => ({
  exitCode,
  unchecked,
  clusters: clusters.map(({ state, rootCause, steps }) => ({ state, rootCause, steps })),
  findings: findings.map(({ code, reason, severity, object, causedBy }) => ({
    code,
    reason,
    severity,
    object,
    causedBy,
  })),
});

describeLive('live and from a bundle', () => {
  const { server, cso, given } = useCluster();

  async function expectSameFromBundle(args, options?) {
    const [live, bundle] = await Promise.all([
      cso(`doctor ${args} --no-logs -o json`, options),
      cso(`bundle ${args} --out -`, options),
    ]);
    expect(essence((await plugin('doctor -f - -o json', { input: bundle.stdout })).json())).toEqual(
      essence(live.json()),
    );
    return live.json();
  }

  // CRDs stay as they are here, since the server takes its time to follow a change of them.
  const crdsOf = (w) => JSON.stringify(w.all('CustomResourceDefinition'));
  const isServable = ({ needsOwnCrd, change }) => {
    const w = world('v1beta2', change);
    return !needsOwnCrd && !w.logs && !w.workloads && !w.clouds && crdsOf(w) === crdsOf(world('v1beta2'));
  };
  // One case of each code goes through a real server. test/unit/bundle.test.ts takes them all.
  const firing = DOCTOR_CASES.filter(({ fires, flavours = FLAVOURS }) => fires && flavours.includes('v1beta2'));
  const cases = uniqueBy(firing.filter(isServable), ({ code }) => code);

  test.each(cases.map((item) => [item.code, item.story, item]))('%s is found when %s', async (_, __, { change }) => {
    const w = await given(change, (w) => delete w.serverVersion);
    expect(alarms(await expectSameFromBundle('web'))).toEqual(alarms(doctor(w)));
  });

  test('a bundle knows which kinds were denied', async () => {
    await given(conditionLost);
    const proxy = await startProxy(server, ({ request, url, pass }) => {
      if (/deployments\?|clusteraddons/.test(url) && !url.includes('machinedeployments')) {
        request.headers['impersonate-user'] = 'tenant';
      }
      pass();
    });
    expect(await expectSameFromBundle('', proxy)).toMatchObject({ exitCode: 3, findings: [] });
  });

  test("another namespace's addon that crashes the operator is the root cause", async () => {
    await given(request, restarting('cso'), (w) => w.objects.push(...world('v1beta2', emptyStack).tenantIn('team-b')));
    expect(await expectSameFromBundle('web')).toMatchObject({
      clusters: [{ namespace: 'team-a', rootCause: 'addon-spec-invalid' }],
    });
  });

  test('a hosted control plane is read by its reference, and said to be unverified', async () => {
    await given((w) => {
      const { name } = w.controlPlane.metadata;
      w.remove(...w.machinesOf(w.controlPlane), w.controlPlane);
      w.cluster.spec.controlPlaneRef.kind = 'KamajiControlPlane';
      w.add({
        apiVersion: 'controlplane.cluster.x-k8s.io/v1alpha1',
        kind: 'KamajiControlPlane',
        metadata: { name, namespace: 'team-a' },
        spec: { version: 'v1.31.2' },
        status: { version: 'v1.31.2' },
      });
    });
    expect(await expectSameFromBundle('-A')).toMatchObject({
      clusters: [{ complete: true }],
      unchecked: [{ reason: 'unverified' }],
    });
  });

  test('no planted secret and no address is in a bundle or its logs, which are cut to the cluster', async () => {
    await given(plantSecrets);
    const line = (rest) => `E0301 10:00:00.000000 1 c.go:1] ${rest}`;
    const log = [
      line(`"Reconciler error" err=${JSON.stringify(LEAKY_MESSAGE)} Cluster="team-a/web"`),
      line(`"Patching" Cluster="team-a/web" diff="${MARK}"`),
      line('"Other" Cluster="team-b/web"'),
      line('"Other" Cluster="team-a/web2"'),
    ];
    const proxy = await startProxy(server, ({ url, response, pass }) =>
      url.includes('/log?') ? response.end(log.join('\n')) : pass(),
    );
    const { stdout, stderr, json } = await cso('bundle web --logs --out -', proxy);
    expect(stdout).not.toMatch(new RegExp(`${MARK}|172\\.16|fd00:`));
    expect(json().logs[0].lines).toEqual([
      expect.stringContaining('dial 198.18.0.1:443'),
      expect.stringContaining('"message":"Patching","Cluster":"team-a/web"}'),
    ]);
    expect(stderr).toContain('Left out:');
  });

  test('a file is private, and is not overwritten without --force', async () => {
    await given();
    const cwd = scratchFolder();
    await cso('bundle web', { cwd });
    const file = path.join(cwd, fs.readdirSync(cwd)[0]);
    expect(fs.statSync(file).mode & 0o777).toBe(0o600);
    fs.writeFileSync(file, 'mine');
    expect([(await cso(`bundle --out ${file}`)).code, fs.readFileSync(file, 'utf8')]).toEqual([2, 'mine']);
    expect([
      (await cso(`bundle --out ${file} --force`)).code,
      JSON.parse(fs.readFileSync(file, 'utf8')).formatVersion,
    ]).toEqual([0, 3]);
  });
});
