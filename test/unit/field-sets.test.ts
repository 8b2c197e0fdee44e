import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withoutFieldSets } from '../../src/kube/api/field-sets';

const MARKER = '"fieldsType":"FieldsV1","fieldsV1":{';
const awkward = fc.string({ unit: fc.constantFrom('{', '}', '"', '\\', 'é', 'f:a', MARKER) });
const { fieldSet } = fc.letrec((tie) => ({
  fieldSet: fc.dictionary(awkward, fc.oneof({ maxDepth: 3 }, fc.constant({}), tie('fieldSet')), { maxKeys: 3 }),
}));
const listOf = (items, fieldsOf) =>
  JSON.stringify({
    items: items.map(([note, fields]) => ({
      [note]: note,
      managedFields: [{ apiVersion: 'v1', fieldsType: 'FieldsV1', fieldsV1: fieldsOf(fields), manager: note }],
    })),
  });
const items = fc.array(fc.tuple(awkward, fieldSet), { maxLength: 4 });

test('only the field sets of a list are emptied, whatever its strings hold', () => {
  fc.assert(
    fc.property(items, (all) => {
      expect(withoutFieldSets(Buffer.from(listOf(all, (fields) => fields))).toString()).toBe(listOf(all, () => ({})));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a list that is cut off anywhere stays invalid', () => {
  const whole = listOf([['a', { 'k:{"type":"Ready"}': { '.': {} } }]], (fields) => fields);
  for (let length = 0; length < whole.length; length++) {
    expect(() => JSON.parse(withoutFieldSets(Buffer.from(whole.slice(0, length))).toString())).toThrow();
  }
});
