import type { ComponentChildren, JSX } from "preact";
import { send } from "../base/http";
import { asViewer, isPrivate } from "../base/identity";
import { fileNameOf, saveFile } from "../base/saveFile";
import { showFailure } from "./Toast";

interface DownloadLinkProps {
  /** Under `api/v1/`. */
  path: string;
  /** Whether the file may be for some players only, as a club's are. */
  needsToken?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** A link to a file of the API. A private server needs the token, which a plain link can't carry. */
export function DownloadLink({ path, needsToken, ...props }: DownloadLinkProps): JSX.Element {
  const download = async (): Promise<void> => {
    const response = await asViewer((token) => send(path, { token }));
    saveFile(await response.blob(), fileNameOf(response) ?? "");
  };
  const onClick = (event: Event): void => {
    if (!isPrivate.value && !needsToken) return;
    event.preventDefault();
    download().catch(showFailure);
  };
  return <a href={`api/v1/${path}`} download onClick={onClick} {...props} />;
}
