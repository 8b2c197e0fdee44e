import fs from 'node:fs';
import yaml from 'js-yaml';
import { beforeAll, expect, test } from 'vitest';
import { conditionLost, overQuota, STALE_NAME } from '../fixtures/faults';
import { capoLeftover } from '../fixtures/platform';
import { workersRolling } from '../fixtures/upgrade';
import { V1 } from '../fixtures/world';
import { until } from '../support/api-server';
import { flat } from '../support/cli';
import { describeLive, useCluster } from '../support/e2e';
import { alarms } from '../support/judge';
import { Operator } from '../support/operator';
import { startWebhookServer } from '../support/webhook-server';

const RBAC = 'rbac.authorization.k8s.io';
// The role for `providers` may list every kind, so no kind could be taken away beside it.
const READ_RULES = yaml
  .loadAll(fs.readFileSync('docs/examples/rbac-read.yaml', 'utf8'))
  .filter(({ metadata }) => metadata.name !== 'kubectl-cso-read-field-managers')
  .flatMap(({ rules }) => rules);

describeLive('with limited rights', () => {
  const cluster = useCluster('v1beta2', { admission: true });
  const { server, kubectl, journal } = cluster;
  const withoutWebhooks = (w) => w.remove(...w.objects.filter(({ kind }) => kind.endsWith('WebhookConfiguration')));
  const given = (...changes) => cluster.given(withoutWebhooks, ...changes);
  let users = 0;

  beforeAll(() => {
    const documents = ['rbac-read', 'rbac-repair'].flatMap((name) =>
      yaml.loadAll(fs.readFileSync(`docs/examples/${name}.yaml`, 'utf8')),
    );
    return Promise.all(
      documents.map((role) => server.request('POST', `/apis/${RBAC}/v1/clusterroles?fieldValidation=Strict`, role)),
    );
  });

  /** The plugin as a new user who has these ClusterRoles, in one namespace or everywhere. */
  async function userWith(roles, namespace?) {
    const name = `user-${++users}`;
    for (const role of roles) {
      const binding = {
        metadata: { generateName: name },
        roleRef: { apiGroup: RBAC, kind: 'ClusterRole', name: role },
        subjects: [{ kind: 'User', name }],
      };
      await server.request(
        'POST',
        `/apis/${RBAC}/v1/${namespace ? `namespaces/${namespace}/rolebindings` : 'clusterrolebindings'}`,
        binding,
      );
    }
    // Bindings take effect in order, so the last one stands for all.
    const last = (await server.request('GET', `/apis/${RBAC}/v1/clusterroles/${roles.at(-1)}`)).body.rules[0];
    const resourceAttributes = {
      namespace,
      group: last.apiGroups[0],
      resource: last.resources[0],
      verb: last.verbs[0],
      name: last.resourceNames?.[0],
    };
    await until(
      async () =>
        (
          await server.request('POST', '/apis/authorization.k8s.io/v1/subjectaccessreviews', {
            spec: { user: name, resourceAttributes },
          })
        ).body.status.allowed,
    );
    return (args) => cluster.cso(`${args} --as ${name}`);
  }

  test('the reading roles leave nothing unchecked', async () => {
    await given(overQuota);
    const cso = await userWith(['kubectl-cso-read-clusters', 'kubectl-cso-read-platform']);
    for (const args of ['doctor -A', 'doctor web', 'upgrade-check web --wait']) {
      expect((await cso(`${args} -o json`)).json(), args).toMatchObject({
        unchecked: [],
        clusters: [{ rootCause: 'machine-not-provisioned' }],
      });
    }
  });

  test('a tenant gets the whole diagnosis of their namespace, and the permissions that the rest needs', async () => {
    await given(conditionLost);
    const cso = await userWith(['kubectl-cso-read-clusters'], 'team-a');
    const { code, stdout } = await cso('doctor');
    expect([code, flat(stdout)]).toEqual([
      1,
      expect.stringMatching(/addon-applied-condition-lost.*Unchecked: no permission to list .*deployments\.apps/),
    ]);
    expect((await cso('doctor -A')).code).toBe(3);
    expect(await cso('retrigger-addon web --yes')).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('forbidden'),
    });

    await given();
    expect([(await cso('doctor')).code, (await cso('doctor --strict')).code]).toEqual([0, 3]);
    const preflight = (await cso('upgrade-check web --to latest -o json')).json();
    expect(preflight.exitCode).toBe(0);
    expect(preflight.unchecked).toContainEqual(
      expect.objectContaining({ codes: ['upgrade-refused'], permission: 'patch clusters.cluster.x-k8s.io' }),
    );
  });

  test.each([
    ['through the spec', () => {}],
    ['through the status', (w) => w.remove(w.find('ClusterStackRelease', V1))],
  ])('a tenant with the repairing role can repair %s', async (_, change) => {
    new Operator(server, await given(conditionLost, change));
    const cso = await userWith(['kubectl-cso-read-clusters', 'kubectl-cso-repair-clusters'], 'team-a');
    expect((await cso('fix web --yes -o json')).json()).toMatchObject({
      exitCode: 0,
      steps: [{ outcome: 'verified' }],
    });
    expect(
      server
        .audit('kubectl-cso/', 'ResponseComplete')
        .filter(({ verb, responseStatus }) => verb !== 'list' && responseStatus.code === 403),
    ).toEqual([]);
  });

  test('the repairing roles are enough to remove a stale webhook and bring it back', async () => {
    const config = capoLeftover(await startWebhookServer());
    const w = await given((w) => w.add(config));
    await until(async () =>
      (
        await server.patch(w.find('OpenStackCluster'), { metadata: { labels: { a: 'b' } } }, '?dryRun=All')
      ).body.message?.includes(STALE_NAME),
    );
    const cso = await userWith(
      ['read-clusters', 'read-platform', 'repair-clusters', 'repair-webhooks'].map((name) => `kubectl-cso-${name}`),
    );
    expect([(await cso('fix --yes')).code, await server.get(config)]).toEqual([0, undefined]);
    expect((await cso(`undo ${journal()[0].id} --yes`)).code).toBe(0);
  });

  test.each(READ_RULES.flatMap(({ resources }) => resources).filter((name) => name !== 'pods/log'))(
    'without %s, nothing is made up and an unfinished upgrade is not 0',
    async (denied) => {
      const rules = READ_RULES.map((rule) => ({
        ...rule,
        resources: rule.resources.filter((name) => name !== denied),
      })).filter(({ resources }) => resources.length);
      await server.request('POST', `/apis/${RBAC}/v1/clusterroles`, { metadata: { name: `without-${denied}` }, rules });
      const cso = await userWith([`without-${denied}`]);
      await given((w) => workersRolling(w, 1));
      const [diagnosis, check] = await Promise.all([cso('doctor -o json'), cso('upgrade-check web')]);
      const isEssential = [
        'clusters',
        'clusteraddons',
        'kubeadmcontrolplanes',
        'machinedeployments',
        'machines',
      ].includes(denied);
      expect([alarms(diagnosis.json()), diagnosis.code, check.code]).toEqual([
        [],
        isEssential ? 3 : 0,
        isEssential ? 3 : 4,
      ]);
      expect(diagnosis.json().unchecked.filter(({ resource }) => resource !== denied)).toEqual([]);
    },
  );

  test('the API server accepts the monitoring manifests', async () => {
    await kubectl('create namespace monitoring');
    const { code, stderr } = await kubectl('apply --dry-run=server -f docs/examples/monitoring.yaml');
    expect(code, stderr).toBe(0);
  });
});
