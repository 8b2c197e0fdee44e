// The field sets in managedFields are about half of a list, and the slowest part to parse. No diagnosis reads them.

/** Its unescaped quotes show that this is structure, and not the inside of a string. */
const OPENING = Buffer.from('"fieldsType":"FieldsV1","fieldsV1":{');
const [QUOTE, BACKSLASH, OPEN, CLOSE] = Buffer.from('"\\{}');

function closingBrace(json: Buffer, start: number): number {
  let index = start;
  for (let depth = 1; index < json.length; index++) {
    const byte = json[index];
    if (byte === QUOTE) {
      for (index++; index < json.length && json[index] !== QUOTE; index++) if (json[index] === BACKSLASH) index++;
    } else if (byte === OPEN) depth++;
    else if (byte === CLOSE && --depth === 0) break;
  }
  return Math.min(index, json.length);
}

/** Empties each field set, in place. */
export function withoutFieldSets(json: Buffer): Buffer {
  let [read, written] = [0, 0];
  for (let found = json.indexOf(OPENING); found >= 0; found = json.indexOf(OPENING, read)) {
    const start = found + OPENING.length;
    written += json.copy(json, written, read, start);
    read = closingBrace(json, start);
  }
  return written ? json.subarray(0, written + json.copy(json, written, read)) : json;
}
