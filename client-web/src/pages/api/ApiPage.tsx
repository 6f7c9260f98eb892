// The server's OpenAPI document, for people to browse and try.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FetchStatus } from "../../ui/FetchStatus";
import { Page } from "../../ui/Page";
import { useFetch } from "../../ui/useFetch";
import {
  type ApiDocument,
  describe,
  fields,
  type Operation,
  type Payload,
  type Schema,
  type Schemas,
  typeName,
  unwrap,
} from "./document";
import { TryRequest } from "./TryRequest";
import { apiWords } from "./words";

import "../../records/records.css";
import "./api.css";

interface Endpoint extends Operation {
  method: string;
  path: string;
}

export function ApiPage(): JSX.Element {
  const words = apiWords.value;
  const document = useFetch<ApiDocument>("openapi.json");
  const routes = Object.entries(document.value?.paths ?? {}).flatMap(([path, item]) =>
    Object.entries(item).map(([method, operation]) => ({ ...operation, method, path })),
  );
  const schemas = document.value?.components.schemas ?? {};
  return (
    <Page title={words.title} class="records api">
      <div class="stack">
        <h1>{words.title}</h1>
        <p class="muted">{words.pitch}</p>
        <a href="api/v1/openapi.json">{words.document}</a>
        <FetchStatus fetched={document} />
      </div>
      {[...new Set(routes.flatMap(({ tags }) => tags))].sort(adminLast).map((tag) => (
        <section key={tag} class="stack">
          <h2 lang="en">{tag}</h2>
          {routes
            .filter(({ tags }) => tags.includes(tag))
            .map((route) => (
              <RouteCard key={route.operationId} route={route} schemas={schemas} />
            ))}
        </section>
      ))}
    </Page>
  );
}

function RouteCard({ route, schemas }: { route: Endpoint; schemas: Schemas }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="card" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <span lang="en">{route.summary}</span>{" "}
        <code class="route">
          <b>{route.method.toUpperCase()}</b> {route.path}
        </code>
      </summary>
      {isOpen && <RouteDetails route={route} schemas={schemas} />}
    </details>
  );
}

function RouteDetails({ route, schemas }: { route: Endpoint; schemas: Schemas }): JSX.Element {
  const { method, path, description, security, parameters = [], requestBody, responses } = route;
  const words = apiWords.value;
  return (
    <div class="stack">
      {description && (
        <p>
          <Prose text={description} />
        </p>
      )}
      {security && <p class="hint">{security.length > 1 ? words.takesToken : words.needsToken}</p>}
      {parameters.length > 0 && (
        <>
          <h3>{words.parameters}</h3>
          <ul>
            {parameters.map(({ name, schema, required, description }) => (
              <Field key={name} {...{ name, schema, required, description, schemas }} />
            ))}
          </ul>
        </>
      )}
      {requestBody && (
        <>
          <h3>{words.body}</h3>
          <ul>
            <Content name="" payload={requestBody} schemas={schemas} />
          </ul>
        </>
      )}
      <h3>{words.replies}</h3>
      <ul>
        {Object.entries(responses)
          .sort(([a], [b]) => a.localeCompare(b))
          .map(([status, payload]) => (
            <Content key={status} name={status} payload={payload} schemas={schemas} />
          ))}
      </ul>
      {method === "get" && "200" in responses && (
        <TryRequest path={path} operation={route} schemas={schemas} />
      )}
    </div>
  );
}

function Content(props: { name: string; payload: Payload; schemas: Schemas }): JSX.Element {
  const { content = {}, description } = props.payload;
  return (
    <Field
      name={`${props.name} ${Object.keys(content).join(", ")}`}
      schema={Object.values(content)[0]?.schema}
      description={description}
      schemas={props.schemas}
      required
    />
  );
}

interface FieldProps {
  name: string;
  schema?: Schema;
  required?: boolean;
  description?: string;
  schemas: Schemas;
}

/** An object's own fields are drawn only once it is opened, as schemas may hold each other. */
function Field({ name, schema, required, description, schemas }: FieldProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const inner = schema ? fields(schema, schemas) : [];
  const values = schema && unwrap(schema, schemas).enum;
  const line = (
    <>
      <code>{name}</code>{" "}
      <small>
        {schema && (values?.join(" | ") ?? typeName(schema))}
        {!required && ` · ${apiWords.value.optional}`}
      </small>{" "}
      <Prose text={description ?? (schema && describe(schema)) ?? ""} />
    </>
  );
  if (inner.length === 0) return <li>{line}</li>;
  return (
    <li>
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>{line}</summary>
        {isOpen && (
          <ul>
            {inner.map(([name, schema, required]) => (
              <Field key={name} {...{ name, schema, required, schemas }} />
            ))}
          </ul>
        )}
      </details>
    </li>
  );
}

/** The document's Markdown has nothing but `code`. */
function Prose({ text }: { text: string }): JSX.Element {
  const parts = text
    .split("`")
    .map((part, nth) => (nth % 2 ? <code key={part}>{part}</code> : part));
  return <span lang="en">{parts}</span>;
}

/** Few readers can use the admin's routes. */
function adminLast(a: string, b: string): number {
  return Number(a === "admin") - Number(b === "admin") || a.localeCompare(b);
}
