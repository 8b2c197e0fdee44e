// A program written against a release must keep working in every later one.
import fs from 'node:fs';
import yaml from 'js-yaml';
import { describe, expect, test } from 'vitest';
import { buildProgram } from '../../src/cli/program';
import { STATES } from '../../src/diagnosis/state';
import { findingNamed } from '../../src/findings';
import { EXIT } from '../../src/util/errors';
import { plugin } from '../support/cli';

const releases = fs
  .readdirSync('test/contract')
  .filter((name) => name.endsWith('.yaml'))
  .map((name) => [name, yaml.load(fs.readFileSync(`test/contract/${name}`, 'utf8'))]);

/** The dotted path of every field in a generated schema. Another test keeps the schemas in step with the types. */
function fieldsOf(file) {
  const schema = JSON.parse(fs.readFileSync(file, 'utf8'));
  const walk = (node, prefix) => {
    if (node.$ref) return walk(schema.definitions[decodeURIComponent(node.$ref.split('/').pop())], prefix);
    return [
      ...[node.items ?? [], node.anyOf ?? [], node.allOf ?? []].flat().flatMap((inner) => walk(inner, prefix)),
      ...Object.entries(node.properties ?? {}).flatMap(([name, inner]) => [
        prefix + name,
        ...walk(inner, `${prefix}${name}.`),
      ]),
    ];
  };
  return walk(schema, '');
}

/** Every spelling that a command takes: `-o, --output=json`, or `--strict` for a flag without a value. */
function spellingsOf(name) {
  const command = buildProgram(() => {}).commands.find((candidate) => candidate.name() === name);
  return (command?.options ?? []).flatMap(({ short, long, required, argChoices = [''] }) =>
    argChoices.map((choice) => `${short ? `${short}, ` : ''}${long}${required ? `=${choice}` : ''}`),
  );
}

function expand(flag) {
  const [name, choices] = flag.split('=');
  return choices === undefined ? [name] : choices.split('|').map((choice) => `${name}=${choice}`);
}

const missing = (promised, present) => promised.filter((item) => !present.includes(item));

describe.each(releases)('nothing of %s has gone', (_, promised) => {
  test.each(Object.entries(promised.commands))('the flags of %s', (name, flags) => {
    expect(missing([...flags, ...promised.connectionFlags].flatMap(expand), spellingsOf(name))).toEqual([]);
  });

  test('exit codes and states', () => {
    expect(EXIT).toMatchObject(promised.exitCodes);
    expect(missing(promised.states, STATES)).toEqual([]);
  });

  test('finding codes, and the fields of explain', async () => {
    const entries = (await plugin('explain -o json')).json();
    expect(
      missing(
        promised.codes,
        entries.map(({ code }) => code),
      ),
    ).toEqual([]);
    expect(missing(promised.explainFields, Object.keys(entries[0]))).toEqual([]);
  });

  test('the reasons of each code', () => {
    for (const [code, reasons] of Object.entries(promised.reasons ?? {})) {
      expect(missing(reasons, Object.keys(findingNamed(code).reasons)), code).toEqual([]);
    }
  });

  test.each([
    ['reportFields', 'docs/report.schema.json'],
    ['repairFields', 'docs/repair.schema.json'],
    ['journalListFields', 'docs/journal-list.schema.json'],
  ])('%s', (part, schema) => {
    expect(missing(promised[part], fieldsOf(schema))).toEqual([]);
  });

  test('metrics and their labels', async () => {
    const { stdout } = await plugin('doctor -f docs/examples/stuck.yaml -o prometheus');
    for (const [name, labels] of Object.entries(promised.metrics)) {
      const sample = stdout.split('\n').find((line) => line.split(/[{ ]/)[0] === name);
      expect(sample, name).toBeDefined();
      expect(missing(labels, sample.match(/\w+(?==")/g) ?? []), name).toEqual([]);
    }
  });
});
