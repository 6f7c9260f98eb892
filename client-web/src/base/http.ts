// The REST API. Every URL is built from the page's <base>, as the site may live under a sub-path.
import type { BoardFault, ErrorCode, Problem, RoomId } from "../generated/protocol";

const TIMEOUT_MS = 15_000;

/** Why something failed: the server's refusal, or `offline` if the server gave no answer. */
export interface Failure {
  code: string;
  message: string;
  most?: number;
}

export class ApiError extends Error implements Failure {
  constructor(
    readonly code: string,
    message: string,
    readonly most?: number,
    readonly fault?: BoardFault,
  ) {
    super(message);
  }
}

export function isRefusal(error: unknown, code: ErrorCode): boolean {
  return error instanceof ApiError && error.code === code;
}

export interface RequestOptions {
  /** Default: POST with a body, GET without. */
  method?: string;
  /** Sent as JSON, unless it is a `Blob`. */
  body?: object;
  token?: string;
}

export function siteUrl(path: string): URL {
  return new URL(path, document.baseURI);
}

let serverLeadMs = 0;

/** The server's time, as near as its replies tell it. The device's clock may be far out. */
export function serverNow(): number {
  return Date.now() + serverLeadMs;
}

function noteServerTime({ headers }: Response): void {
  const leadMs = Date.parse(headers.get("Date") ?? "") - Date.now();
  // The header has only whole seconds, so a device clock that roughly agrees is more exact.
  serverLeadMs = Math.abs(leadMs) > 2_000 ? leadMs : 0;
}

/** Calls `api/v1/{path}` for its JSON, and throws an `ApiError` unless it succeeds. */
export async function request<Reply>(path: string, options: RequestOptions = {}): Promise<Reply> {
  const response = await send(path, options);
  return response.status === 204 ? (undefined as Reply) : response.json().catch(offline);
}

/** As `request`, for a reply of any type. */
export async function send(path: string, options: RequestOptions = {}): Promise<Response> {
  const { body, token, method = body ? "POST" : "GET" } = options;
  const isFile = body instanceof Blob;
  const headers = new Headers();
  if (body) headers.set("Content-Type", isFile ? "application/octet-stream" : "application/json");
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const response = await fetch(siteUrl(`api/v1/${path}`), {
    method,
    headers,
    body: isFile ? body : JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(offline);
  noteServerTime(response);
  if (response.ok) return response;
  const problem: Problem = await response.json().catch(offline);
  const isOrigin = response.headers.get("Minefield-Refused") === "origin";
  const code = isOrigin ? "bad_origin" : (problem.code ?? "offline");
  throw new ApiError(code, problem.detail, problem.most, problem.fault);
}

/** A proxy's own error page isn't JSON, and means the same as no answer. */
function offline(error: unknown): never {
  throw new ApiError("offline", String(error));
}

/** Whether the server answers at all, if only with a refusal. */
export function isServerUp(): Promise<boolean> {
  return request("server").then(
    () => true,
    (failure: Failure) => failure.code !== "offline",
  );
}

export function openRoomSocket(id: RoomId): WebSocket {
  const url = siteUrl(`api/v1/rooms/${encodeURIComponent(id)}/ws`);
  url.protocol = url.protocol.replace("http", "ws");
  return new WebSocket(url);
}
