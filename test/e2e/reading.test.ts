import fs from 'node:fs';
import http2 from 'node:http2';
import path from 'node:path';
import { expect, test } from 'vitest';
import { crds } from '../fixtures/platform';
import { upgraded } from '../fixtures/upgrade';
import { saved, scratchFolder } from '../support/cli';
import { describeLive, useCluster } from '../support/e2e';
import { startHttp2Proxy, startProxy } from '../support/proxy';

describeLive('a diagnosis', () => {
  const { server, cso, given } = useCluster();
  const isMachines = (url) => /\/machines\?/.test(url);
  const failing = (times, fault) =>
    startHttp2Proxy(server, (exchange) =>
      isMachines(exchange.url) && times-- > 0 ? fault(exchange) : exchange.pass(),
    );

  test('reads over one connection', async () => {
    await given(upgraded);
    const proxy = await failing(0, () => {});
    expect((await cso('upgrade-check web', proxy)).code).toBe(0);
    expect(proxy.requests.length).toBeGreaterThan(16);
    expect(proxy.sockets).toHaveLength(1);
  });

  // The list is valid JSON, so only the stream's end shows that more was to come.
  const afterAList = (end) => (exchange) => {
    exchange.stream.respond({ ':status': 200 });
    exchange.stream.write('{"kind":"MachineList","items":[]}', () => setTimeout(end, 50, exchange));
  };
  const FAULTS = [
    ['a refused stream', ({ stream }) => stream.close(http2.constants.NGHTTP2_REFUSED_STREAM)],
    ['a stream that ends without an answer', ({ stream }) => stream.close()],
    ['a reset stream', afterAList(({ stream }) => stream.destroy(new Error()))],
    ['a lost connection', afterAList(({ sockets }) => sockets.at(-1).destroy())],
    ['a server that shuts down', ({ stream }) => stream.session.destroy()],
  ];

  test.each(FAULTS)('retries after %s, and never takes it for an empty list', async (_, fault) => {
    await given(upgraded);
    expect((await cso('upgrade-check web', await failing(2, fault))).code).toBe(0);
    // A lost connection takes the other lists with it, so any kind may be the one that is reported.
    const { exitCode, unchecked } = (await cso('upgrade-check web -o json', await failing(Infinity, fault))).json();
    expect([exitCode, unchecked[0]]).toMatchObject([3, { reason: 'failed', message: expect.stringMatching(/reset/) }]);
  });

  test('leaves a connection on which a read has timed out', async () => {
    await given(upgraded);
    const proxy = await failing(1, () => {});
    const run = await cso('upgrade-check web --request-timeout 2s', proxy);
    expect(run).toMatchObject({ code: 3, stdout: expect.stringContaining('did not answer') });
    expect(proxy.sockets).toHaveLength(2);
  });

  /** A proxy that notes, for each list of the providers' CRDs, whether it asked for the whole objects. */
  async function watchingCrds() {
    const lists = [];
    const proxy = await startProxy(server, ({ request, url, pass }) => {
      if (url.includes('customresourcedefinitions?labelSelector')) {
        lists.push(request.headers.accept.includes('PartialObjectMetadata') ? 'metadata' : 'whole');
      }
      pass();
    });
    return async (flags) => {
      const { findings } = (await cso(`upgrade-check web -o json ${flags}`, proxy)).json();
      return { lists: lists.splice(0), codes: findings.map(({ code }) => code) };
    };
  }

  test('reads the whole CRDs only if they have changed, or their cache is unusable', async () => {
    await given(upgraded);
    const [run, folder] = [await watchingCrds(), scratchFolder()];
    const flag = `--cache-dir ${folder}`;
    expect(await run(flag)).toEqual({ lists: ['whole'], codes: [] });
    expect(await run(flag)).toEqual({ lists: ['metadata'], codes: [] });

    const crd = crds('v1beta2').find(({ spec }) => spec.names.kind === 'Machine');
    await server.patch(crd, { metadata: { annotations: { 'example.org/edited': 'yes' } } });
    expect((await run(flag)).lists).toEqual(['metadata', 'whole']);
    expect((await run(flag)).lists).toEqual(['metadata']);

    const lists = path.join(folder, 'cso/lists');
    for (const file of fs.readdirSync(lists)) fs.writeFileSync(path.join(lists, file), '{"version":');
    expect(await run(flag)).toEqual({ lists: ['whole'], codes: [] });
    expect(await run(`--cache-dir ${saved('no folder', 'file')}`)).toEqual({ lists: ['whole'], codes: [] });
  });
});
