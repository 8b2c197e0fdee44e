// Runs a command and adds the functions that it has called to the code cache: warm-up.cjs FOLDER ARGUMENTS…
const fs = require('node:fs');
const { load } = require('./load.cjs');

const [folder, ...args] = process.argv.slice(2);
const cache = `${folder}/kubectl-cso.cache`;
const { script, main } = load(
  fs.readFileSync(`${folder}/kubectl-cso.js`, 'latin1'),
  fs.existsSync(cache) ? fs.readFileSync(cache) : undefined,
);
process.on('exit', () => fs.writeFileSync(cache, script.createCachedData()));
main(args);
