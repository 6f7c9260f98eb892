/**
 * In the page: what a person would see as broken, one sentence each. It is sent to the browser as
 * text, so all that it uses is inside it.
 *
 * `floating` selects the parts that are meant to lie over others.
 */
export function layoutFaults(floating) {
  /** Rounding, and the room that a font keeps around its letters. */
  const SLACK = 2;
  /** A board that is larger than its box must show at least this much of itself, each way. */
  const LEAST_BOARD = 140;
  const LEAST_CARD = 18;
  const SHAPES = "button, a.button, input, select, textarea, svg, canvas, .board-stage";
  const html = document.documentElement;
  // What counts is where things come to rest.
  for (const animation of document.getAnimations()) {
    if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
  }
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const faults = new Set();
  const styleOf = (element) => getComputedStyle(element);
  const upFrom = (element) =>
    element === root ? [root] : [element, ...upFrom(element.parentElement)];
  const nameOf = (element) => {
    const words = (element.ariaLabel ?? element.textContent).trim().slice(0, 30);
    return `${[element.localName, ...element.classList].join(".")}${words && ` "${words}"`}`;
  };
  const isShown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest(".visually-hidden, .board-stage *, svg *, select *, textarea *");

  /** Every line of text and every control or picture, with the box that it is drawn in. */
  function findPieces() {
    return [root, ...root.querySelectorAll("*")].filter(isShown).flatMap((element) => {
      if (element.matches(SHAPES) && !element.matches("button, a")) {
        return [{ element, box: element.getBoundingClientRect() }];
      }
      const texts = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
      const lines = texts.flatMap((node) => {
        const range = new Range();
        range.selectNode(node);
        const isFolded = element.matches("details:not([open])");
        return node.data.trim() && !isFolded ? [...range.getClientRects()] : [];
      });
      const pieces = lines.map(({ x, y, width, height }) => {
        // A line's box is taller than its letters, and tight lines share that margin.
        const box = new DOMRect(x, y + height * 0.2, width, height * 0.6);
        return { element, box, isText: true };
      });
      if (element.matches(SHAPES)) pieces.push({ element, box: element.getBoundingClientRect() });
      return pieces;
    });
  }

  const beyondSides = (box, edge) => box.left < edge.left - SLACK || box.right > edge.right + SLACK;
  const beyondEnds = (box, edge) => box.top < edge.top - SLACK || box.bottom > edge.bottom + SLACK;

  function common(a, b) {
    const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
    const [right, bottom] = [Math.min(a.right, b.right), Math.min(a.bottom, b.bottom)];
    return new DOMRect(left, top, Math.max(right - left, 0), Math.max(bottom - top, 0));
  }

  /** Reports where a piece is cut or leaves its frame, and gives the part of it that is in view. */
  function clip({ element, box, isText }) {
    let seen = box;
    for (const parent of upFrom(element).slice(isText ? 0 : 1)) {
      const style = styleOf(parent);
      if (parent === document.body || /^(inline|contents)$/.test(style.display)) continue;
      const edge = parent.getBoundingClientRect();
      const outside = beyondSides(seen, edge) || beyondEnds(seen, edge);
      if (/auto|scroll/.test(style.overflowY)) {
        const isReversed = style.flexDirection === "column-reverse";
        const isAboveStart = !isReversed && seen.top < edge.top - parent.scrollTop - SLACK;
        if (isAboveStart || (isText && edge.height < box.height / 0.6)) {
          faults.add(`${nameOf(element)} can't be scrolled into view`);
        }
      } else if (style.overflowY !== "visible") {
        // A long name may end in an ellipsis, if enough of it is left to tell whose it is.
        const isShortened =
          style.textOverflow === "ellipsis" && edge.width >= 2 * Number.parseFloat(style.fontSize);
        if (isText && outside && !isShortened) faults.add(`${nameOf(element)} is cut`);
      } else {
        const isFramed = Number.parseFloat(style.borderLeftWidth) > 0 || parent.matches("button");
        if (outside && isFramed) faults.add(`${nameOf(element)} spills out of ${nameOf(parent)}`);
        if (style.position === "fixed") break;
        continue;
      }
      seen = common(seen, edge);
      if (seen.width === 0 || seen.height === 0) return seen;
    }
    if (
      seen.left < -SLACK ||
      seen.right > html.clientWidth + SLACK ||
      seen.top + scrollY < -SLACK
    ) {
      faults.add(`${nameOf(element)} is off the page`);
    }
    return seen;
  }

  function checkOverlaps(pieces) {
    const layerOf = (element) =>
      upFrom(element).find((one) => one.matches(floating) || styleOf(one).position === "sticky");
    const placed = pieces.map((piece) => ({ ...piece, layer: layerOf(piece.element) }));
    placed.forEach((a, index) => {
      for (const b of placed.slice(index + 1)) {
        const { width, height } = common(a.box, b.box);
        if (width <= SLACK || height <= SLACK || a.layer !== b.layer) continue;
        // A text that ends in an ellipsis has two boxes: the whole, and the part that is shown.
        if (a.element === b.element) continue;
        // A control holds its own words, and a tile's unseen radio button covers the tile.
        const holds = (outer, inner) =>
          !outer.isText &&
          (outer.element.closest(".choices label") ?? outer.element).contains(inner.element);
        if (holds(a, b) || holds(b, a)) continue;
        faults.add(`${nameOf(a.element)} overlaps ${nameOf(b.element)}`);
      }
    });
  }

  function checkScrolling() {
    for (const element of [html, root, ...root.querySelectorAll("*")]) {
      const scrolls = element === html || /auto|scroll/.test(styleOf(element).overflowX);
      if (!scrolls || element.matches("input, textarea") || !isShown(element)) continue;
      if (element.scrollWidth > element.clientWidth + 1) {
        faults.add(`${element === html ? "the page" : nameOf(element)} scrolls sideways`);
      }
    }
    if (document.querySelector(".room") && html.scrollHeight > html.clientHeight + 1) {
      faults.add("the room is taller than the window");
    }
  }

  function checkBoards() {
    const card = root.querySelector(".playing-card")?.getBoundingClientRect();
    if (card?.width < LEAST_CARD) faults.add(`the cards are ${Math.round(card.width)} px wide`);
    for (const grid of root.querySelectorAll(".board-grid")) {
      const [whole, box] = [grid, grid.parentElement].map((one) => one.getBoundingClientRect());
      const isSliver = (side) => box[side] < Math.min(whole[side], LEAST_BOARD);
      const isTiny = Math.max(whole.width, whole.height) < 1.5 * LEAST_BOARD;
      const cell = Number.parseFloat(styleOf(grid).getPropertyValue("--cell"));
      if (isSliver("width") || isSliver("height") || (isTiny && cell < 12)) {
        const [width, height] = [common(whole, box).width, common(whole, box).height];
        faults.add(`the board is a sliver of ${Math.round(width)}×${Math.round(height)}`);
      }
    }
  }

  const pieces = findPieces().filter(({ box }) => box.width > 0 && box.height > 0);
  checkOverlaps(pieces.map((piece) => ({ ...piece, box: clip(piece) })));
  checkScrolling();
  checkBoards();
  return [...faults];
}
