// Runs a standalone executable with nothing on PATH, on any platform: smoke.mjs EXECUTABLE
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import os from 'node:os';
import path from 'node:path';

const executable = path.resolve(process.argv[2]);
const { version } = JSON.parse(fs.readFileSync('package.json', 'utf8'));
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'kubectl-cso-'));
const env = { PATH: scratch, KUBECONFIG: path.join(scratch, 'none'), SystemRoot: process.env.SystemRoot };

function run(file, ...args) {
  return new Promise((resolve) => {
    execFile(file, args, { env }, (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr }));
  });
}

assert.deepEqual(await run(executable, '--version'), { code: 0, stdout: `${version}\n`, stderr: '' });

const diagnosis = await run(executable, 'doctor', '-f', 'docs/examples/stuck.yaml', '-o', 'json');
assert.equal(diagnosis.code, 1, diagnosis.stderr);
assert.equal(JSON.parse(diagnosis.stdout).clusters[0].rootCause, 'addon-applied-condition-lost');

const completer = path.join(scratch, `kubectl_complete-cso${path.extname(executable)}`);
fs.copyFileSync(executable, completer);
assert.match((await run(completer, 'doc')).stdout, /^doctor\t/);

// The code for live commands is loaded on demand, so it takes a request to reach it.
const server = http.createServer((_, response) => response.end('{"kind":"APIGroupList"}')).listen(0, '127.0.0.1');
await once(server, 'listening');
const live = await run(executable, 'doctor', '-A', '--server', `http://127.0.0.1:${server.address().port}`);
server.close();
assert.match(live.stderr, /Cluster API is not installed/);

fs.rmSync(scratch, { recursive: true });
console.log(`${executable} works`);
