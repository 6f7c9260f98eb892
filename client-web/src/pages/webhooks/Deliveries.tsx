// A webhook's recent deliveries, which follow along while any is waiting.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { formatDate } from "../../base/format";
import type { Delivery, DeliveryList, Webhook } from "../../generated/protocol";
import { Dialog } from "../../ui/Dialog";
import { FetchStatus } from "../../ui/FetchStatus";
import { useFetch } from "../../ui/useFetch";
import { webhookWords } from "./words";

const REFRESH_MS = 1_000;

export function DeliveriesDialog(props: { hook: Webhook; onClose(): void }): JSX.Element {
  const list = useFetch<DeliveryList>(`webhooks/${props.hook.id}/deliveries`);
  const deliveries = list.value?.deliveries;
  useEffect(() => {
    if (!deliveries?.some(({ state }) => state === "waiting")) return;
    const timer = setTimeout(list.refetch, REFRESH_MS);
    return () => clearTimeout(timer);
  }, [deliveries]);
  const words = webhookWords.value;
  return (
    <Dialog title={words.recent} onClose={props.onClose}>
      {deliveries?.length === 0 && <p class="empty">{words.noDeliveries}</p>}
      {deliveries && deliveries.length > 0 && (
        <ul class="webhook-deliveries" aria-label={words.recent}>
          {deliveries.map((delivery, nth) => (
            <li key={delivery.id} aria-live={nth === 0 ? "polite" : undefined}>
              <Entry {...delivery} />
            </li>
          ))}
        </ul>
      )}
      <FetchStatus fetched={list} />
    </Dialog>
  );
}

function Entry(delivery: Delivery): JSX.Element {
  const { event, state, status, fault, tries, created_at_ms, next_try_at_ms } = delivery;
  const words = webhookWords.value;
  const moment = (ms: number): string =>
    formatDate(ms, { dateStyle: "medium", timeStyle: "short" });
  const details = [
    moment(created_at_ms),
    fault && words.faults[fault],
    status && state !== "delivered" && words.answered(status),
    tries > 1 && words.tries(tries),
    tries > 0 && next_try_at_ms && words.nextTry(moment(next_try_at_ms)),
  ];
  return (
    <>
      <p class="row spread">
        {event ? words.events[event] : words.testMessage}
        <b class={state === "failed" ? "error" : ""}>{words.outcomes[state]}</b>
      </p>
      <p class="hint">{details.filter(Boolean).join(" · ")}</p>
    </>
  );
}
