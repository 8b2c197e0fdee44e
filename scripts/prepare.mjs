// npm runs this before it packs the project, which it also does to install from a git URL.
import fs from 'node:fs';
import path from 'node:path';
import './build.mjs';

// For `npm install -g <git URL>`, npm first links its temporary clone into the global folder by mistake. It would
// then unpack the package through that link, and delete it along with the clone.
const {
  npm_config_global_prefix: prefix = '',
  npm_package_name: name = '',
  _PACOTE_NO_PREPARE_: isFirstPass,
} = process.env;
const target = path.join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
const isTemporaryClone = /[\\/]_cacache[\\/]tmp[\\/]git-clone/.test(process.cwd());
const isLinked = () =>
  fs.lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink() &&
  fs.existsSync(target) &&
  fs.realpathSync(target) === process.cwd();
if (isTemporaryClone && !isFirstPass && isLinked()) {
  fs.unlinkSync(target);
  fs.mkdirSync(target);
}
