import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { TOKEN_PREFIX, until } from '../support/api-server';
import { base64, CA, clientCertificate, KEY } from '../support/certificates';
import { saved, scratchFolder, start, words } from '../support/cli';
import { binaries, describeLive, useCluster } from '../support/e2e';
import { startHttpProxy, startSocksProxy } from '../support/forward-proxies';
import { startProxy } from '../support/proxy';
import { hasTerminal, inTerminal } from '../support/terminal';

const token = (user) => TOKEN_PREFIX + user;
const canMount = spawnSync('unshare', ['--map-root-user', '--mount', 'true']).status === 0;

describeLive('the connection', () => {
  const { server, cso, given } = useCluster();
  const port = () => new URL(server.url).port;
  /** A name that resolves nowhere, so only a proxy gets there. */
  const unresolvable = () => ({ server: `https://api.invalid:${port()}`, 'tls-server-name': 'api.test' });

  function config({
    cluster = {},
    user = { token: token('alice') },
    context = { namespace: 'team-a' },
    name = 'main',
  } = {}) {
    return {
      apiVersion: 'v1',
      kind: 'Config',
      'current-context': name,
      clusters: [{ name, cluster: { server: server.url, 'certificate-authority-data': base64(CA), ...cluster } }],
      users: [{ name, user }],
      contexts: [{ name, context: { cluster: name, user: name, ...context } }],
    };
  }
  const using = (...configs) => ({
    KUBECONFIG: configs.map((item) => (typeof item === 'string' ? item : saved(item))).join(path.delimiter),
  });
  const asBob = (name?) => config({ name, user: { token: token('bob') }, context: { namespace: 'team-b' } });

  /** A kubeconfig with files beside it. */
  function withFiles(content, files) {
    const folder = scratchFolder();
    for (const [name, text] of Object.entries(files)) fs.chmodSync(saved(text, name, folder), 0o755);
    return saved(content, 'config', folder);
  }

  const exec = (more = {}) => ({
    exec: {
      apiVersion: 'client.authentication.k8s.io/v1',
      command: './login',
      interactiveMode: 'IfAvailable',
      ...more,
    },
  });
  const login = (status, before = '') =>
    `#!/bin/sh\n${before}\ncat <<EOF\n${JSON.stringify({ apiVersion: 'client.authentication.k8s.io/v1', kind: 'ExecCredential', status })}\nEOF\n`;
  const certificateOf = (user) => ({
    'client-certificate-data': base64(clientCertificate(user)),
    'client-key-data': base64(KEY),
  });

  const SETUPS = [
    [
      'the default file',
      'alice team-a',
      () => ({ env: { HOME: path.dirname(path.dirname(saved(config(), '.kube/config'))) } }),
    ],
    [
      '--kubeconfig before KUBECONFIG',
      'bob team-b',
      () => ({ env: using(config()), flags: ['--kubeconfig', saved(asBob())] }),
    ],
    ['the first current-context', 'alice team-a', () => ({ env: using(config(), asBob('other')) })],
    ['the first of two entries of a name', 'bob team-b', () => ({ env: using(asBob(), config()) })],
    [
      'missing, empty and repeated entries',
      'alice team-a',
      () => ({ env: using(path.join(scratchFolder(), 'none'), '', saved(''), config(), config()) }),
    ],
    [
      'a context made of two files',
      'bob default',
      () => ({ env: using({ ...config({ context: { user: 'other' } }), users: [] }, asBob('other')) }),
    ],
    ['--context', 'bob team-b', () => ({ env: using(config(), asBob('other')), flags: '--context other' })],
    [
      '--user, --cluster and -n',
      'bob team-c',
      () => ({
        env: using(config({ cluster: { server: 'https://127.0.0.1:1' } }), asBob('other')),
        flags: '--user=other --cluster other -n=team-c',
      }),
    ],
    [
      'relative paths',
      'carol team-a',
      () => {
        const cluster = { 'certificate-authority-data': undefined, 'certificate-authority': 'pki/ca' };
        const user = { 'client-certificate': 'pki/crt', 'client-key': './pki/key' };
        return {
          env: using(
            saved(''),
            withFiles(config({ cluster, user }), {
              'pki/ca': CA,
              'pki/crt': clientCertificate('carol'),
              'pki/key': KEY,
            }),
          ),
        };
      },
    ],
    ['an inline client certificate', 'carol team-a', () => ({ env: using(config({ user: certificateOf('carol') })) })],
    [
      'certificate flags, with no kubeconfig',
      'carol default',
      () => ({
        flags: [
          '-s',
          server.url,
          '--certificate-authority',
          saved(CA),
          '--client-certificate',
          saved(clientCertificate('carol')),
          '--client-key',
          saved(KEY),
        ],
      }),
    ],
    [
      '--insecure-skip-tls-verify over a CA',
      'alice team-a',
      () => ({ env: using(config()), flags: '--insecure-skip-tls-verify=true' }),
    ],
    [
      "the system's trust",
      'alice team-a',
      () => ({
        env: { ...using(config({ cluster: { 'certificate-authority-data': undefined } })), SSL_CERT_FILE: saved(CA) },
      }),
    ],
    ['--token', 'bob team-a', () => ({ env: using(config()), flags: `--token ${token('bob')}` })],
    [
      'tokenFile before token',
      'bob team-a',
      () => ({
        env: using(
          withFiles(config({ user: { token: token('alice'), tokenFile: 'token' } }), { token: `${token('bob')}\n` }),
        ),
      }),
    ],
    [
      'tokenFile even before --token',
      'bob team-a',
      () => ({
        env: using(withFiles(config({ user: { tokenFile: 'token' } }), { token: token('bob') })),
        flags: `--token ${token('alice')}`,
      }),
    ],
    [
      'an exec plugin with its variables',
      'bob team-a',
      () => ({
        env: using(
          withFiles(config({ user: exec({ env: [{ name: 'WHO', value: 'bob' }] }) }), {
            login: login({ token: token('$WHO') }),
          }),
        ),
      }),
    ],
    [
      'an exec plugin that gives a certificate',
      'dave team-a',
      () => ({
        env: using(
          withFiles(config({ user: exec() }), {
            login: login({ clientCertificateData: clientCertificate('dave'), clientKeyData: KEY }),
          }),
        ),
      }),
    ],
    [
      'a static token before an exec plugin',
      'alice team-a',
      () => ({
        env: using(
          withFiles(config({ user: { token: token('alice'), ...exec() } }), { login: login({ token: token('bob') }) }),
        ),
      }),
    ],
    [
      'impersonation by flags',
      'alice team-a',
      () => ({
        env: using(config()),
        flags: '--as jörg --as-uid 7 --as-group system:masters --as-group ops',
        as: 'jörg',
      }),
    ],
    [
      'impersonation in the kubeconfig',
      'alice team-a',
      () => ({
        env: using(
          config({
            user: {
              token: token('alice'),
              as: 'erin',
              'as-groups': ['system:masters'],
              'as-user-extra': { 'example.org/scope': ['a', 'b'] },
            },
          }),
        ),
        as: 'erin',
      }),
    ],
    [
      '--server, which clears tls-server-name',
      'alice team-a',
      () => ({
        env: using(config({ cluster: { 'tls-server-name': 'wrong' } })),
        flags: `--server ${server.url} --request-timeout 20s --disable-compression`,
      }),
    ],
    [
      'a path prefix',
      'alice team-a',
      async () => ({
        env: using(
          config({ cluster: { server: `${(await startProxy(server, ({ pass }) => pass(), '/k8s/c-1')).url}/` } }),
        ),
      }),
    ],
    [
      'proxy-url, in spite of NO_PROXY',
      'alice team-a',
      async () => ({
        env: {
          ...using(config({ cluster: { ...unresolvable(), 'proxy-url': (await startHttpProxy(port())).url } })),
          NO_PROXY: '*',
        },
      }),
    ],
    [
      'a SOCKS proxy',
      'alice team-a',
      async () => ({
        env: using(config({ cluster: { ...unresolvable(), 'proxy-url': (await startSocksProxy(port())).url } })),
      }),
    ],
    [
      'HTTPS_PROXY',
      'alice team-a',
      async () => ({
        env: {
          ...using(config({ cluster: unresolvable() })),
          https_proxy: (await startHttpProxy(port())).url,
          NO_PROXY: 'other.invalid',
        },
      }),
    ],
    [
      'HTTPS_PROXY, which loopback does not use',
      'alice team-a',
      () => ({ env: { ...using(config()), HTTPS_PROXY: 'http://127.0.0.1:1' } }),
    ],
  ];

  async function expectSameIdentity(run, expected, impersonated?) {
    await given();
    const seenBy = async (args, userAgent) => {
      const { code, stderr } = await run(args);
      expect(code, stderr).toBe(0);
      const listed = () =>
        server.audit(userAgent, 'ResponseComplete').find(({ objectRef }) => objectRef?.resource === 'clusters');
      const { user, impersonatedUser, objectRef } = await until(listed);
      return { who: `${user.username} ${objectRef.namespace}`, impersonatedUser };
    };
    const [kubectl, plugin] = [
      await seenBy(['get', 'clusters'], 'kubectl/'),
      await seenBy(['cso', 'doctor'], 'kubectl-cso/'),
    ];
    expect(plugin).toEqual(kubectl);
    expect([plugin.who, plugin.impersonatedUser?.username]).toEqual([expected, impersonated]);
  }

  test.each(SETUPS)('is the same as that of kubectl with %s', async (_, expected, setUp) => {
    const { env, flags = [], as } = await setUp();
    await expectSameIdentity((args) => start(binaries.kubectl, [...args, ...words(flags)], { env }), expected, as);
  });

  test.skipIf(!canMount).each([
    [{}, 'bob team-b'],
    [{ POD_NAMESPACE: 'team-c' }, 'bob team-c'],
  ])('is the same as that of kubectl in a Pod with %j', async (variables, expected) => {
    const account = path.dirname(withFiles('', { token: token('bob'), namespace: 'team-b', 'ca.crt': CA }));
    // A mount namespace of its own gives the process a service account, and leaves the machine as it is.
    const script =
      'mount -t tmpfs none /var/run && mkdir -p /var/run/secrets/kubernetes.io && ln -s "$0" /var/run/secrets/kubernetes.io/serviceaccount && exec "$@"';
    const env = { KUBERNETES_SERVICE_HOST: '127.0.0.1', KUBERNETES_SERVICE_PORT: port(), ...variables };
    await expectSameIdentity(
      (args) =>
        start('unshare', ['--map-root-user', '--mount', 'sh', '-c', script, account, binaries.kubectl, ...args], {
          env,
        }),
      expected,
    );
  });

  test('an exec plugin runs once for all requests, is told of the cluster, and can talk on stderr', async () => {
    await given();
    const file = withFiles(config({ user: exec({ provideClusterInfo: true }) }), {
      login: login({ token: token('bob') }, 'echo "login: $KUBERNETES_EXEC_INFO" >&2'),
    });
    const { code, stderr } = await cso('doctor', { env: using(file) });
    expect(code).toBe(0);
    expect(JSON.parse(stderr.replace('login: ', '')).spec).toMatchObject({
      interactive: false,
      cluster: { server: server.url },
    });
  });

  test('an exec plugin is asked again when its token is refused, and not forever', async () => {
    await given();
    const second = (name) =>
      login({ token: '$T' }, `echo run >&2; T=old; [ -e "$0.ran" ] && T=${name}; touch "$0.ran"`);
    const run = (name) => cso('doctor', { env: using(withFiles(config({ user: exec() }), { login: second(name) })) });
    expect(await run(token('bob'))).toMatchObject({ code: 0, stderr: 'run\nrun\n' });
    expect(await run('old')).toMatchObject({
      code: 3,
      stderr: expect.stringMatching(/^run\nrun\nerror: .* does not accept your credentials/),
    });
  });

  test.skipIf(!hasTerminal)("an exec plugin's prompt reaches the user", async () => {
    await given();
    const env = using(
      withFiles(config({ user: exec({ interactiveMode: 'Always' }) }), {
        login: login({ token: token('$WHO') }, 'printf "Name: " >&2; read WHO'),
      }),
    );
    expect(await cso('doctor', { env })).toMatchObject({
      code: 3,
      stderr: expect.stringContaining('needs a terminal'),
    });
    const run = inTerminal('doctor', env);
    await until(() => run.output.stdout.includes('Name: '));
    run.child.stdin.write('bob\n');
    expect((await run).code).toBe(0);
  });

  test('a certificate for another name is refused', async () => {
    expect(await cso('doctor --tls-server-name wrong.test')).toMatchObject({
      code: 3,
      stderr: expect.stringContaining('tls-server-name'),
    });
  });
});
