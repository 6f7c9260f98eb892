// Hooks that read from the API, with the player's token if there is one.
import { useEffect, useState } from "preact/hooks";
import { asFailure } from "../base/format";
import type { Failure } from "../base/http";
import { identity, read } from "../base/identity";

export interface Fetched<T> {
  /** The latest good reply for this path. */
  value?: T;
  failure?: Failure;
  refetch(): void;
}

/** Fetches again when `path`, the player or `version` changes, and drops late answers. */
export function useFetch<T>(path: string, version?: unknown): Fetched<T> {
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
  return { ...(state.path === path && state), refetch: () => setRound((count) => count + 1) };
}

export interface Pages<T> extends Fetched<[T, ...T[]]> {
  /** Absent after the last page. */
  more?(): void;
}

/** The first page of a list, and as many more as have been asked for. `path` has a query. */
export function usePages<T extends { next: string | null }>(
  path: string,
  version?: unknown,
): Pages<T> {
  const first = useFetch<T>(path, version);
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
    refetch: failure ? more : first.refetch,
    more: next ? more : undefined,
  };
}
