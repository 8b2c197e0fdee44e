// Loads the bundle with the V8 code cache that the build made, as the standalone executable does.
// Node 20 has no module.enableCompileCache(), and parsing the bundle takes as long as starting Node.
const fs = require('node:fs');
const path = require('node:path');
const vm = require('node:vm');

const filename = path.join(__dirname, '../dist/kubectl-cso.js');
// A cache fits only the kind of Node that made it.
const cacheFile = `${filename}.${process.version}-${process.platform}-${process.arch}.cache`;

const script = new vm.Script(`(function (module, exports, require) {${fs.readFileSync(filename, 'utf8')}\n})`, {
  filename,
  cachedData: fs.existsSync(cacheFile) ? fs.readFileSync(cacheFile) : undefined,
});
const program = { exports: {} };
script.runInThisContext()(program, program.exports, require);

exports.main = program.exports.main;
exports.saveCache = () => fs.writeFileSync(cacheFile, script.createCachedData());
