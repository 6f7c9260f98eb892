import type {
  DeliveryFault,
  DeliveryState,
  WebhookEvent,
  WebhookFormat,
  WebhookState,
} from "../../../generated/protocol";

export const words = {
  title: "Webhooks",
  aboutClub: "Post the club's results to a Discord or Slack channel, or to a program of your own.",
  aboutServer:
    "Post this server's public results to a Discord or Slack channel, or to a program of your own.",
  noLinks: "Messages have no links, because the server was started without --public-url.",
  none: "There are no webhooks yet.",
  full: (most: number): string => `${most} webhooks is the most. Delete one to add another.`,

  add: "Add a webhook",
  format: "Send to",
  formats: { discord: "Discord", slack: "Slack", json: "JSON" } satisfies Record<
    WebhookFormat,
    string
  >,
  whereToFind: {
    discord: "In Discord: Edit Channel → Integrations → Webhooks → Copy Webhook URL.",
    slack: "In Slack: your app's settings → Incoming Webhooks → Webhook URL.",
    json: "Your program gets a signed POST for each event.",
  } satisfies Record<WebhookFormat, string>,
  url: "Webhook URL",
  language: "Language of the messages",
  announce: "Announce",
  events: {
    "daily.cleared": "A daily is cleared",
    "daily.table": "The day's table",
    "record.set": "A new record",
    "tournament.started": "A tournament starts",
    "tournament.ended": "A tournament ends",
    "season.champion": "A season's champion",
  } satisfies Record<WebhookEvent, string>,
  allEvents: "Announces everything",
  needsEvent: "Choose at least one thing to announce.",
  save: "Save",
  secret: "Signing secret",
  shownOnce:
    "Copy this secret now, for your program to check signatures with. It isn't shown again.",
  done: "Done",

  failing: "Failing",
  states: {
    on: "On",
    off: "Off",
    kept_failing: "Switched off, as it failed for a day",
    gone: "Switched off, as its URL no longer exists",
  } satisfies Record<WebhookState, string>,
  test: "Test",
  edit: "Edit",
  editTitle: "Edit the webhook",
  switchOn: "Switch on",
  switchOff: "Switch off",
  remove: "Delete",
  removeTitle: "Delete this webhook?",
  removeHint: (address: string): string => `Nothing more is sent to ${address}.`,

  deliveries: "Deliveries",
  recent: "Recent deliveries",
  noDeliveries: "Nothing has been sent yet.",
  testMessage: "Test message",
  outcomes: {
    waiting: "Waiting",
    delivered: "Delivered",
    failed: "Not delivered",
  } satisfies Record<DeliveryState, string>,
  answered: (status: number): string => `The receiver answered ${status}`,
  faults: {
    private_address: "The address isn't public",
    unknown_host: "No host has that name",
    no_connection: "No connection could be made",
    timed_out: "The receiver didn't answer in time",
  } satisfies Record<DeliveryFault, string>,
  tries: (count: number): string => `${count} tries`,
  nextTry: (time: string): string => `Next try: ${time}`,
};
