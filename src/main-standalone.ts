// The entry point of the standalone executable. Under kubectl's name for the completion helper, it completes.
import path from 'node:path';
import { main } from './main';

const args = process.argv.slice(2);
main(path.basename(process.argv0).startsWith('kubectl_complete-') ? ['__complete', ...args] : args);
