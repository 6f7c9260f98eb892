import { useEffect, useState } from "preact/hooks";
import { asFailure } from "../../base/format";
import type { Failure } from "../../base/http";
import type { Fetched } from "../../ui/useFetch";

/** As `useFetch`, for any call. It calls again when `key` changes, and keeps no stale value. */
export function useCall<T>(call: () => Promise<T>, key?: unknown): Fetched<T> {
  const [round, setRound] = useState(0);
  const [state, setState] = useState<{
    key: unknown;
    round: number;
    value?: T;
    failure?: Failure;
  }>();
  useEffect(() => {
    let wanted = true;
    call().then(
      (value) => wanted && setState({ key, round, value }),
      (error) => wanted && setState({ key, round, failure: asFailure(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [key, round]);
  const fresh = state?.round === round && state.key === key ? state : undefined;
  return { value: fresh?.value, failure: fresh?.failure, refetch: () => setRound(round + 1) };
}
