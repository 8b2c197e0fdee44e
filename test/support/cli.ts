import { spawn } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';

export const BIN = path.resolve('bin');
export const PLUGIN = path.join(BIN, 'kubectl-cso');

export function scratchFolder() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'cso-scratch-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function saved(content, name = 'objects.json', folder = scratchFolder()) {
  const file = path.join(folder, name);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content));
  return file;
}

/** Starts a program that sees nothing of the developer's own kubeconfig, proxies or journal. */
export function start(command, args, { env = {}, input = '', cwd = undefined } = {}) {
  const PATH = [BIN, path.dirname(process.execPath), process.env.PATH].join(path.delimiter);
  const child = spawn(command, args, { cwd, env: { PATH, HOME: env.HOME ?? scratchFolder(), ...env } });
  onTestFinished(() => void child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  child.stdin.on('error', () => {});
  if (input !== null) child.stdin.end(input);
  const done = new Promise((resolve) => {
    child.on('close', (code) =>
      resolve({ code, ...output, all: output.stdout + output.stderr, json: () => JSON.parse(output.stdout) }),
    );
  });
  return Object.assign(done, { child, output });
}

export const words = (args) => (typeof args === 'string' ? args.split(' ').filter(Boolean) : args);

/** The built plugin, without kubectl. */
export const plugin = (args, options?) => start(process.execPath, [PLUGIN, ...words(args)], options);

/** A World as files, with its clock. */
export const fromFiles = (w) => [
  '-f',
  saved({ apiVersion: 'v1', kind: 'List', items: w.objects }),
  '--at',
  new Date(w.now).toISOString(),
];

export const flat = (text) => text.replace(/\s+/g, ' ');
