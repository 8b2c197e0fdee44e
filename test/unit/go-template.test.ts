import { expect, test } from 'vitest';
import { renderGoTemplate } from '../../src/model/class/go-template/evaluate';
import { UnsupportedTemplate } from '../../src/model/class/go-template/parse';

const DATA = { name: 'web', empty: '', size: 3, zones: ['a', 'b'], none: [], oidc: { url: 'https://id', id: 'k8s' } };

test.each([
  ['{{ .oidc.id }}-{{.size}}', 'k8s-3'],
  ['{{ .absent }} {{ .absent.deeper }} {{ .constructor }}', '<no value> <no value> <no value>'],
  ['{{ .zones }} {{ .oidc }}', '[a b] map[id:k8s url:https://id]'],
  ['{{ if .none }}a{{ else if .empty }}b{{ else }}c{{ end }}', 'c'],
  ['{{ and .name (ne .name "db") }} {{ and .empty (len .size) }}|{{ or .empty .name }}', 'true |web'],
  ['{{ eq .name "db" "web" }} {{ ne .absent "" }} {{ not .none }}', 'true true true'],
  ['{{ range $i, $z := .zones }}{{ $i }}={{ $z }}@{{ $.name }} {{ end }}', '0=a@web 1=b@web '],
  ['{{ range .oidc }}{{ . }},{{ end }}{{ range .none }}x{{ else }}none{{ end }}', 'k8s,https://id,none'],
  ['{{ with .oidc }}{{ .id }}{{ end }}', 'k8s'],
  ['{{ $last := "" }}{{ range .zones }}{{ $last = . }}{{ end }}{{ $last }}', 'b'],
  ['a \n{{- /* note */ -}}\n b {{- -3 }}', 'ab-3'],
  ['{{ .empty | default "x" | upper | quote }} {{ "}}" }} {{ `a"b` }}', '"X" }} a"b'],
  ['{{ (index . "oidc").id }} {{ index .zones 1 }} {{ printf "%s-%v" .name .size }}', 'k8s b web-3'],
  ['{{ join "," .zones }} {{ toJson .zones }} {{ trimPrefix "v" "v1.31" }}', 'a,b ["a","b"] 1.31'],
  ['{{ semverCompare ">= 1.31, < 1.33" "v1.32.1" }} {{ semverCompare "^1.33" "v1.32.1" }}', 'true false'],
])('%s', (source, expected) => {
  expect(renderGoTemplate(source, DATA)).toBe(expected);
});

test.each([
  '{{ sha256sum .name }}',
  '{{ template "other" }}',
  '{{ if .name }}',
  '{{ end }}',
  '{{ .name',
  '{{ (upper .name }}',
  '{{ $undeclared }}',
  '{{ .name.deeper }}',
  '{{ printf "%05d" .size }}',
  '{{ range .zones }}{{ break }}{{ end }}',
])('it cannot tell the result of %s', (source) => {
  expect(() => renderGoTemplate(source, DATA)).toThrow(UnsupportedTemplate);
});
