// The REST API. Every URL is built from the page's <base>, as the site may live under a sub-path.
import type { Problem, RoomId } from "../generated/protocol";

const TIMEOUT_MS = 15_000;

/** Why something failed: the server's refusal, or `offline` if no answer of ours came. */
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
  ) {
    super(message);
  }
}

export interface RequestOptions {
  /** Default: POST with a body, GET without. */
  method?: string;
  body?: object;
  token?: string;
}

export function siteUrl(path: string): URL {
  return new URL(path, document.baseURI);
}

/** Calls `api/v1/{path}`, and throws an `ApiError` unless it succeeds. */
export async function request<Reply>(path: string, options: RequestOptions = {}): Promise<Reply> {
  const { body, token, method = body ? "POST" : "GET" } = options;
  const headers = new Headers();
  if (body) headers.set("Content-Type", "application/json");
  if (token) headers.set("Authorization", `Bearer ${token}`);
  let problem: Problem;
  try {
    const response = await fetch(siteUrl(`api/v1/${path}`), {
      method,
      headers,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (response.status === 204) return undefined as Reply;
    if (response.ok) return await response.json();
    problem = await response.json();
  } catch (error) {
    // A proxy's own error page isn't JSON, and means the same as no answer.
    throw new ApiError("offline", String(error));
  }
  throw new ApiError(problem.code ?? "offline", problem.detail, problem.most);
}

export function dialRoom(id: RoomId): WebSocket {
  const url = siteUrl(`api/v1/rooms/${encodeURIComponent(id)}/ws`);
  url.protocol = url.protocol.replace("http", "ws");
  return new WebSocket(url);
}
