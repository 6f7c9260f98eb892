/** Preact adds and removes in separate steps, and never makes a `<font>`, as Chrome does. */
function isTranslation({ addedNodes, removedNodes }: MutationRecord): boolean {
  const isSwap = addedNodes.length > 0 && removedNodes[0] instanceof Text;
  return isSwap || addedNodes[0]?.nodeName === "FONT" || removedNodes[0]?.nodeName === "FONT";
}

/** Keeps the page live if the browser translates it. Few do, so the code for that comes then. */
export function followTranslation(): void {
  const edits: MutationRecord[] = [];
  const observer = new MutationObserver((records) => {
    if (!records.some(isTranslation)) return;
    edits.push(...records);
    import("./swappedTexts").then(
      ({ followSwaps }) => {
        observer.disconnect();
        if (edits.length > 0) followSwaps(edits.splice(0), isTranslation);
      },
      () => {},
    );
  });
  observer.observe(document.body, { childList: true, subtree: true });
}
