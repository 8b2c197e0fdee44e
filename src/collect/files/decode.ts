import { usageError } from '../../util/errors';

function encodingOf(bytes: Buffer): string {
  const [first, second] = bytes;
  // Without a BOM, UTF-16 still shows by the zero half of its first character.
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || (first === 0 && second !== 0) ? 'utf-16be' : 'utf-8';
}

/** The text of a file, whichever way an editor, a shell or PowerShell saved it. */
export function decode(bytes: Buffer, file: string): string {
  if (bytes[0] === 0x1f && bytes[1] === 0x8b) {
    throw usageError(`${file} is compressed`, 'Unpack it, or pipe it through gunzip into -f -.');
  }
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  if (text.includes('\0')) throw usageError(`${file} is not a text file, or mixes several encodings`);
  return (
    text
      .replace(/\r+\n|\r/g, '\n')
      // A web page or a chat turns spaces into no-break spaces.
      .replaceAll('\u00a0', ' ')
      // Files that were appended to each other each bring their BOM.
      .replace(/^\uFEFF+/gm, '')
  );
}
