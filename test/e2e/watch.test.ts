// The watcher against a real API server, with its waits shortened from tens of seconds to one.
import { expect, onTestFinished, test } from 'vitest';
import { KINDS } from '../../src/inventory/kinds';
import { Api } from '../../src/kube/api/api';
import { Client } from '../../src/kube/api/client';
import { isOutage } from '../../src/kube/api/errors';
import { Transport } from '../../src/kube/api/transport';
import { Watcher } from '../../src/kube/api/watcher';
import { resolveConnection } from '../../src/kube/connection/connection';
import { until } from '../support/api-server';
import { describeLive, useCluster } from '../support/e2e';
import { refuseWith, startProxy } from '../support/proxy';

const TIMING = { lifetime: 1000, trialLifetime: 1000, grace: 500, shortestPause: 20, longestPause: 100 };
const CLUSTERS = { kind: KINDS.Cluster, namespace: 'team-a' };
const isWatch = (url) => url.includes('watch=true');
const isList = (url) => url.includes('/clusters?') && !isWatch(url);

describeLive('a watcher', () => {
  const { server, given } = useCluster();

  async function through(intercept, { timing = TIMING, options = {} } = {}) {
    const w = await given();
    const { env, requests } = await startProxy(server, intercept);
    const transport = new Transport(resolveConnection({ kubeconfig: env.KUBECONFIG }), { onWarning() {}, ...options });
    const api = new Api(new Client(transport));
    const watcher = new Watcher(api, timing);
    onTestFinished(() => watcher.close());
    const seesChange = async (mark) => {
      await server.patch(w.cluster, { metadata: { labels: { mark } } });
      await until(async () => (await watcher.list(CLUSTERS)).objects[0].metadata.labels.mark === mark);
    };
    return { api, transport, watcher, seesChange, count: (matches) => requests.filter(matches).length };
  }

  test('lists only once while its watches are idle but healthy', async () => {
    const { watcher, seesChange, count } = await through(({ pass }) => pass(), {
      timing: { ...TIMING, grace: 60_000 },
    });
    await watcher.list(CLUSTERS);
    await until(() => count(isWatch) > 4);
    expect(await watcher.nextChange(0)).toBe(false);
    await seesChange('a');
    expect(await watcher.nextChange(0)).toBe(true);
    expect(count(isList)).toBe(1);
  });

  test.each([
    ['stay silent', (response) => response.writeHead(200).flushHeaders()],
    ['end at once', (response) => response.writeHead(200).end()],
    ['are reset', (response) => response.writeHead(200).write('\n', () => response.destroy())],
    ['are forbidden', (response) => refuseWith(response, 403, 'forbidden')],
  ])('falls back to lists when its watches %s, and returns to watching', async (_, breakWatch) => {
    let isBroken = true;
    const { watcher, seesChange, count } = await through(({ url, response, pass }) =>
      isBroken && isWatch(url) ? breakWatch(response) : pass(),
    );
    await watcher.list(CLUSTERS);
    await seesChange('a');
    await seesChange('b');
    isBroken = false;
    const [lists, watches] = [count(isList), count(isWatch)];
    await until(() => count(isWatch) > watches + 3);
    expect(count(isList)).toBeLessThan(lists + 4);
    expect(watcher.trouble).toBeUndefined();
  });

  test('retries a kind that was denied at first', async () => {
    let isDenied = true;
    const { watcher, seesChange, count } = await through(({ url, response, pass }) =>
      isDenied && isList(url) ? refuseWith(response, 403, 'forbidden') : pass(),
    );
    expect((await watcher.list(CLUSTERS)).outcome).toBe('forbidden');
    await until(() => count(isList) > 2);
    expect([await watcher.nextChange(0), watcher.trouble]).toEqual([false, undefined]);
    isDenied = false;
    await until(async () => (await watcher.list(CLUSTERS)).outcome === 'listed');
    await seesChange('a');
  });

  test('does not remember that the server was away at the start', async () => {
    let isAway = true;
    const { watcher } = await through(({ response, pass }) =>
      isAway ? refuseWith(response, 503, 'starting') : pass(),
    );
    const [error, version] = await Promise.all([watcher.discovery().catch((error) => error), watcher.serverVersion()]);
    expect([isOutage(error), version]).toEqual([true, undefined]);
    isAway = false;
    expect((await watcher.discovery()).locate(KINDS.Cluster)).toBeDefined();
    expect(await watcher.serverVersion()).toMatch(/^v1\./);
  });

  test('trims listed and watched objects alike', async () => {
    const { watcher, seesChange } = await through(({ pass }) => pass());
    const query = { ...CLUSTERS, trim: (object) => ({ ...object, spec: undefined }) };
    expect((await watcher.list(query)).objects).toMatchObject([{ spec: undefined }]);
    await seesChange('a');
    expect((await watcher.list(query)).objects).toMatchObject([{ spec: undefined }]);
  });

  test.each([
    [{ silence: 100 }, () => {}, 'did not answer'],
    [{ maxResponseBytes: 2 ** 20 }, ({ response }) => response.end(' '.repeat(2 ** 21)), 'larger than 1 MiB'],
  ])("reports a list as failed when it exceeds the connection's limit %j", async (options, intercept, words) => {
    const { watcher } = await through(intercept, { options });
    expect(await watcher.list({ kind: KINDS.Pod })).toMatchObject({ message: expect.stringContaining(words) });
  });

  test('gets no further once its connection is closed', async () => {
    const { api, transport, count } = await through(() => {});
    const hanging = api.list({ kind: KINDS.Pod });
    await until(() => count(Boolean));
    transport.close();
    const closed = { outcome: 'failed', message: expect.stringContaining('was closed') };
    expect([await hanging, await api.list({ kind: KINDS.Pod })]).toMatchObject([closed, closed]);
    expect(count(Boolean)).toBe(1);
  });
});
