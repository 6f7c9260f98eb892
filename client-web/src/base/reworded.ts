import type { ErrorCode } from "../generated/protocol";
import { ApiError } from "./http";

/** For a `catch`: puts these texts in place of refusals' usual ones, which wouldn't fit here. */
export function reworded(texts: Partial<Record<ErrorCode, string>>): (error: unknown) => never {
  return (error) => {
    const text = error instanceof ApiError && texts[error.code as ErrorCode];
    throw text ? new ApiError("", text) : error;
  };
}
