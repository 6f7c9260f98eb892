import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { identity } from "../app/identity";
import { records } from "../i18n/records";
import { ApiError, siteUrl } from "../net/api";
import { CopyField } from "../ui/CopyField";
import { ActionForm } from "../ui/forms";
import { core, type Parameter, type Schemas } from "./document";

const SHOWN_CHARACTERS = 20_000;

interface TrialProps {
  path: string;
  parameters: Parameter[];
  schemas: Schemas;
}

async function fetchText(url: URL): Promise<string> {
  const { token } = identity.value;
  try {
    const response = await fetch(url, {
      headers: token ? { Authorization: `Bearer ${token}` } : {},
    });
    const isJson = response.headers.get("Content-Type")?.includes("json");
    const body = isJson ? JSON.stringify(await response.json(), null, 2) : await response.text();
    return `${response.status}\n${body.slice(0, SHOWN_CHARACTERS)}`;
  } catch (error) {
    throw new ApiError("offline", String(error));
  }
}

/** Sends a `GET` as this browser's player, and shows the reply. */
export function Trial({ path, parameters, schemas }: TrialProps): JSX.Element {
  const [values, setValues] = useState<Record<string, string>>(() =>
    Object.fromEntries(parameters.map(({ name, example }) => [name, example ?? ""])),
  );
  const [reply, setReply] = useState<string>();
  const words = records.value.api;
  const url = siteUrl(
    path.slice(1).replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(values[name] || name)),
  );
  for (const { name, in: place } of parameters) {
    if (place === "query" && values[name]) url.searchParams.set(name, values[name]);
  }
  return (
    <>
      <ActionForm label={words.send} action={() => fetchText(url).then(setReply)}>
        <div class="fields">
          {parameters.map(({ name, required, schema }) => (
            <label key={name} class="field">
              {name}
              <input
                value={values[name]}
                required={required}
                placeholder={core(schema, schemas).enum?.[0]}
                autocapitalize="none"
                onInput={(event) => setValues({ ...values, [name]: event.currentTarget.value })}
              />
            </label>
          ))}
        </div>
        <CopyField label="curl" text={`curl '${url}'`} />
      </ActionForm>
      <output aria-label={words.reply}>{reply && <pre>{reply}</pre>}</output>
    </>
  );
}
