import fs from 'node:fs';
import yaml from 'js-yaml';
import { expect, test } from 'vitest';
import { TOKEN_PREFIX } from '../support/api-server';
import { base64, CA } from '../support/certificates';
import { saved } from '../support/cli';
import { describeLive, useCluster } from '../support/e2e';
import { idToken, startIdentityProvider } from '../support/identity-provider';
import { refuseWith, startProxy } from '../support/proxy';

describeLive('with the oidc auth-provider', () => {
  const { server, cso, kubectl, given } = useCluster();

  const asKubectlWrites = (config) => `# my clusters\n${yaml.dump(config, { noArrayIndent: true, lineWidth: -1 })}`;

  async function setUp(settings, format = asKubectlWrites, secretIn = 'header') {
    await given();
    const provider = await startIdentityProvider('kubernetes', 'client-secret', secretIn);
    // Stands in for the API server's own check of ID tokens.
    const proxy = await startProxy(server, ({ request, response, pass }) => {
      const isValid = provider.issued.some((token) => request.headers.authorization === `Bearer ${token}`);
      request.headers.authorization = `Bearer ${TOKEN_PREFIX}alice`;
      return isValid ? pass() : refuseWith(response, 401, 'Unauthorized');
    });
    const config = {
      'client-id': 'kubernetes',
      'client-secret': 'client-secret',
      'idp-issuer-url': provider.url,
      'idp-certificate-authority-data': base64(CA),
      'id-token': idToken(-60),
      'refresh-token': 'refresh-0',
      ...settings,
    };
    const kubeconfig = server.config(proxy.url);
    kubeconfig.users = kubeconfig.users.map(({ name }) => ({
      name,
      user: { 'auth-provider': { name: 'oidc', config: { ...config } } },
    }));
    const file = saved(format(kubeconfig), 'kubeconfig');
    return { provider, file, config, env: { KUBECONFIG: file } };
  }

  test.each([
    ['YAML', undefined],
    ['JSON', (config) => `${JSON.stringify(config, null, 2)}\n`],
  ])('an expired token is refreshed once and saved in %s, so that kubectl can go on', async (_, format) => {
    const { provider, file, config, env } = await setUp({}, format);
    const before = fs.readFileSync(file, 'utf8');
    expect(await cso('doctor', { env })).toMatchObject({ code: 0, stderr: '' });
    expect(fs.readFileSync(file, 'utf8')).toBe(
      before.replaceAll(config['id-token'], provider.issued[0]).replaceAll('refresh-0', 'refresh-1'),
    );
    expect((await kubectl('get clusters', { env })).code).toBe(0);
    expect((await cso('doctor', { env })).code).toBe(0);
    expect(provider.issued).toHaveLength(1);
  });

  test('an issuer may want the client secret in the body', async () => {
    const { env } = await setUp({}, undefined, 'body');
    expect(await cso('doctor', { env })).toMatchObject({ code: 0, stderr: '' });
  });

  test('a missing ID token is saved, through a link that stays one, and the mode is kept', async () => {
    const { provider, file } = await setUp({ 'id-token': '' });
    fs.chmodSync(file, 0o640);
    fs.symlinkSync(file, `${file}-link`);
    expect((await cso('doctor', { env: { KUBECONFIG: `${file}-link` } })).code).toBe(0);
    expect(fs.readFileSync(file, 'utf8')).toContain(provider.issued[0]);
    expect([fs.lstatSync(`${file}-link`).isSymbolicLink(), fs.statSync(file).mode & 0o777]).toEqual([true, 0o640]);
  });

  test("while kubectl's lock is held, the refresh token is not used up and the lock stays", async () => {
    const { provider, file, env } = await setUp({});
    fs.writeFileSync(`${file}.lock`, '');
    expect(await cso('doctor', { env })).toMatchObject({ code: 3, stderr: expect.stringContaining('.lock exists') });
    expect([provider.issued, fs.existsSync(`${file}.lock`)]).toEqual([[], true]);
  });

  test('a damaged ID token is refreshed too', async () => {
    const { env } = await setUp({ 'id-token': 'not.a.jwt' });
    expect((await cso('doctor', { env })).code).toBe(0);
  });

  test('a refused refresh is explained without a token, and leaves the kubeconfig as it was', async () => {
    const { file, env } = await setUp({ 'refresh-token': 'revoked-token' });
    const before = fs.readFileSync(file, 'utf8');
    const { code, stderr } = await cso('doctor -v', { env });
    expect([code, stderr]).toEqual([3, expect.stringMatching(/did not refresh it: invalid_grant\nLog in again/)]);
    expect(stderr).not.toContain('revoked-token');
    expect(fs.readFileSync(file, 'utf8')).toBe(before);
  });

  // Root can write to any file.
  test.skipIf(process.getuid() === 0)('the refresh token is not used up if the next cannot be saved', async () => {
    const { provider, file, env } = await setUp({});
    fs.chmodSync(file, 0o400);
    expect(await cso('doctor', { env })).toMatchObject({ code: 3, stderr: expect.stringContaining('cannot be saved') });
    expect(provider.issued).toEqual([]);
  });
});
