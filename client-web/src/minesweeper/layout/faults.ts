import { ApiError } from "../../base/http";
import { layoutWords } from "./words";

/** For a `catch`: puts what is wrong with a board or a position into the reader's language. */
export function withFaultInWords(error: unknown): never {
  if (!(error instanceof ApiError)) throw error;
  const { fault, refusals } = layoutWords.value;
  if (error.fault) throw new ApiError(error.code, fault(error.fault), undefined, error.fault);
  const texts: Partial<Record<string, string>> = refusals;
  throw new ApiError(error.code, texts[error.code] ?? error.message, error.most);
}
