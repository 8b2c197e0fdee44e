// Evaluates a release's values template. The operator uses Go's templates with Sprig, which helm has too. So the
// template is run inside a small chart, which makes up for the ways in which helm differs.
import fs from 'node:fs';
import path from 'node:path';
import { at, isRecord, text } from '../../../inventory/fields';
import { Unreadable } from '../workload/unreadable';
import { cachedFolder } from './cache';
import { helm, RenderFailure } from './helm';
import { parseDocuments } from './manifests';

/** Helm reads every number as a float, and would remove "<no value>" from an output that is not encoded. */
const EVALUATOR = `
{{- define "kubectl-cso.integers" -}}
  {{- $value := .value -}}
  {{- if kindIs "map" $value -}}
    {{- range $key, $item := $value -}}
      {{- $box := dict "value" $item }}{{ include "kubectl-cso.integers" $box }}{{ $_ := set $value $key $box.value -}}
    {{- end -}}
  {{- else if kindIs "slice" $value -}}
    {{- $items := list -}}
    {{- range $item := $value -}}
      {{- $box := dict "value" $item }}{{ include "kubectl-cso.integers" $box }}{{ $items = append $items $box.value -}}
    {{- end -}}
    {{- $_ := set . "value" $items -}}
  {{- else if kindIs "float64" $value -}}
    {{- if eq $value (floor $value) }}{{ $_ := set . "value" (int64 $value) }}{{ end -}}
  {{- end -}}
{{- end -}}
{{- $box := dict "value" (fromJson .Values.objects) }}{{ include "kubectl-cso.integers" $box -}}
output: {{ include "values/templates/_values" $box.value | b64enc | quote }}
`;

const LITERAL = String.raw`"(?:[^"\\]|\\.)*"|\x60[^\x60]*\x60|'(?:[^'\\]|\\.)*'|/\*[^]*?\*/`;
const ACTION = new RegExp(String.raw`\{\{(?:${LITERAL}|[^"\x60'/])*?\}\}`, 'g');
const WORD = new RegExp(String.raw`${LITERAL}|(?<![\w.)$])(?:\$\w*|(?=\.[a-zA-Z_])|[a-zA-Z_]\w*)(?:\.\w+)*`, 'g');

const ONLY_IN_HELM = /^((to|from|mustTo)(Yaml|Toml)\w*|fromJsonArray|include|tpl|required|lookup)$/;
const ONLY_IN_OPERATOR = /^(env|expandenv|getHostByName)$/;

/** `.a.b` is empty for the operator if there is no `a`, and an error in helm. `(.a).b` is empty in both. */
function adaptWord(word: string): string {
  if (ONLY_IN_HELM.test(word)) throw new RenderFailure(`the values template calls ${word}, which the operator lacks`);
  if (ONLY_IN_OPERATOR.test(word)) {
    throw new Unreadable(`the values template calls ${word}, whose result only the operator knows`);
  }
  if (!/^[.$]/.test(word)) return word;
  return word.split(/(?=\.)/).reduce((receiver, field) => `(${receiver})${field}`);
}

function evaluatorFor(template: string): Promise<string> {
  const files = {
    'Chart.yaml': 'apiVersion: v2\nname: values\nversion: 1.0.0\n',
    'templates/output.yaml': EVALUATOR,
    'templates/_values': template.replace(ACTION, (action) => action.replace(WORD, adaptWord)),
  };
  return cachedFolder('values', JSON.stringify(files), (folder) => {
    fs.mkdirSync(path.join(folder, 'templates'));
    for (const [name, content] of Object.entries(files)) fs.writeFileSync(path.join(folder, name), content);
  });
}

/** The chart's values. `objects` go to helm on stdin, so that none of them is written to disk. */
export async function evaluateValues(template: string, objects: object): Promise<string> {
  const input = JSON.stringify({ objects: JSON.stringify(objects) });
  const rendering = await helm(['template', '.', '-f', '-'], { cwd: await evaluatorFor(template), input }).catch(
    (error: unknown) => {
      if (!(error instanceof RenderFailure)) throw error;
      const cause = error.message.replace(/^.*values\/templates\/[\w.]+[:\d)]*/, '').trim();
      throw new RenderFailure(`the values template fails: ${cause}`);
    },
  );
  const output = Buffer.from(text(parseDocuments(rendering, 'the values')[0], 'output') ?? '', 'base64').toString();
  const [document] = parseDocuments(output, 'the output of the values template');
  if (!isRecord(document)) throw new RenderFailure('the values template yields no map, which crashes the operator');
  const values = at(document, 'values');
  return typeof values === 'string' ? values : output;
}
