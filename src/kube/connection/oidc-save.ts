// Saves refreshed OIDC tokens in the kubeconfig.
import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { legacyHookDecode as decodeByBom } from '@exodus/bytes/encoding-lite.js';
import { parseDocument, visit } from 'yaml';
import { cannotTell, fileProblem, systemCode } from '../../util/errors';
import { writeAtomically } from '../../util/files';
import { SECOND } from '../../util/time';
import { looksLikeJson } from '../yaml';
import type { Tokens } from './oidc-issuer';

const LOCK_PATIENCE = 3 * SECOND;

/** kubectl creates this file while it edits a kubeconfig. */
async function takeLock(lock: string): Promise<void> {
  const deadline = Date.now() + LOCK_PATIENCE;
  for (;;) {
    try {
      fs.writeFileSync(lock, '', { flag: 'wx', mode: 0o600 });
      return;
    } catch (error) {
      if (systemCode(error) !== 'EEXIST') throw error;
      if (Date.now() > deadline) {
        throw new Error(`${lock} exists; remove it if no kubectl is running`, { cause: error });
      }
      await sleep(SECOND / 20);
    }
  }
}

async function rewrite(file: string, edit: (content: Buffer) => Buffer | string): Promise<void> {
  const lock = `${file}.lock`;
  try {
    await takeLock(lock);
    try {
      // A link to the kubeconfig must stay a link.
      const target = fs.realpathSync(file);
      fs.accessSync(target, fs.constants.W_OK);
      writeAtomically(target, edit(fs.readFileSync(target)), fs.statSync(target));
    } finally {
      fs.rmSync(lock);
    }
  } catch (error) {
    throw cannotTell(`the OIDC token has expired, and a new one cannot be saved in ${file}: ${fileProblem(error)}`);
  }
}

/** Writes the file as it is, which fails wherever saving would. */
export const checkCanSave = (file: string): Promise<void> => rewrite(file, (content) => content);

/** Every user that holds the spent refresh token gets the new tokens. Comments stay. */
export const saveTokens = (file: string, spent: string, tokens: Tokens): Promise<void> =>
  rewrite(file, (bytes) => {
    const content = decodeByBom(bytes);
    const document = parseDocument(content);
    visit(document, {
      Map(_, settings) {
        if (settings.get('refresh-token') !== spent) return;
        settings.set('id-token', tokens.id_token);
        settings.set('refresh-token', tokens.refresh_token ?? spent);
      },
    });
    if (looksLikeJson(content)) return `${JSON.stringify(document, null, 2)}\n`;
    return document.toString({ lineWidth: 0, indentSeq: false });
  });
