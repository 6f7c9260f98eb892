// A browser that translates the page swaps text nodes for its own, and Preact would go on changing
// the ones that are gone. So an element gets its own nodes back whenever Preact changes it, and the
// browser then translates it afresh.
import { options, type VNode } from "preact";

/** What the translator has done to each element's children, in order. */
const edits = new WeakMap<Node, MutationRecord[]>();
/** The element that each swapped text came from. */
const homes = new WeakMap<Node, Node>();

/** Takes over from the translator's `earlier` edits. Call it once. */
export function followSwaps(
  earlier: MutationRecord[],
  isTranslation: (record: MutationRecord) => boolean,
): void {
  const translator = new MutationObserver(noteEdits);
  const swappedTexts = new MutationObserver((records) => {
    for (const { target } of records) restore(homes.get(target));
  });

  function noteEdits(records: MutationRecord[]): void {
    const translated = new Set(records.filter(isTranslation).map(({ target }) => target));
    for (const record of records.filter(({ target }) => translated.has(target))) {
      const element = record.target;
      edits.set(element, [...(edits.get(element) ?? []), record]);
      for (const text of record.removedNodes) {
        homes.set(text, element);
        swappedTexts.observe(text, { characterData: true });
      }
    }
  }

  function restore(element: Node | undefined): void {
    if (!element) return;
    noteEdits(translator.takeRecords());
    for (const { addedNodes, removedNodes, nextSibling } of edits.get(element)?.reverse() ?? []) {
      for (const node of addedNodes) (node as ChildNode).remove();
      const next = nextSibling?.parentNode === element ? nextSibling : null;
      for (const node of removedNodes) element.insertBefore(node, next);
    }
    edits.delete(element);
    translator.takeRecords();
  }

  noteEdits(earlier);
  translator.observe(document.body, { childList: true, subtree: true });
  const { unmount } = options;
  // `__e` is the name by which Preact's add-ons know a virtual node's DOM node.
  options.unmount = (vnode: VNode & { __e?: Node }): void => {
    restore(vnode.__e && homes.get(vnode.__e));
    unmount?.(vnode);
  };
}
