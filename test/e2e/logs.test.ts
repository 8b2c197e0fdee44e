import { expect, test } from 'vitest';
import { restarting } from '../fixtures/faults';
import { csoLog, refusedObject, stageFailsToApply } from '../fixtures/logs';
import { plugin } from '../support/cli';
import { describeLive, useCluster } from '../support/e2e';
import { startProxy } from '../support/proxy';

describeLive("the providers' logs", () => {
  const { server, cso, given } = useCluster();

  /** The server has no kubelets, so a proxy answers for them. Without an answer, the request is denied. */
  async function serveLogs(answer: (url: URL) => string[] | undefined) {
    const requests: URL[] = [];
    const proxy = await startProxy(server, ({ request, url, response, pass }) => {
      if (!url.includes('/log?')) return pass();
      const asked = new URL(url, 'https://server');
      requests.push(asked);
      const lines = answer(asked);
      if (lines) return response.end(lines.join('\n'));
      request.headers['impersonate-user'] = 'tenant';
      return pass();
    });
    return { proxy, requests };
  }

  test('none is read for a healthy cluster, or with --no-logs', async () => {
    const { proxy, requests } = await serveLogs(() => []);
    await given();
    expect((await cso('doctor web', proxy)).code).toBe(0);
    await given(stageFailsToApply);
    expect((await cso('doctor web --no-logs', proxy)).stdout).toContain('kubectl logs');
    expect(requests).toEqual([]);
  });

  test('one bounded read serves every cluster, and a bundle gives the same finding', async () => {
    const w = await given(stageFailsToApply, (w) => w.objects.push(...w.tenantIn('team-b')));
    const { proxy, requests } = await serveLogs(() => csoLog(w, [refusedObject()]).lines);
    const { findings } = (await cso('doctor -A -o json', proxy)).json();
    expect(findings).toMatchObject([
      { cluster: 'team-a/web', reason: 'object-refused' },
      { cluster: 'team-b/web', reason: null },
    ]);
    expect(requests.map(({ searchParams }) => Object.fromEntries(searchParams))).toMatchObject([
      { tailLines: '5000', limitBytes: expect.any(String) },
    ]);
    const bundle = await cso('bundle web --logs --out -', proxy);
    const { summary, reason, evidence } = findings[0];
    expect((await plugin('doctor -f - -o json', { input: bundle.stdout })).json().findings).toMatchObject([
      { summary, reason, evidence },
    ]);
  });

  test("after a crash, the previous container's is read", async () => {
    await given(restarting('capo'));
    const { proxy } = await serveLogs(({ searchParams }) => (searchParams.has('previous') ? ['panic: nil map'] : []));
    expect((await cso('doctor web -o json', proxy)).json().findings[0].summary).toContain('panic: nil map');
  });

  test('without the right, the command is printed and nothing is unchecked', async () => {
    await given(stageFailsToApply);
    const { proxy, requests } = await serveLogs(() => undefined);
    expect((await cso('doctor web --strict -o json', proxy)).json()).toMatchObject({
      exitCode: 1,
      unchecked: [],
      findings: [{ inspect: expect.stringContaining('kubectl logs deployment/cso-controller-manager') }],
    });
    expect(requests).toHaveLength(1);
  });
});
