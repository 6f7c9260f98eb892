// Adding a webhook, and changing what it announces.
import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { ApiError } from "../../base/http";
import { requestAsPlayer } from "../../base/identity";
import { shownLanguage } from "../../base/words/define";
import type { NewWebhook, Webhook, WebhookEvent, WebhookFormat } from "../../generated/protocol";
import { CopyField } from "../../ui/CopyField";
import { Dialog } from "../../ui/Dialog";
import { ActionForm, Check, Choices } from "../../ui/forms";
import { webhookWords } from "./words";

type Content = Pick<Webhook, "events" | "language">;

const FORMATS: WebhookFormat[] = ["discord", "slack", "json"];

export function allEvents(): WebhookEvent[] {
  return Object.keys(webhookWords.value.events) as WebhookEvent[];
}

/** Those two services refuse a body in any format but their own. */
function formatOf(url: string): WebhookFormat | undefined {
  if (/^\s*https:\/\/(\w+\.)?discord(app)?\.com\//i.test(url)) return "discord";
  return /^\s*https:\/\/hooks\.slack\.com\//i.test(url) ? "slack" : undefined;
}

function checked(content: Content): Content {
  if (content.events.length === 0) throw new ApiError("", webhookWords.value.needsEvent);
  return content;
}

interface AddProps {
  path: string;
  onAdded(): void;
  onClose(): void;
}

export function AddDialog({ path, onAdded, onClose }: AddProps): JSX.Element {
  const [url, setUrl] = useState("");
  const [format, setFormat] = useState<WebhookFormat>("discord");
  const [content, setContent] = useState<Content>({
    events: allEvents(),
    language: shownLanguage.value,
  });
  const [secret, setSecret] = useState<string>();
  const [words, hintId] = [webhookWords.value, useId()];
  const add = async (): Promise<void> => {
    const body = { url, format, ...checked(content) };
    const added = await requestAsPlayer<NewWebhook>(path, { body });
    onAdded();
    // Discord and Slack check no signature.
    if (format === "json") setSecret(added.secret);
    else onClose();
  };
  const typeUrl = (typed: string): void => {
    setUrl(typed);
    setFormat(formatOf(typed) ?? format);
  };
  return (
    <Dialog key={secret} title={secret ? words.secret : words.add} onClose={onClose}>
      {secret ? (
        <>
          <p role="alert">{words.shownOnce}</p>
          <CopyField label={words.secret} text={secret} />
          <button type="button" class="button primary submit" onClick={onClose}>
            {words.done}
          </button>
        </>
      ) : (
        <ActionForm label={words.save} action={add}>
          <Choices<WebhookFormat>
            class="segmented"
            label={words.format}
            options={FORMATS.map((value) => ({ value, title: words.formats[value] }))}
            value={format}
            onChange={setFormat}
          />
          <label class="field">
            {words.url}
            <input
              required
              inputMode="url"
              autocomplete="off"
              autocapitalize="off"
              spellcheck={false}
              placeholder="https://"
              aria-describedby={hintId}
              value={url}
              onInput={(event) => typeUrl(event.currentTarget.value)}
            />
          </label>
          <p class="hint" id={hintId}>
            {words.whereToFind[format]}
          </p>
          <ContentFields format={format} value={content} onChange={setContent} />
        </ActionForm>
      )}
    </Dialog>
  );
}

export function EditDialog({ hook, onClose }: { hook: Webhook; onClose(): void }): JSX.Element {
  const [content, setContent] = useState<Content>({ events: hook.events, language: hook.language });
  const words = webhookWords.value;
  const save = async (): Promise<void> => {
    await requestAsPlayer(`webhooks/${hook.id}`, { method: "PATCH", body: checked(content) });
    onClose();
  };
  return (
    <Dialog title={words.editTitle} onClose={onClose}>
      <ActionForm label={words.save} action={save}>
        <ContentFields format={hook.format} value={content} onChange={setContent} />
      </ActionForm>
    </Dialog>
  );
}

interface ContentProps {
  format: WebhookFormat;
  value: Content;
  onChange(value: Content): void;
}

function ContentFields({ format, value, onChange }: ContentProps): JSX.Element {
  const words = webhookWords.value;
  const toggle = (event: WebhookEvent, isWanted: boolean): void => {
    const others = value.events.filter((other) => other !== event);
    onChange({ ...value, events: isWanted ? [...others, event] : others });
  };
  return (
    <>
      <fieldset class="webhook-events">
        <legend>{words.announce}</legend>
        {allEvents().map((event) => (
          <Check
            key={event}
            label={words.events[event]}
            hint=""
            value={value.events.includes(event)}
            onChange={(isWanted) => toggle(event, isWanted)}
          />
        ))}
      </fieldset>
      {format !== "json" && (
        <label class="field">
          {words.language}
          <select
            value={value.language}
            onChange={({ currentTarget }) =>
              onChange({ ...value, language: currentTarget.value === "zh" ? "zh" : "en" })
            }
          >
            <option value="en" lang="en">
              English
            </option>
            <option value="zh" lang="zh">
              中文
            </option>
          </select>
        </label>
      )}
    </>
  );
}
