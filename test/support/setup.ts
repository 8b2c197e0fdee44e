import { execFileSync } from 'node:child_process';
import { findBinaries, HOW_TO_GET } from './binaries';

export default function setup(project) {
  execFileSync(process.execPath, ['scripts/build.mjs'], { stdio: 'inherit' });
  const binaries = findBinaries();
  if (!binaries && process.env.CI === 'true') throw new Error(HOW_TO_GET);
  if (!binaries) console.warn(`Skipping the end-to-end tests. ${HOW_TO_GET}`);
  project.provide('binaries', binaries ?? null);
}
