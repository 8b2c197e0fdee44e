import os from 'node:os';
import path from 'node:path';

/** A path in the home directory. An arbitrary uid in a container has neither HOME nor an entry in /etc/passwd. */
export function inHome(...names: string[]): string | undefined {
  try {
    return path.join(os.homedir(), ...names);
  } catch {
    return undefined;
  }
}

const XDG_DEFAULTS = { XDG_CACHE_HOME: '.cache', XDG_CONFIG_HOME: '.config', XDG_STATE_HOME: '.local/state' };

/** A path in one of the XDG base directories, whose specification says to ignore a relative one. */
export function inXdg(variable: keyof typeof XDG_DEFAULTS, ...names: string[]): string | undefined {
  const base = [process.env[variable], inHome(XDG_DEFAULTS[variable])].find((dir) => dir && path.isAbsolute(dir));
  return base && path.join(base, ...names);
}
