import { describe, expect, test } from 'vitest';
import { DeprecatedApiScanner } from '../../src/collect/sources/workload/metrics';
import { inlineConnection, withoutSecretValues } from '../../src/collect/sources/workload/secret';

const MARK = 'planted';
const WEB = { namespace: 'team-a', name: 'web' };

function connect({ cluster = {}, user = {}, ...rest } = {}) {
  const config = {
    'current-context': 'admin',
    contexts: [{ name: 'admin', context: { cluster: 'web', user: 'admin' } }],
    clusters: [
      {
        name: 'web',
        cluster: { server: `https://${MARK}.test:6443`, 'certificate-authority-data': 'Y2E=', ...cluster },
      },
    ],
    users: [{ name: 'admin', user: { token: `${MARK}-token`, ...user } }],
    ...rest,
  };
  return inlineConnection(JSON.stringify(config), WEB);
}

function refusalOf(attempt) {
  try {
    attempt();
  } catch (error) {
    return error.message;
  }
  throw new Error('it was accepted');
}

describe('a kubeconfig Secret', () => {
  test('yields its inline credentials and nothing else', () => {
    const { cluster, user, context } = connect({
      cluster: { 'insecure-skip-tls-verify': false, extensions: [{ name: MARK }] },
      user: { token: undefined, 'client-certificate-data': 'Y2VydA==', 'client-key-data': 'a2V5' },
    });
    expect(cluster).toEqual({ server: `https://${MARK}.test:6443`, 'certificate-authority-data': 'Y2E=' });
    expect(user).toEqual({ 'client-certificate-data': 'Y2VydA==', 'client-key-data': 'a2V5' });
    expect(context).toBeUndefined();
  });

  test.each([
    ['exec', { user: { exec: { command: MARK } } }],
    ['auth-provider', { user: { 'auth-provider': { name: MARK } } }],
    ['tokenFile', { user: { tokenFile: MARK } }],
    ['client-certificate', { user: { 'client-certificate': MARK } }],
    ['client-key', { user: { 'client-key': MARK } }],
    ['username and password', { user: { username: MARK, password: MARK } }],
    ['sets as,', { user: { as: MARK } }],
    ['certificate-authority', { cluster: { 'certificate-authority': MARK } }],
    ['proxy-url', { cluster: { 'proxy-url': `http://${MARK}.test` } }],
    ['insecure-skip-tls-verify', { cluster: { 'insecure-skip-tls-verify': true } }],
    ['tls-server-name', { cluster: { 'tls-server-name': MARK } }],
    ['an unsupported field', { user: { [MARK]: MARK } }],
    ['not a plain https URL', { cluster: { server: `http://${MARK}.test` } }],
    ['not a plain https URL', { cluster: { server: `https://user:${MARK}@example.test` } }],
    ['not a plain https URL', { cluster: { server: `https://example.test/?${MARK}` } }],
    ['no inline CA', { cluster: { 'certificate-authority-data': undefined } }],
    ['token is malformed', { user: { token: `${MARK}\r\nImpersonate-User: root` } }],
    ['neither a token nor', { user: { token: undefined } }],
    ['no current context', { 'current-context': MARK }],
  ])('is refused without being quoted: %s', (words, change) => {
    const message = refusalOf(() => connect(change));
    expect(message).toContain(words);
    expect(message).not.toContain(MARK);
  });

  test('that is not YAML is refused without being quoted', () => {
    expect(refusalOf(() => inlineConnection(`users: [*${MARK}`, WEB))).toMatch(/^(?!.*planted).*not valid YAML/);
  });

  test('is taken out of what the network and the server say', () => {
    const message = `connect ETIMEDOUT ${MARK}.test:6443; Host: ${MARK}.test; bad token ${MARK}-token`;
    expect(withoutSecretValues(message, connect())).toBe(
      'connect ETIMEDOUT [hidden]; Host: [hidden]; bad token [hidden]',
    );
  });
});

test.each([1, 7, 4096])('the deprecated APIs are found in metrics that arrive in pieces of %i bytes', (size) => {
  const metric = 'apiserver_requested_deprecated_apis';
  const page = Buffer.from(
    [
      `# HELP ${metric} Gauge of deprecated APIs`,
      `${metric}{group="",removed_release="",resource="endpoints",subresource="",version="v1"} 1`,
      `${metric}{group="flowcontrol.apiserver.k8s.io",removed_release="1.32",resource="flowschemas",subresource="status",version="v1beta3"} 1`,
      'apiserver_request_total{group="",removed_release="1.32",resource="pods"} 12',
      '',
    ].join('\n'),
  );
  const scanner = new DeprecatedApiScanner();
  for (let start = 0; start < page.length; start += size) scanner.add(page.subarray(start, start + size));
  expect(scanner.used).toEqual([
    {
      group: 'flowcontrol.apiserver.k8s.io',
      version: 'v1beta3',
      resource: 'flowschemas',
      subresource: 'status',
      removedIn: '1.32',
    },
  ]);
});
