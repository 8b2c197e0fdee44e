import fs from 'node:fs';
import path from 'node:path';
import yaml from 'js-yaml';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { finish, roll, topologyBlocks, request, replaceOne } from '../fixtures/upgrade';
import { inside, kubeconfigSecret } from '../fixtures/workload';
import { NEW } from '../fixtures/world';
import { ApiServer, until } from '../support/api-server';
import { BIN, scratchFolder, start } from '../support/cli';
import { binaries, describeLive, useCluster } from '../support/e2e';
import { Operator } from '../support/operator';

const README_COMMANDS = fs.readFileSync('README.md', 'utf8').match(/^kubectl cso .*/gm);
const [github, gitlab] = [...fs.readFileSync('docs/ci.md', 'utf8').matchAll(/```yaml\n([^`]*)```/g)].map(([, text]) =>
  yaml.load(text),
);

describeLive('what the docs show', () => {
  const { server, env, ...management } = useCluster();
  const workload = new ApiServer(binaries);
  beforeAll(() => workload.start([]));
  afterAll(() => workload.stop());

  async function given() {
    const w = await management.given(inside, (w) => {
      w.addRelease('openstack-scs-1-32-v1', 'v1.32.1');
      w.add(kubeconfigSecret(w.cluster, workload.config()));
    });
    await workload.reset(inside(w).objects);
    return w;
  }
  const shell = (script, cwd?) => {
    const PATH = [path.dirname(binaries.kubectl), BIN, path.dirname(process.execPath), process.env.PATH].join(
      path.delimiter,
    );
    return start('sh', ['-ec', script], { cwd, env: { ...env, PATH, GITHUB_STEP_SUMMARY: 'summary.md' } });
  };

  test.each(README_COMMANDS)('%s', async (command) => {
    await given();
    const { code, all } = await shell(command);
    expect(code, all).toBe(command.includes('stuck.yaml') ? 1 : 0);
    expect(all).toMatch(/team-a\/web|Nothing to repair/);
  });

  test.each([
    ['GitHub', github.jobs.upgrade.steps.map(({ run }) => run), 'summary.md'],
    ['GitLab', gitlab.upgrade.script, 'upgrade.xml'],
  ])('the %s job takes a single-stage cluster through its upgrade', async (_, lines, artifact) => {
    const w = await given();
    const folder = scratchFolder();
    const job = shell(lines.join('\n'), folder);
    await until(async () => (await server.get(w.cluster)).spec.topology.version === NEW);
    request(w);
    topologyBlocks(w, { minutes: 2 });
    await server.update(w.objects);
    new Operator(server, w);
    await until(() => job.output.stderr.includes('verified in'));
    replaceOne(w, w.controlPlane);
    roll(w, w.deployment);
    finish(w);
    await Promise.all([server.update(w.objects), workload.update(inside(w).objects)]);
    const { code, all } = await job;
    expect(code, all).toBe(0);
    expect(fs.readFileSync(path.join(folder, artifact), 'utf8')).toContain('team-a/web');
  });
});
