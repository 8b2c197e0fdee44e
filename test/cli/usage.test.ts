import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { COMMANDS } from '../../src/cli/definitions';
import { CODES } from '../../src/findings';
import { plugin, saved, start } from '../support/cli';

test.each([
  ['docter', 'Did you mean doctor?'],
  ['doctor --stuck-afer 5m', 'Did you mean --stuck-after?'],
  ['doctor --ignore drain-blocke', 'Did you mean drain-blocked?'],
  ['explain hook-lost', 'addon-hook-lost'],
  ['doctor --stuck-after soon', 'such as 90s'],
  ['doctor -o xml', 'Allowed choices'],
  ['doctor a b', 'too many arguments'],
  ['doctor web -l a=b', 'not both'],
  ['doctor -l a=(', 'not a label selector'],
  ['doctor --at 2026-01-01T00:00:00Z', 'goes with -f'],
  ['doctor -f x --at 01/02/2026', 'with its zone'],
  ['doctor --kubeconfig /dev/zero', 'kubeconfig /dev/zero is larger than 16 MiB'],
  ['upgrade web --to latest --not-after 2026-02-30T04:00:00Z', 'no such day'],
  ['doctor --kubeconfig nowhere', 'cannot read kubeconfig nowhere'],
  ['doctor --context nowhere', 'no context "nowhere"'],
  ['upgrade-check --to latest', 'name of a cluster'],
  ['upgrade-check web --fix --yes', '--wait'],
  ['upgrade-check web --wait -f x', 'cannot be used with'],
  ['upgrade-check --expect-version 1.31', 'such as v1.31.6'],
  ['retrigger-addon', 'missing required argument'],
  ['fix --only drain-blocked', 'no repair for drain-blocked'],
  ['undo ../../x', 'no entry'],
  [['fix', '', '--yes'], 'name of the cluster is empty'],
])('%s is wrong usage', async (args, hint) => {
  expect(await plugin(args)).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(hint) });
});

test('without a kubeconfig it does not try localhost, and still prints JSON', async () => {
  const run = await plugin('doctor -o=json');
  expect([run.code, run.json().error.message]).toEqual([3, 'no kubeconfig was found']);
});

test('neither a mistyped flag nor a broken kubeconfig shows a token', async () => {
  expect((await plugin('doctor --tokn=hunter2')).all).not.toContain('hunter2');
  const broken = await plugin('doctor', { env: { KUBECONFIG: saved('users:\n- user:\n    token: hunter2\n   x: [') } });
  expect([broken.code, broken.all]).toEqual([2, expect.stringMatching(/^(?![^]*hunter2).*:4: not valid YAML/)]);
});

test.each(['', ...COMMANDS.map(({ name }) => name)])('%s --help has examples', async (name) => {
  expect(await plugin(`${name} --help`)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(new RegExp(`Examples:\n.*\n  kubectl cso ${name}`)),
  });
});

test('--version and explain work offline', async () => {
  expect((await plugin('--version')).stdout).toBe(`${version}\n`);
  expect((await plugin('explain')).stdout.match(/^ {2}[a-z-]+/gm).map((line) => line.trim())).toEqual(CODES);
  expect((await plugin('explain drain-blocked')).stdout).toMatch(/^drain-blocked: .*\n\nCause\n[^]+\nWhat to do\n/);
});

test.each([
  [['do'], ['doctor', ':4']],
  [
    ['-n', 'x', 'up'],
    ['upgrade', 'upgrade-check', ':4'],
  ],
  [
    ['doctor', '--str'],
    ['--strict', ':4'],
  ],
  [
    ['doctor', '-o', 'j'],
    ['json', 'junit', ':4'],
  ],
  [
    ['doctor', '--ignore=dr'],
    ['drain-blocked', 'drain-will-block', ':4'],
  ],
  [
    ['explain', 'crd-m'],
    ['crd-missing', ':4'],
  ],
  [['doctor', '-f', ''], [':0']],
  [['doctor', 'web', ''], [':4']],
])('completes %j', async (words, expected) => {
  const { code, stdout } = await start('kubectl_complete-cso', words);
  expect([
    code,
    stdout
      .trimEnd()
      .split('\n')
      .map((line) => line.split('\t')[0]),
  ]).toEqual([0, expected]);
});
