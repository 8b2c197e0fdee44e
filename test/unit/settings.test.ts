import { expect, test } from 'vitest';
import { inspectionFor } from '../../src/cli/settings';

test('an advised upgrade reads as deep as the command that advises it, and repeats no password', () => {
  const { commands } = inspectionFor({ deep: true, releases: 'oci://me:hunter2@example.org/stacks' });
  expect(commands.cso(['upgrade', 'web'])).toMatch(/^kubectl cso upgrade web --deep --releases=oci:\/\/example.org/);
  expect(commands.cso(['stacks'])).toBe('kubectl cso stacks');
});
