// For text that leaves the user's hands or was never meant to be shown: bundles and log lines. Whatever can carry data
// is dropped, whether or not it looks like a credential.
import { maskSecrets, replaceRejectedValues } from './secrets';
import { delimitedEnd, MASK, quotedEnd, replaceValues, wordEnd } from './secrets-values';

/** Just before a JSON or Go value. A plain `[a, b]` is how Go joins errors, and `{}` is part of a type's name. */
const EMBEDDED_VALUE = /(?=\{(?!\})|\[\s{0,40}\\{0,15}["'{]|\bmap\[(?!\w+\]))/g;
const QUOTED_TEXT = /(?<=^|[\s=(])(?=\\{0,15}")/g;
const URL_REST = /(?::\/|(?<=^|[\s"]))\/[^\s"]+/g;
/** OpenStack explains a refusal as `{"forbidden": {"code": 403, "message": "Quota exceeded…"}}`. */
const CLOUD_ERROR =
  /^\{(?:"\w+": ?\{)?(?:"(?:code|type|title|faultcode)": ?(?:\d+|"[\w ]*"), ?)*"(?:message|faultstring)": ?"([^"\\]*(?:\\.[^"\\]*)*)"/;

/** Neutron names the quotas that are used up as a Python list. */
const NEUTRON_RESOURCES = /(?<=for resources: )\[((?:'[a-z_]{1,40}'(?:, )?){1,10})\]/g;

function dropEmbeddedValues(message: string): string {
  return replaceValues(message, EMBEDDED_VALUE, (start) => {
    const end = delimitedEnd(message, start) ?? message.length;
    const explanation = CLOUD_ERROR.exec(message.slice(start, end))?.[1];
    return { end, text: explanation && dropEmbeddedValues(explanation) };
  });
}

/** Quoted text of several lines is a file or a template. */
function dropQuotedFiles(message: string): string {
  return replaceValues(message, QUOTED_TEXT, (start) => {
    const end = quotedEnd(message, start) ?? start;
    const quoted = message.slice(start, end);
    return { end, text: /(?:\\n|\n)[^"\\]/.test(quoted) ? MASK : quoted };
  });
}

/** The punctuation after a URL belongs to the message. */
function dropQuery(url: string): string {
  const query = url.search(/[?#]/);
  if (query < 0) return url;
  const rest = url.slice(query).replaceAll(MASK, '');
  return url.slice(0, query) + rest.slice(wordEnd(rest, 0));
}

/** Keeps the words of a controller's message, and drops the data that it quotes. */
export function redactMessage(message: string): string {
  const named = message.replace(NEUTRON_RESOURCES, (_, names: string) => names.replaceAll("'", ''));
  const words = dropQuotedFiles(dropEmbeddedValues(replaceRejectedValues(named, () => true)));
  // A password may hold a question mark, so the user part is masked before the query is cut.
  return maskSecrets(words).replace(URL_REST, dropQuery);
}
