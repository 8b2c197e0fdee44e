// Runs the bundled program from V8's code cache. V8 compiles the source instead if another Node has made the cache.
const { Script } = require('node:vm');

exports.load = (source, cachedData) => {
  const script = new Script(source, { filename: 'kubectl-cso.js', cachedData });
  const program = { exports: {} };
  script.runInThisContext()(program, program.exports, require);
  return { script, main: program.exports.main };
};
