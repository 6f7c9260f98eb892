// The parts of OpenAPI that the server's document uses.

export interface Schema {
  $ref?: string;
  type?: string | string[];
  description?: string;
  enum?: string[];
  format?: string;
  /** False after `prefixItems`. */
  items?: Schema | false;
  prefixItems?: Schema[];
  oneOf?: Schema[];
  allOf?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
}

export interface Parameter {
  name: string;
  in: "path" | "query";
  required?: boolean;
  description?: string;
  example?: string;
  schema: Schema;
}

export interface Payload {
  description?: string;
  content?: Record<string, { schema?: Schema }>;
}

export interface Operation {
  operationId: string;
  tags: string[];
  summary: string;
  description?: string;
  parameters?: Parameter[];
  requestBody?: Payload;
  responses: Record<string, Payload>;
  security?: object[];
}

export type Schemas = Record<string, Schema>;

export interface ApiDocument {
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Schemas };
}

const nameOf = (reference: string): string => reference.slice(reference.lastIndexOf("/") + 1);

/** The schema that is left after following references, array items and "or null". */
export function unwrap(schema: Schema, schemas: Schemas): Schema {
  const inner = schema.$ref
    ? schemas[nameOf(schema.$ref)]
    : schema.items || schema.oneOf?.find(({ type }) => type !== "null");
  return inner ? unwrap(inner, schemas) : schema;
}

/** An object's fields, with those of the objects that it is made of. */
export function fields(schema: Schema, schemas: Schemas): [string, Schema, required: boolean][] {
  const { properties = {}, required = [], allOf = [] } = unwrap(schema, schemas);
  return [
    ...allOf.flatMap((part) => fields(part, schemas)),
    ...Object.entries(properties).map(([name, field]): [string, Schema, boolean] => [
      name,
      field,
      required.includes(name),
    ]),
  ];
}

/** As TypeScript would write it. */
export function typeName(schema: Schema): string {
  if (schema.$ref) return nameOf(schema.$ref);
  if (schema.oneOf) return schema.oneOf.map(typeName).join(" | ");
  if (schema.prefixItems) return `[${schema.prefixItems.map(typeName).join(", ")}]`;
  if (schema.format === "date") return "date";
  if (schema.enum) return schema.enum.join(" | ");
  const name = (type: string): string =>
    type === "array" && schema.items ? `${typeName(schema.items)}[]` : type;
  return [schema.type ?? "object"].flat().map(name).join(" | ");
}

export function describe(schema: Schema): string | undefined {
  return schema.description ?? schema.oneOf?.map(describe).find(Boolean);
}
