// A club's webhooks, or the whole server's.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { asFailure, explain } from "../../base/format";
import type { Failure, RequestOptions } from "../../base/http";
import { requestAsPlayer } from "../../base/identity";
import type { Webhook, WebhookList } from "../../generated/protocol";
import { Confirm } from "../../ui/Dialog";
import { FetchStatus } from "../../ui/FetchStatus";
import { useFetch } from "../../ui/useFetch";
import { DeliveriesDialog } from "./Deliveries";
import { AddDialog, allEvents, EditDialog } from "./WebhookForm";
import { webhookWords } from "./words";

import "./webhooks.css";

export function Webhooks({ club }: { club?: string }): JSX.Element {
  const path = `${club ? `clubs/${club}` : "admin"}/webhooks`;
  const list = useFetch<WebhookList>(path);
  const [isAdding, setAdding] = useState(false);
  const words = webhookWords.value;
  const { webhooks = [], most = 0, has_links = true } = list.value ?? {};
  return (
    <section class="stack webhooks">
      <p class="muted">
        {club ? words.aboutClub : words.aboutServer} {!has_links && words.noLinks}
      </p>
      {webhooks.length < most && (
        <button type="button" class="button primary" onClick={() => setAdding(true)}>
          {words.add}
        </button>
      )}
      {list.value && webhooks.length >= most && <p class="hint">{words.full(most)}</p>}
      {list.value && webhooks.length === 0 && <p class="empty">{words.none}</p>}
      {webhooks.length > 0 && (
        <ul class="card webhook-list" aria-label={words.title}>
          {webhooks.map((hook) => (
            <Row key={hook.id} hook={hook} onChanged={list.refetch} />
          ))}
        </ul>
      )}
      <FetchStatus fetched={list} />
      {isAdding && (
        <AddDialog path={path} onAdded={list.refetch} onClose={() => setAdding(false)} />
      )}
    </section>
  );
}

function Row({ hook, onChanged }: { hook: Webhook; onChanged(): void }): JSX.Element {
  const [dialog, setDialog] = useState<"deliveries" | "edit" | "delete">();
  const [failure, setFailure] = useState<Failure>();
  const words = webhookWords.value;
  const [path, isOn] = [`webhooks/${hook.id}`, hook.state === "on"];
  // A test may have changed how the hook stands.
  const close = (): void => {
    setDialog(undefined);
    onChanged();
  };
  const act = (route: string, options: RequestOptions, then = onChanged): void => {
    setFailure(undefined);
    requestAsPlayer(route, options).then(then, (error) => setFailure(asFailure(error)));
  };
  const showDeliveries = (): void => setDialog("deliveries");
  const button = (label: string, onClick: () => void): JSX.Element => (
    <button type="button" class="button small" aria-describedby={hook.id} onClick={onClick}>
      {label}
    </button>
  );
  const needsCare = isOn ? hook.failing : hook.state !== "off";
  const chosen = hook.events.map((event) => words.events[event]);
  return (
    <li>
      <div>
        <p id={hook.id}>
          <b>{words.formats[hook.format]}</b> <span translate={false}>{hook.address}</span>
        </p>
        <p class="hint">
          <b class={needsCare ? "error" : ""} role="status">
            {isOn && hook.failing ? words.failing : words.states[hook.state]}
          </b>
          {" · "}
          {chosen.length === allEvents().length ? words.allEvents : chosen.join(" · ")}
        </p>
        {failure && (
          <p class="error" role="alert">
            {explain(failure)}
          </p>
        )}
      </div>
      <div class="row wrap">
        {button(words.test, () => act(`${path}/test`, { method: "POST" }, showDeliveries))}
        {button(words.deliveries, showDeliveries)}
        {button(words.edit, () => setDialog("edit"))}
        {button(isOn ? words.switchOff : words.switchOn, () =>
          act(path, { method: "PATCH", body: { on: !isOn } }),
        )}
        {button(words.remove, () => setDialog("delete"))}
      </div>
      {dialog === "deliveries" && <DeliveriesDialog hook={hook} onClose={close} />}
      {dialog === "edit" && <EditDialog hook={hook} onClose={close} />}
      {dialog === "delete" && (
        <Confirm
          title={words.removeTitle}
          text={words.removeHint(hook.address)}
          verb={words.remove}
          onConfirm={() => act(path, { method: "DELETE" })}
          onClose={() => setDialog(undefined)}
        />
      )}
    </li>
  );
}
