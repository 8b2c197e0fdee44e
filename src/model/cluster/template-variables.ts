import { present, unique } from '../../util/collections';

/** The variables that the Go template of a class's patch reads. */
export function variablesIn(template: string): string[] {
  const actions = template.match(/\{\{.*?\}\}/gs) ?? [];
  const references = actions.flatMap((action) => [...action.matchAll(/[\s({|$]\.([A-Za-z_]\w*)/g)]);
  return unique(present(references.map(([, name]) => name)));
}
