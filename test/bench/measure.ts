import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { listen } from '../support/api-server';

export const plugin = (args) => [process.execPath, path.resolve('bin/kubectl-cso'), ...args.split(' ')];

/** A field of /proc/PID/status, in MiB. */
function memoryOf(pid, field) {
  try {
    return (
      Number(new RegExp(`${field}:\\s*(\\d+)`).exec(fs.readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0) / 1024
    );
  } catch {
    return 0;
  }
}

/** The CPU time of all child processes that have ended. Linux counts it in hundredths of a second. */
function childrensCpu() {
  const [user, system] = fs.readFileSync('/proc/self/stat', 'utf8').split(') ')[1].split(' ').slice(13, 15);
  return (Number(user) + Number(system)) / 100;
}

/** Runs a command once. `out` is a file for its stdout. */
export async function time([command, ...args], env, out = '/dev/null') {
  const [started, cpuBefore] = [performance.now(), childrensCpu()];
  const child = spawn(command, args, { env, stdio: ['ignore', fs.openSync(out, 'w'), 'pipe'] });
  let peak = 0;
  const sampler = setInterval(() => (peak = Math.max(peak, memoryOf(child.pid, 'VmHWM'))), 50);
  const [stderr, [code]] = await Promise.all([child.stderr.toArray(), once(child, 'exit')]);
  clearInterval(sampler);
  const seconds = (performance.now() - started) / 1000;
  return { seconds, cpu: childrensCpu() - cpuBefore, peak, code, stderr: stderr.join('') };
}

/** Runs the commands in turns, so that a slow moment hits all alike, and gives each one's medians. */
export async function compare(runs, env, ...commands) {
  const results = commands.map(() => []);
  for (let run = 0; run < runs; run++) {
    for (const [index, command] of commands.entries()) {
      const result = await time(command, env);
      if (result.code > 1) throw new Error(`${command.join(' ')} failed: ${result.stderr}`);
      results[index].push(result);
    }
  }
  const median = (all, field) => all.map((run) => run[field]).sort((a, b) => a - b)[Math.floor(runs / 2)];
  return results.map((all) => ({
    seconds: median(all, 'seconds'),
    cpu: median(all, 'cpu'),
    peak: Math.max(...all.map(({ peak }) => peak)),
  }));
}

/** Starts a command with -v, lets it settle once `isBusy` accepts its stderr, and watches it for 150 s. */
export async function watchIdle([command, ...args], env, isBusy) {
  const child = spawn(command, args, { env, stdio: ['ignore', 'ignore', 'pipe'] });
  let stderr = '';
  child.stderr.on('data', (chunk) => (stderr += chunk));
  while (!isBusy(stderr) && child.exitCode === null) await sleep(1000);
  await sleep(30_000);
  const [before, seen] = [memoryOf(child.pid, 'VmRSS'), stderr.length];
  // Long enough for every watch to end and be renewed.
  await sleep(150_000);
  if (child.exitCode !== null) throw new Error(`${args.join(' ')} ended: ${stderr.slice(-2000)}`);
  const lists = stderr.slice(seen).match(/^GET (?!.*watch=true)/gm)?.length ?? 0;
  const result = { lists, before, after: memoryOf(child.pid, 'VmRSS'), peak: memoryOf(child.pid, 'VmHWM') };
  child.kill('SIGKILL');
  return result;
}

/** A TCP proxy on loopback that adds `ms` to each round trip. */
export async function startSlowLink(port, ms) {
  const server = net.createServer({ noDelay: true }, (client) => {
    const upstream = net.connect({ port, host: '127.0.0.1', noDelay: true });
    for (const [from, to] of [
      [client, upstream],
      [upstream, client],
    ]) {
      from.on('data', (chunk) => setTimeout(() => to.write(chunk), ms / 2));
      from.on('close', () => setTimeout(() => to.destroy(), ms)).on('error', () => {});
    }
  });
  return { url: `https://127.0.0.1:${await listen(server)}`, close: () => server.close() };
}
