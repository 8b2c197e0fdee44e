import { hookBlocking } from './hook-blocking';
import { hookNotRegistered } from './hook-not-registered';
import { hookUnreachable } from './hook-unreachable';

export const HOOK_FINDINGS = [hookUnreachable, hookNotRegistered, hookBlocking];
