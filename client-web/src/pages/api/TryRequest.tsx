import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { siteUrl } from "../../base/http";
import { identity } from "../../base/identity";
import { CopyField } from "../../ui/CopyField";
import { ActionForm, Check } from "../../ui/forms";
import { type Operation, type Schemas, unwrap } from "./document";
import { fetchReply, type Reply, ReplyView } from "./Reply";
import { apiWords } from "./words";

interface TryRequestProps {
  path: string;
  operation: Operation;
  schemas: Schemas;
}

function curlLine(url: URL, { responses }: Operation, token?: string): string {
  const givesBytes = "application/octet-stream" in (responses[200]?.content ?? {});
  const parts = [
    "curl",
    givesBytes && "-OJ",
    token && `-H 'Authorization: Bearer ${token}'`,
    `'${url.href.replaceAll("'", "%27")}'`,
  ];
  return parts.filter(Boolean).join(" ");
}

/** Sends a `GET`, as this browser's player where the route takes a token, and shows the reply. */
export function TryRequest({ path, operation, schemas }: TryRequestProps): JSX.Element {
  const { parameters = [], security } = operation;
  const [values, setValues] = useState<Record<string, string>>(() =>
    Object.fromEntries(parameters.map(({ name, example }) => [name, example ?? ""])),
  );
  const [reply, setReply] = useState<Reply>();
  const [sendsToken, setSendsToken] = useState(true);
  const ownToken = security && identity.value.token;
  const token = sendsToken ? ownToken : undefined;
  const placeholder = security?.length === 1 ? "TOKEN" : undefined;
  const words = apiWords.value;
  const url = siteUrl(
    path.slice(1).replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(values[name] || name)),
  );
  for (const { name, in: place } of parameters) {
    if (place === "query" && values[name]) url.searchParams.set(name, values[name]);
  }
  return (
    <>
      <ActionForm label={words.send} action={() => fetchReply(url, token).then(setReply)}>
        <div class="fields">
          {parameters.map(({ name, required, schema }) => (
            <label key={name} class="field">
              {name}
              <input
                value={values[name]}
                required={required}
                placeholder={unwrap(schema, schemas).enum?.[0]}
                autocapitalize="none"
                onInput={(event) => setValues({ ...values, [name]: event.currentTarget.value })}
              />
            </label>
          ))}
        </div>
        {ownToken && (
          <Check
            label={words.sendToken}
            hint={words.sendTokenHint}
            value={sendsToken}
            onChange={setSendsToken}
          />
        )}
        <CopyField label="curl" text={curlLine(url, operation, token ?? placeholder)} />
      </ActionForm>
      <output aria-label={words.reply}>{reply && <ReplyView reply={reply} />}</output>
    </>
  );
}
