// From the text of a file to its documents: strictly if it is valid YAML or JSON, and otherwise as a paste.
import type { Skipped } from '../../contract/common';
import { HOW_TO_SAVE } from '../../inventory/how-to-save';
import type { Segment } from '../../kube/yaml';
import { usageError, UserError } from '../../util/errors';
import { checkShape } from './limits';
import { isKubernetes } from './objects';
import { parseStrictly, placeOf, type Document } from './parse';
import { failedRequests, mayHoldObject, splitPaste } from './paste';

export interface Documents {
  /** Those that are meant to be Kubernetes objects, lists or bundles. */
  documents: Document[];
  skipped: Skipped[];
}

const NOT_AN_OBJECT = 'it is not a Kubernetes object in YAML or JSON';
const KUBECTL_FAILED = 'kubectl got an error from the server here, so objects may be missing';

const FIELD = /^[\s{[-]*"?[a-z][\w./-]*"?:(?!\/)/m;

/** Indentation with no-break spaces can be valid YAML, but then means something else. */
const NO_BREAK_INDENT = /^ *\u00a0[\s-]*[\w"]+:/m;

/** Names the outputs of kubectl that are meant for people. */
function humanOutputIn(text: string): string | undefined {
  const isDescription = /^\s*Name: {2,}\S/m.test(text) && /^\s*(API Version|Labels|Namespace): {2,}\S/m.test(text);
  if (isDescription) return 'it is the output of `kubectl describe`, which lacks most fields';
  return /^(NAMESPACE +)?NAME {2,}[A-Z]+/m.test(text) ? 'it is a table, which lacks most fields' : undefined;
}

function tryParsing(segment: Segment): Document[] | UserError {
  try {
    return parseStrictly(segment);
  } catch (error) {
    if (error instanceof UserError) return error;
    throw error;
  }
}

/** Names a piece that is not a Kubernetes object, unless it is only prose. It could be part of one, or wrap one. */
function skip(piece: Segment): Skipped[] {
  const isData = mayHoldObject(piece.text) || FIELD.test(piece.text);
  const why = humanOutputIn(piece.text) ?? (isData ? NOT_AN_OBJECT : undefined);
  return why ? [{ place: placeOf(piece), why }] : [];
}

function sortOut(parsed: Document[]): Documents {
  for (const { segment, value } of parsed) checkShape(value, segment.text.length, placeOf(segment));
  return {
    documents: parsed.filter(({ value }) => isKubernetes(value)),
    skipped: parsed.filter(({ value }) => !isKubernetes(value)).flatMap(({ segment }) => skip(segment)),
  };
}

/** A piece of a paste that has the keys of an object must be valid. */
function salvage(piece: Segment): Documents {
  const parsed = tryParsing(piece);
  if (Array.isArray(parsed)) return sortOut(parsed);
  if (mayHoldObject(piece.text) && !humanOutputIn(piece.text)) {
    throw usageError(parsed.message, parsed.hint ?? 'Correct that line, or use the file as kubectl wrote it.');
  }
  return { documents: [], skipped: skip(piece) };
}

/** Throws unless the text holds at least one Kubernetes object or list. */
export function readDocuments(file: string, content: string): Documents {
  // Files that were appended to each other each bring their byte order mark.
  const text = content.replace(/\r+\n?/g, '\n').replace(/^\uFEFF+/gm, '');
  const whole = { file, line: 1, text };
  const parsed = tryParsing(whole);
  const isMisindented = text.includes('\u00a0') && NO_BREAK_INDENT.test(text);
  if (Array.isArray(parsed) && !isMisindented) {
    const strict = sortOut(parsed);
    if (strict.documents.length) return strict;
  }

  const pieces = splitPaste(whole).map(salvage);
  const documents = pieces.flatMap((piece) => piece.documents);
  const failures = failedRequests(whole).map((line) => ({ place: placeOf(line), why: KUBECTL_FAILED }));
  if (documents.length) return { documents, skipped: [...pieces.flatMap((piece) => piece.skipped), ...failures] };

  const humanOutput = humanOutputIn(text);
  if (humanOutput) throw usageError(`${file}: ${humanOutput}`, HOW_TO_SAVE);
  if (!Array.isArray(parsed)) throw parsed;
  const [first] = parsed;
  throw usageError(
    first ? `${placeOf(first.segment)}: ${NOT_AN_OBJECT}` : `${file} is empty, or holds only comments`,
    HOW_TO_SAVE,
  );
}
