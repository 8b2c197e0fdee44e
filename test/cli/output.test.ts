import { XMLParser, XMLValidator } from 'fast-xml-parser';
import yaml from 'js-yaml';
import { describe, expect, test } from 'vitest';
import { FORMATS } from '../../src/output/formats';
import { conditionLost, drainBlocked, releasePending } from '../fixtures/faults';
import { HOSTILE, hostileText, MARK, plantSecrets } from '../fixtures/hostile';
import { workersRolling } from '../fixtures/upgrade';
import { world } from '../fixtures/world';
import { fromFiles, plugin, PLUGIN, start } from '../support/cli';

const run = (args, w, options?) => plugin([...args.split(' '), ...fromFiles(w)], options);

function fleet(size) {
  const w = world('v1beta2');
  const kinds = [conditionLost, drainBlocked, () => {}, () => {}].map((change) => world('v1beta2', change));
  for (let index = 1; index < size; index++) w.objects.push(...kinds[index % kinds.length].tenantIn(`tenant-${index}`));
  return w;
}

describe('text', () => {
  test('a stuck cluster', async () => {
    const { stdout } = await run('doctor', world('v1beta1', conditionLost), { env: { COLUMNS: '100' } });
    await expect(stdout.replace(/As of \S+/, 'As of TIME,')).toMatchFileSnapshot('snapshots/stuck.txt');
  });

  test('a healthy cluster gets one line', async () => {
    const { stdout, code } = await run('doctor', world('v1beta2'));
    expect([code, stdout.split('\n\n')[0]]).toEqual([0, 'team-a/web  healthy  v1.31.2  (openstack-scs-1-31-v1)']);
  });

  test('a fleet opens with counts, and shows each cause once', async () => {
    const { stdout } = await run('doctor', fleet(80));
    expect(stdout).toMatch(/^80 clusters: 39 stuck, 41 settled\n/);
    expect(stdout.match(/^error\[.*?\]/gm)).toEqual(['error[addon-applied-condition-lost]', 'error[drain-blocked]']);
    expect(stdout.split('\n').length).toBeLessThan(60);
  });

  test.each([60, 80])('fits %i columns, but for commands', async (columns) => {
    for (const args of ['doctor', 'doctor tenant-1/web', 'stacks']) {
      const { stdout } = await run(args, fleet(5), { env: { COLUMNS: String(columns) } });
      expect(stdout.split('\n').filter((line) => line.length > columns && !line.includes('kubectl '))).toEqual([]);
    }
  });

  test('NO_COLOR wins', async () => {
    const colored = async (env) => (await run('doctor', world('v1beta2'), { env })).stdout.includes('\u001b[');
    expect([
      await colored({}),
      await colored({ FORCE_COLOR: '1' }),
      await colored({ FORCE_COLOR: '1', NO_COLOR: '1' }),
    ]).toEqual([false, true, false]);
  });
});

describe.each(FORMATS)('-o %s', (format) => {
  test('has the same exit codes, and no planted secret', async () => {
    const stuck = await run(`doctor -o ${format}`, world('v1beta1', plantSecrets));
    expect([stuck.code, stuck.stdout]).toEqual([1, expect.stringContaining('addon-apply-failed')]);
    expect(stuck.all).not.toContain(MARK);
    expect((await plugin(`doctor -o ${format}`)).code).toBe(3);
  });

  test('leaves nothing for a terminal or a CI runner to obey', async () => {
    const { stdout } = await run(`doctor -o ${format}`, world('v1beta2', hostileText));
    expect(stdout).toContain('img');
    expect(stdout.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]|##\[/u);
    expect(stdout.split('\n').filter((line) => /^\s*::(?!(error|notice) title=[^:,]+::)/.test(line))).toEqual([]);
  });
});

describe('hostile text stays text', () => {
  const w = world('v1beta2', hostileText);

  test('in JSON and YAML, which hold the same', async () => {
    const report = (await run('doctor -o json', w)).json();
    expect(report.clusters[0].namespace).toBe(HOSTILE.replaceAll('/', ''));
    expect(yaml.load((await run('doctor -o yaml', w)).stdout)).toEqual(report);
  });

  test('in JUnit', async () => {
    const { stdout } = await run('doctor -o junit', w);
    expect(XMLValidator.validate(stdout)).toBe(true);
    expect(JSON.stringify(new XMLParser().parse(stdout))).toContain(']]> <img src=x> &amp; |');
  });

  test('in Markdown', async () => {
    const { stdout } = await run('doctor -o markdown', w);
    const unescaped = stdout.replace(/\\./g, '');
    expect(unescaped).not.toMatch(/<img|\[x\]|`rm`/);
    expect(
      unescaped
        .split('\n')
        .filter((line) => line.startsWith('|'))
        .map((line) => line.split('|').length),
    ).toEqual([7, 7, 7]);
  });

  test('in metrics', async () => {
    const samples = (await run('doctor -o prometheus', w)).stdout
      .split('\n')
      .filter((line) => line && !line.startsWith('#'));
    expect(samples.filter((line) => !/^\w+(\{(\w+="([^"\\]|\\["\\])*",?)+\})? [\d.]+$/.test(line))).toEqual([]);
  });

  test('in a printed command', async () => {
    const odd = world('v1beta2', conditionLost);
    const namespace = "a'b $(echo no) `echo no`; c";
    odd.objects = odd.tenantIn(namespace);
    const { repair } = (await run('doctor -o json', odd)).json().findings[0];
    expect((await start('sh', ['-c', `kubectl() { printf '%s\\n' "$5"; }; ${repair}`])).stdout).toBe(`${namespace}\n`);
  });
});

test('an unfinished upgrade is a failure in JUnit and an error on GitHub', async () => {
  const w = world('v1beta2', (w) => workersRolling(w, 1));
  expect(await run('upgrade-check web -o junit', w)).toMatchObject({
    code: 4,
    stdout: expect.stringContaining('<failure message="upgrading">'),
  });
  expect((await run('upgrade-check web -o github', w)).stdout).toContain('::error title=team-a/web%3A not complete::');
});

test('metrics hold the state, the root cause and the findings', async () => {
  const lines = (await run('doctor -o prometheus', world('v1beta2', drainBlocked))).stdout.split('\n');
  expect(lines).toContain('kubectl_cso_cluster_state{namespace="team-a",cluster="web",state="stuck"} 1');
  expect(lines).toContain(
    'kubectl_cso_findings{namespace="team-a",cluster="web",code="drain-blocked",severity="error"} 1',
  );
});

test('stacks says why a release is not ready', async () => {
  expect((await run('stacks', world('v1beta2', releasePending))).stdout).toContain(
    'v2 is not ready: ClusterStackRelease reports ReleaseAssetsNotDownloadedYet',
  );
});

test('large JSON arrives whole through a slow pipe, and a closed pipe ends it quietly', async () => {
  const doctor = [process.execPath, PLUGIN, 'doctor', '-o', 'json', ...fromFiles(fleet(150))];
  const piped = (reader) => start('bash', ['-c', `"$@" | ${reader}; exit "\${PIPESTATUS[0]}"`, 'bash', ...doctor]);
  const slow = await piped('(sleep 2; cat)');
  expect([slow.stdout.length > 65_536, slow.json().clusters.length]).toEqual([true, 150]);
  expect(await piped('head -1')).toMatchObject({ code: 1, stdout: '{\n', stderr: '' });
});
