import { expect, test } from 'vitest';
import { conditionLost, overQuota } from '../fixtures/faults';
import { addMachine, upgraded, workersRolling } from '../fixtures/upgrade';
import { world } from '../fixtures/world';
import { freePorts, TOKEN_PREFIX, until } from '../support/api-server';
import { plugin, saved } from '../support/cli';
import { describeLive, useCluster } from '../support/e2e';
import { refuseWith, startProxy } from '../support/proxy';

describeLive('when the API server or the network fails', () => {
  const { server, cso, given, env } = useCluster();
  const isMachines = (url) => /\/machines\?/.test(url);

  /** A proxy at which the first `times` lists of Machines meet a fault. */
  const failing = (times, fault) =>
    startProxy(server, (exchange) => (isMachines(exchange.url) && times-- > 0 ? fault(exchange) : exchange.pass()));
  const tries = (proxy) => proxy.requests.filter(isMachines).length;

  /** A proxy that rewrites the JSON of some answers. */
  const rewriting = (matches, rewrite) =>
    startProxy(server, ({ request, response, url, pass }) => {
      if (!matches(url, request, response)) return pass();
      delete request.headers['accept-encoding'];
      pass(async (answer) =>
        response.end(JSON.stringify(rewrite(JSON.parse(Buffer.concat(await answer.toArray()).toString())))),
      );
    });

  const FAULTS = [
    ['429 with Retry-After', ({ response }) => refuseWith(response, 429, 'slow down', { 'retry-after': '0' }), 11],
    ['503', ({ response }) => refuseWith(response, 503, 'no leader'), 4],
    ["a gateway's HTML", ({ response }) => response.writeHead(502).end('<html>bad gateway</html>'), 4],
    [
      'a reset in mid-body',
      ({ response }) => response.writeHead(200).write('{"kind":"MachineList","items":[', () => response.destroy()),
      4,
    ],
    ['a body that just ends', ({ response }) => response.writeHead(200).end('{"kind":"MachineList","items":['), 4],
  ];

  test.each(FAULTS)('%s is retried, within bounds', async (_, fault, most) => {
    await given(upgraded);
    expect((await cso('upgrade-check web', await failing(2, fault))).code).toBe(0);
    const proxy = await failing(Infinity, fault);
    expect((await cso('upgrade-check web -o json', proxy)).json()).toMatchObject({
      exitCode: 3,
      unchecked: [{ resource: 'machines', reason: 'failed' }],
    });
    expect(tries(proxy)).toBe(most);
  });

  test('a server that never answers ends the run, even without --request-timeout', async () => {
    await given();
    expect(await cso('doctor --request-timeout 1s', await failing(1, () => {}))).toMatchObject({
      code: 3,
      stdout: expect.stringContaining('did not answer'),
    });
    expect(await cso('doctor', await startProxy(server, () => {}))).toMatchObject({
      code: 3,
      stderr: expect.stringContaining('did not answer within 15s'),
    });
  });

  test.each([1, Infinity])('a list is read whole, though %d continue tokens expire', async (expiries) => {
    await given(
      (w) => Array.from({ length: 520 }, () => addMachine(w, w.deployment, 'ready')),
      (w) => (w.deployment.spec.replicas = w.cluster.spec.topology.workers.machineDeployments[0].replicas = 522),
    );
    const proxy = await startProxy(server, ({ url, response, pass }) =>
      url.includes('continue=') && expiries-- > 0 ? refuseWith(response, 410, 'expired') : pass(),
    );
    expect((await cso('upgrade-check web -o json', proxy)).json().clusters[0]).toMatchObject({
      complete: true,
      steps: expect.arrayContaining([expect.objectContaining({ done: 522 })]),
    });
  });

  test.each([
    ['metrics.k8s.io', 0],
    ['controlplane.cluster.x-k8s.io', 3],
  ])('with %s broken in discovery, it exits with %i', async (name, code) => {
    await given();
    const stale = { metadata: { name }, versions: [{ version: 'v1beta2', freshness: 'Stale' }] };
    const proxy = await rewriting(
      (url) => url === '/apis',
      (body) => ({ ...body, items: [...body.items.filter(({ metadata }) => metadata.name !== name), stale] }),
    );
    expect((await cso('upgrade-check web', proxy)).code).toBe(code);
  });

  test('it works with the discovery of older servers', async () => {
    await given(conditionLost);
    const proxy = await startProxy(
      server,
      ({ request, pass }) => ((request.headers.accept = 'application/json'), pass()),
    );
    expect((await cso('doctor -o json', proxy)).json()).toMatchObject({
      unchecked: [],
      clusters: [{ state: 'stuck' }],
    });
  });

  test.each([
    [/^cluster\./, 'Cluster API is not installed'],
    [/^clusterstack\./, 'no Cluster Stack Operator'],
  ])('without the group %s it asks for the management cluster', async (group, message) => {
    const proxy = await rewriting(
      (url) => url === '/apis',
      (body) => ({ ...body, items: body.items.filter(({ metadata }) => !group.test(metadata.name)) }),
    );
    const run = await cso('doctor -o json', proxy);
    expect(run.stderr).toMatch(new RegExp(`^error: .*${message}.*\n.*management cluster.*\n$`));
    expect([run.code, run.json().exitCode]).toEqual([3, 3]);
  });

  test('a refused connection and an expired token each get one message', async () => {
    const [port] = await freePorts(1);
    expect(await cso(`doctor -s https://127.0.0.1:${port}`)).toMatchObject({
      code: 3,
      stdout: '',
      stderr: expect.stringMatching(/^error: .*connection was refused\n.*\n$/),
    });
    expect(await cso('doctor --token expired')).toMatchObject({
      code: 3,
      stdout: '',
      stderr: expect.stringMatching(/^error: .*does not accept your credentials\n.*\n$/),
    });
  });

  test.each([
    ['doctor wbe', 'Did you mean web?'],
    ['upgrade-check web -n default', 'There is one in namespace team-a: add -n team-a.'],
    ['retrigger-addon wbe -n default', 'Did you mean team-a/web?'],
    ['fix a,b=c', 'lists the clusters'],
    ['upgrade-check -n default', 'No clusters found in namespace default'],
  ])('%s exits with 3 and a hint', async (args, hint) => {
    await given();
    expect(await cso(args)).toMatchObject({ code: 3, stderr: expect.stringContaining(hint) });
  });

  test('-v logs each request and no credential, and warnings come once', async () => {
    await given();
    const proxy = await startProxy(
      server,
      ({ response, pass }) => (response.setHeader('warning', '299 - "this is \\"old\\""'), pass()),
    );
    const { stderr } = await cso('doctor -v=6', proxy);
    expect(stderr.match(/^GET https:\S+ 200 in \d+ ms$/gm)).toHaveLength(proxy.requests.length);
    expect(stderr.match(/^Warning: this is "old"$/gm)).toHaveLength(1);
    expect(stderr).not.toContain(TOKEN_PREFIX);
  });

  test('Ctrl-C ends a read that hangs', async () => {
    const proxy = await startProxy(server, () => {});
    const run = cso('doctor', proxy);
    await until(() => proxy.requests.length);
    run.child.kill('SIGINT');
    expect(await run).toMatchObject({ code: 130, stderr: '' });
  });

  test('one cluster is read in pages, and without a look at other namespaces, all Pods or all Events', async () => {
    await given(
      (w) => workersRolling(w, 1),
      (w) => addMachine(w, w.deployment, 'provisioning'),
      (w) => w.objects.push(...world('v1beta2').tenantIn('team-b')),
    );
    await cso('doctor web');
    const lists = server.audit().filter(({ verb }) => verb === 'list');
    expect(lists.filter(({ requestURI }) => !requestURI.includes('limit='))).toEqual([]);
    expect(
      lists
        .filter(({ objectRef }) => objectRef.apiGroup?.includes('x-k8s.io') && objectRef.namespace !== 'team-a')
        .map(({ objectRef }) => objectRef.resource),
    ).toEqual(['extensionconfigs']);
    expect(
      lists.filter(
        ({ objectRef, requestURI }) => /^(pods|events)$/.test(objectRef.resource) && !requestURI.includes('Selector='),
      ),
    ).toEqual([]);
  });

  test("a fleet's troubled machines are followed with one list of each kind", async () => {
    const others = [1, 2, 3, 4, 5].flatMap((index) => world('v1beta2', overQuota).tenantIn(`team-${index}`));
    await given((w) => w.objects.push(...others));
    const { findings } = (await cso('doctor -A -o json')).json();
    expect(findings.map(({ summary }) => summary)).toEqual(Array(5).fill(expect.stringContaining('Quota exceeded')));
    expect(server.audit().filter(({ objectRef }) => objectRef?.resource === 'openstackservers')).toHaveLength(1);
  });

  test('-A, -l and namespace/name choose the clusters, and a printed command keeps --context', async () => {
    await given(
      conditionLost,
      (w) => (w.cluster.metadata.labels.tier = 'gold'),
      (w) => w.objects.push(...world('v1beta2').tenantIn('team-b')),
    );
    const chosen = async (args) => (await cso(`${args} -o json`)).json().clusters.map(({ namespace }) => namespace);
    expect([
      await chosen('-A doctor'),
      await chosen('doctor -A -l tier!=gold'),
      await chosen('doctor team-b/web'),
    ]).toEqual([['team-a', 'team-b'], ['team-b'], ['team-b']]);
    expect((await cso('doctor --context alice -o json')).json().findings[0].repair).toBe(
      'kubectl cso retrigger-addon web -n team-a --context alice',
    );
    expect(await cso('fix web -A --yes')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('team-a and team-b'),
    });
  });

  test.each([
    [['doctor', ''], 'web'],
    [['doctor', '-n', 'team-'], 'team-a'],
    [['upgrade-check', 'web', '--to', 'open'], 'openstack-scs-1-31-v2'],
    [['fix', '--context=al'], 'alice'],
  ])('completion of %j offers %s', async (words, candidate) => {
    await given();
    expect((await plugin(['__complete', ...words], { env })).stdout.split('\n')).toContain(candidate);
    expect(await plugin(['__complete', ...words], { env: { KUBECONFIG: saved('{') } })).toMatchObject({
      code: 0,
      stderr: '',
    });
  });
});
