import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, beforeEach, describe, inject } from 'vitest';
import { crds } from '../fixtures/platform';
import { world } from '../fixtures/world';
import { ApiServer } from './api-server';
import { start, words } from './cli';

export const binaries = inject('binaries');
export const describeLive = describe.skipIf(!binaries);

/** An API server for the tests of the enclosing `describe`, and the plugin as users call it: through kubectl. */
export function useCluster(api = 'v1beta2', options = {}) {
  const server = new ApiServer(binaries);
  const home = server.file('home');
  const env = { KUBECONFIG: server.kubeconfig, HOME: home };
  const journalFolder = path.join(home, '.local/state/kubectl-cso/journal');
  beforeAll(() => server.start(crds(api), options));
  beforeEach(() => fs.rmSync(path.join(home, '.local'), { recursive: true, force: true }));
  afterAll(() => server.stop());
  const kubectl = (args, more = {}) => start(binaries.kubectl, words(args), { ...more, env: { ...env, ...more.env } });
  return {
    server,
    env,
    kubectl,
    journalFolder,
    cso: (args, more?) => kubectl(['cso', ...words(args)], more),
    journal: () =>
      (fs.existsSync(journalFolder) ? fs.readdirSync(journalFolder) : [])
        .sort()
        .map((name) => JSON.parse(fs.readFileSync(path.join(journalFolder, name), 'utf8'))),
    async given(...changes) {
      const w = world(api, ...changes);
      await server.reset(w.objects);
      return w;
    },
  };
}
