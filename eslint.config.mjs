import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Each layer may import only those before it. Those in one row do not import each other. */
const LAYERS = [
  ['contract'],
  ['util'],
  ['inventory'],
  ['kube', 'model'],
  ['collect', 'findings'],
  ['diagnosis'],
  ['report'],
  ['repairs'],
  ['workflows'],
  ['output'],
  ['cli'],
];
/** These decide by pure functions, so they cannot reach a server or a file. */
const PURE = ['model', 'findings', 'diagnosis', 'report'];

function layerRule(layer, row) {
  const later = LAYERS.slice(row)
    .flat()
    .filter((other) => other !== layer);
  const forbidden = PURE.includes(layer) ? [...later, 'kube', 'collect'] : later;
  const patterns = [
    { regex: `^(\\.\\./)+(${forbidden.join('|')})(/|$)`, message: 'See the layers in docs/architecture.md.' },
    // A repair reads the model and the diagnosis, never the code of a check.
    ...(layer === 'repairs' ? [{ regex: '^(\\.\\./)+findings/', message: 'Move what both need to model/.' }] : []),
  ];
  return { files: [`src/${layer}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

export default defineConfig(
  { ignores: ['dist', 'release', '.cache'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { curly: ['error', 'multi-line'] } },
  { files: ['bin/kubectl-cso', 'bin/kubectl_complete-cso'], languageOptions: { sourceType: 'commonjs' } },
  { files: ['test/**/*.ts'], extends: [typescript.configs.recommended] },
  {
    files: ['src/**/*.ts', 'scripts/*.ts'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      // The Kubernetes client's models are classes that are meant to be filled from literals.
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off',
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  LAYERS.slice(0, -1).flatMap((layers, row) => layers.map((layer) => layerRule(layer, row))),
  {
    files: ['src/{model,findings,diagnosis,report,repairs,workflows}/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...['stdin', 'stdout', 'stderr', 'exit'].map((property) => ({
          object: 'process',
          property,
          message: 'Only cli/ knows a terminal.',
        })),
      ],
    },
  },
);
