// The entry point of the standalone executable. Under kubectl's name for the completion helper, it completes.
const path = require('node:path');
const { getRawAsset } = require('node:sea');
const { load } = require('./load.cjs');

const asset = (name) => Buffer.from(getRawAsset(name));
const { main } = load(asset('kubectl-cso.js').toString('latin1'), asset('kubectl-cso.cache'));
const args = process.argv.slice(2);
main(path.basename(process.argv0).startsWith('kubectl_complete-') ? ['__complete', ...args] : args);
