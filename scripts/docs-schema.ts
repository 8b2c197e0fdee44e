import {
  createFormatter,
  createParser,
  createProgram,
  DEFAULT_CONFIG,
  SchemaGenerator,
  StringType,
  ts,
  type SubNodeParser,
} from 'ts-json-schema-generator';

/** Later releases add codes, so a schema must not list them. */
const codeAsString: SubNodeParser = {
  supportsNode: (node) =>
    ts.isTypeReferenceNode(node) && ts.isIdentifier(node.typeName) && node.typeName.text === 'Code',
  createType: () => new StringType(),
};

/** Makes the JSON Schemas of the documents that the plugin prints. They allow the fields that later releases add. */
export function schemaWriter(path: string): (type: string) => string {
  const config = {
    ...DEFAULT_CONFIG,
    path,
    tsconfig: 'tsconfig.json',
    skipTypeCheck: true,
    additionalProperties: true,
  };
  const program = createProgram(config);
  const parser = createParser(program, config, (chain) => chain.addNodeParser(codeAsString));
  const generator = new SchemaGenerator(program, parser, createFormatter(config), config);
  return (type) => `${JSON.stringify(generator.createSchema(type), null, 2)}\n`;
}
