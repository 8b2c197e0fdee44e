import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { scratchFolder, start } from '../support/cli';
import { binaries, describeLive } from '../support/e2e';

const EXAMPLE = path.resolve('docs/examples/stuck.yaml');

async function succeed(command, ...args) {
  const { code, all } = await start(command, args);
  expect(code, all).toBe(0);
}

/** Runs kubectl away from the checkout, with only Node and `folder` on PATH. */
async function expectWorkingPlugin(folder) {
  const nodeOnly = scratchFolder();
  fs.symlinkSync(process.execPath, path.join(nodeOnly, 'node'));
  const options = { cwd: scratchFolder(), env: { PATH: [folder, nodeOnly].join(path.delimiter) } };
  const run = await start(binaries.kubectl, ['cso', 'doctor', '-f', EXAMPLE, '-o', 'json'], options);
  expect([run.code, run.json().clusters[0].rootCause]).toEqual([1, 'addon-applied-condition-lost']);
  return options;
}

describeLive('a package', () => {
  test('from npm pack installs into an empty prefix, with nothing else', async () => {
    const [source, prefix] = [scratchFolder(), scratchFolder()];
    // A copy without the build script, which would rewrite dist/ under the other tests.
    for (const entry of ['bin', 'dist', 'LICENSE', 'README.md']) {
      fs.cpSync(entry, path.join(source, entry), { recursive: true });
    }
    fs.writeFileSync(
      path.join(source, 'package.json'),
      JSON.stringify({ ...JSON.parse(fs.readFileSync('package.json', 'utf8')), scripts: {} }),
    );
    await succeed('npm', 'pack', source, '--pack-destination', source);
    await succeed(
      'npm',
      'install',
      '--global',
      '--offline',
      '--prefix',
      prefix,
      path.join(source, `kubectl-cso-${version}.tgz`),
    );
    expect(fs.readdirSync(path.join(prefix, 'lib/node_modules/kubectl-cso'))).not.toContain('node_modules');
    const options = await expectWorkingPlugin(path.join(prefix, 'bin'));
    expect((await start(binaries.kubectl, ['__complete', 'cso', 'doc'], options)).stdout).toMatch(/^doctor\t/);
  });
});
