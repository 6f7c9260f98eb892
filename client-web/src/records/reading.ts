// Reading the API into components, as the player if there is one.
import { useEffect, useState } from "preact/hooks";
import { forgetToken, identity } from "../app/identity";
import { type Failure, request } from "../net/api";
import { asFailure } from "../ui/format";

export interface Reading<T> {
  /** The latest good reply for this path. */
  value?: T;
  failure?: Failure;
  again(): void;
}

async function read<T>(path: string): Promise<T> {
  const { token } = identity.peek();
  try {
    return await request(path, { token });
  } catch (error) {
    const { code } = asFailure(error);
    if (!token || (code !== "bad_token" && code !== "banned")) throw error;
    if (code === "bad_token") forgetToken(token);
    return request(path);
  }
}

/** Reads afresh when `path`, the player or `version` changes, and drops late answers. */
export function useRead<T>(path: string, version?: unknown): Reading<T> {
  const [state, setState] = useState<{ path: string; value?: T; failure?: Failure }>({ path });
  const [round, setRound] = useState(0);
  useEffect(() => {
    let wanted = true;
    read<T>(path).then(
      (value) => wanted && setState({ path, value }),
      (error) =>
        wanted &&
        setState((old) => ({ ...(old.path === path && old), path, failure: asFailure(error) })),
    );
    return () => {
      wanted = false;
    };
  }, [path, round, version, identity.value]);
  return { ...(state.path === path && state), again: () => setRound((count) => count + 1) };
}

export interface Pages<T> extends Reading<[T, ...T[]]> {
  /** Absent after the last page. */
  more?(): void;
}

/** The first page of a list, and as many more as have been asked for. `path` has a query. */
export function usePages<T extends { next: string | null }>(
  path: string,
  version?: unknown,
): Pages<T> {
  const first = useRead<T>(path, version);
  const [rest, setRest] = useState<{ after?: T; pages: T[]; failure?: Failure }>({ pages: [] });
  if (!first.value) return { ...first, value: undefined };
  const after = first.value;
  const { pages, failure } = rest.after === after ? rest : { pages: [], failure: undefined };
  const { next } = pages.at(-1) ?? after;
  const more = (): unknown =>
    read<T>(`${path}&cursor=${next}`).then(
      (page) => setRest({ after, pages: [...pages, page] }),
      (error) => setRest({ after, pages, failure: asFailure(error) }),
    );
  return {
    value: [after, ...pages],
    failure: failure ?? first.failure,
    again: failure ? more : first.again,
    more: next ? more : undefined,
  };
}
