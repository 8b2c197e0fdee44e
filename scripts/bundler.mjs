// How src/ is bundled, for the npm package and for the standalone executable.
import { isAscii } from 'node:buffer';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { build } from 'esbuild';

/**
 * What the client library's KubeConfig imports for features that the plugin does not use: the generated API clients
 * and their fetch, the removed cloud auth-providers, and its own OIDC and SOCKS clients. The package does not declare
 * them free of side effects, so esbuild would keep them, and every live command would load them.
 */
const UNUSED_BY_PLUGIN = /^(\.\/gen\/index\.js|node-fetch|jsonpath-plus|openid-client|socks-proxy-agent)$/;

const onlyUsedPartsOfClient = {
  name: 'only-used-parts-of-client-node',
  setup(bundler) {
    bundler.onResolve({ filter: UNUSED_BY_PLUGIN }, ({ path, importer }) =>
      importer.includes('client-node') ? { path, namespace: 'unused' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'unused' }, () => ({ contents: 'module.exports = {};' }));
  },
};

function packageIn(folder) {
  const { name, version, license } = JSON.parse(fs.readFileSync(`${folder}/package.json`, 'utf8'));
  const file = fs.readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  return { name, version, license, licenseText: file ? fs.readFileSync(`${folder}/${file}`, 'utf8') : '' };
}

const FOR_NODE = { bundle: true, platform: 'node', format: 'cjs', target: 'node20', minify: true };

/** Writes the program, its code cache, and the script `start.js` that runs them. Returns the packages in it. */
export async function bundle(starter, folder) {
  await build({ ...FOR_NODE, entryPoints: [starter], outfile: `${folder}/start.js` });
  const { metafile } = await build({
    ...FOR_NODE,
    entryPoints: ['src/main.ts'],
    outfile: `${folder}/kubectl-cso.js`,
    // Code from a cache cannot call import(). A module that is imported in that way still runs only on demand.
    supported: { 'dynamic-import': false },
    banner: { js: '(function (module, exports, require) {' },
    footer: { js: '})' },
    legalComments: 'none',
    plugins: [onlyUsedPartsOfClient],
    metafile: true,
  });
  // The starters read it as Latin-1, which is several milliseconds faster. esbuild escapes all but patterns.
  if (!isAscii(fs.readFileSync(`${folder}/kubectl-cso.js`))) {
    throw new Error('A regular expression has a character beyond ASCII. Write it as a \\u escape.');
  }
  const example = ['doctor', '-f', 'docs/examples/stuck.yaml', '--fail-on', 'never'];
  execFileSync(process.execPath, ['scripts/warm-up.cjs', folder, ...example]);
  const used = Object.values(metafile.outputs).flatMap(({ inputs }) =>
    Object.keys(inputs).filter((file) => inputs[file].bytesInOutput > 0),
  );
  const folders = new Set(used.flatMap((file) => file.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
  return [...folders].sort().map(packageIn);
}

/** The bundle redistributes these packages, so their licences are shipped with it. */
export function licensesOf(packages) {
  return packages
    .map(({ name, version, license, licenseText }) => `${name} ${version} (${license})\n\n${licenseText}`)
    .join('\n\n----\n\n');
}
