/** The name under which a reply asks to be saved, if it is a file. */
export function fileNameOf({ headers }: Response): string | undefined {
  return /filename="(.+)"/.exec(headers.get("Content-Disposition") ?? "")?.[1];
}

export function saveFile(file: Blob, name: string): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(file);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
