// How src/ is bundled, for the npm package and for the standalone executable.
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

/** Modules that are split at each import(), so that a command loads only its own code. */
export const asModules = (outdir) => ({
  outdir,
  format: 'esm',
  splitting: true,
  outExtension: { '.js': '.mjs' },
  // The bundled CommonJS packages require Node's own modules.
  banner: { js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);" },
});

/** A single executable takes one CommonJS file, and cannot run import() from its code cache. */
export const asOneScript = (outfile) => ({ outfile, format: 'cjs', supported: { 'dynamic-import': false } });

/** Writes the bundle, and returns the packages that have code in it. */
export async function bundle(entryPoint, layout) {
  const { metafile } = await build({
    entryPoints: [entryPoint],
    ...layout,
    bundle: true,
    platform: 'node',
    target: 'node20',
    minify: true,
    legalComments: 'none',
    plugins: [onlyUsedPartsOfClient],
    metafile: true,
  });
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
