import { createGenerator } from 'ts-json-schema-generator';

/** Makes the JSON Schemas of the documents that the plugin prints. They allow the fields that later releases add. */
export function schemaWriter(path: string): (type: string) => string {
  const generator = createGenerator({ path, skipTypeCheck: true, additionalProperties: true });
  return (type) => `${JSON.stringify(generator.createSchema(type), null, 2)}\n`;
}
