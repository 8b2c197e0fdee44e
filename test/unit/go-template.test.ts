import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Budget } from '../../src/model/class/budget';
import { CannotEvaluate, OverLimit, RenderFailure } from '../../src/model/class/errors';
import { renderGoTemplate } from '../../src/model/class/go-template/evaluate';
import { parseGoYaml } from '../../src/model/class/go-yaml';
import { unknownValue } from '../../src/model/class/unknown-value';

const GO = JSON.parse(fs.readFileSync(new URL('../fixtures/data/go-results.json', import.meta.url), 'utf8'));

const render = (source, data = GO.data) => renderGoTemplate(source, data, new Budget());
const readYaml = (source) => parseGoYaml(source, new Budget());

describe('as in Go', () => {
  test.each(GO.templates)('$source', ({ source, text, error }) => {
    if (error) expect(() => render(source)).toThrow(RenderFailure);
    else expect(render(source)).toBe(text);
  });

  test.each(GO.yaml)('the YAML $source', ({ source, value, error }) => {
    if (error) expect(() => readYaml(source)).toThrow(RenderFailure);
    else expect(readYaml(source)).toEqual(value);
  });
});

test('a template does not change the data of the next one', () => {
  const data = { map: { a: 1 } };
  render('{{ $_ := set .map "a" 2 }}', data);
  expect(data).toEqual({ map: { a: 1 } });
});

test('a failure names the action, and not the value', () => {
  const attempt = () => render('a {{ if gt .pin 0 }}{{ end }}', { pin: 4711 });
  expect(attempt).toThrow('{{ if gt .pin 0 }}: cannot compare float64 with int');
  expect(attempt).not.toThrow('4711');
});

test.each([
  '{{ kebabcase .name }}',
  '{{ printf "%x" .name }}',
  '{{ semverCompare "!=1.31.0" "v1.32.0" }}',
  '{{ .builtin.later.name }}',
  '{{ index .builtin "later" | upper }}',
  '{{ toJson .builtin }}',
  '{{ range .builtin }}{{ if . }}x{{ end }}{{ end }}',
])('the result of %s cannot be told', (source) => {
  expect(() => render(source, { name: 'web', builtin: { later: unknownValue() } })).toThrow(CannotEvaluate);
});

describe('limits', () => {
  const forty = (action) => `{{ range until 40 }}${action}{{ end }}`;

  test.each([
    ['ten nested ranges', '{{ range until 10 }}'.repeat(10) + '{{ end }}'.repeat(10)],
    ['a range over a large number', '{{ range 9000000000 }}{{ end }}'],
    ['a doubling list', `{{ $l := list 1 }}${forty('{{ $l = list $l $l }}')}{{ $l }}`],
    ['a doubling map', `{{ $m := dict }}${forty('{{ $m = dict "a" $m "b" $m }}')}`],
    ['a doubling text', `{{ $s := "a" }}${forty('{{ $s = cat $s $s }}')}`],
    ['a map that holds itself', '{{ $m := dict }}{{ set $m "a" $m }}'],
    ['a template that calls itself', '{{ define "a" }}{{ template "a" }}{{ end }}{{ template "a" }}'],
    ['deep parentheses', `{{ ${'('.repeat(5000)}1${')'.repeat(5000)} }}`],
    ['a wide indent', '{{ indent 900000000 "a" }}'],
    ['a wide format', '{{ printf "%900000000s" "a" }}'],
    ['a long list', '{{ until 900000000 }}'],
    ['a replacement that multiplies', '{{ $s := repeat 100000 "a" }}{{ replace "a" $s $s }}'],
  ])('%s', (_, source) => {
    expect(() => render(source)).toThrow(OverLimit);
  });

  test('an alias bomb', () => {
    const levels = Array.from({ length: 30 }, (_, n) => `l${n + 1}: &l${n + 1} [*l${n}, *l${n}]`);
    expect(() => readYaml(['l0: &l0 a', ...levels].join('\n'))).toThrow(OverLimit);
  });
});
