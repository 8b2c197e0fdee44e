// The entry point of the npm package.
const fs = require('node:fs');
const { load } = require('./load.cjs');

exports.main = load(
  fs.readFileSync(`${__dirname}/kubectl-cso.js`, 'latin1'),
  fs.readFileSync(`${__dirname}/kubectl-cso.cache`),
).main;
