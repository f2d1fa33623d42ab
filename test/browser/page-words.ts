// These run in the page, and find what it says and what it cuts off.

/** Before the page loads: keeps the words that are drawn on any canvas, and Pixi's renderer. */
export function watchCanvas() {
  window.drawnWords = new Set();
  window.__PIXI_RENDERER_INIT__ = (renderer) => (window.pixiRenderer = renderer);
  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    const { fillText } = prototype;
    prototype.fillText = function (text, ...place) {
      window.drawnWords.add(text);
      fillText.call(this, text, ...place);
    };
  }
}

/** Each text, name, title and canvas label, as `{ text, lang, where }`. */
export function wordsOnPage() {
  const { lang } = document.documentElement;
  const words = [{ text: document.title, lang, where: 'title' }];
  const add = (text, element, part = '') => {
    if (!text?.trim() || element.closest('script, style, noscript, code, kbd')) return;
    const where = `${element.closest('[class]')?.classList[0]} ${element.localName} ${part}`;
    words.push({ text, lang: element.closest('[lang]').lang, where });
  };
  const named = 'aria-label aria-description aria-roledescription aria-valuetext title placeholder';
  for (const element of document.body.querySelectorAll('*')) {
    for (const name of [...named.split(' '), 'alt', 'label']) {
      add(element.getAttribute(name), element, name);
    }
    for (const node of element.childNodes) if (node instanceof Text) add(node.data, element);
  }
  for (const text of window.drawnWords ?? []) words.push({ text, lang, where: 'canvas' });
  window.drawnWords?.clear();
  return words;
}

/**
 * Each text that cannot all be read, as `{ text, how }`. It is `shortened` where the page shows that
 * there is more, and otherwise `clipped`, `spilt` out of its control, or makes the page `too wide`.
 */
export function cutsOnPage() {
  const cuts = [];
  const SLACK = 1.5;
  const beyondSides = (inner, outer) =>
    inner.left < outer.left - SLACK || inner.right > outer.right + SLACK;
  // A line's box is taller than its letters.
  const beyondEnds = (inner, outer) =>
    Math.max(outer.top - inner.top, inner.bottom - outer.bottom) > inner.height / 4;

  function cutOf(line, element) {
    let [across, down] = [true, true];
    for (let box = element; box && (across || down); box = box.parentElement) {
      const style = getComputedStyle(box);
      const edges = box.getBoundingClientRect();
      // It is there for screen readers alone.
      if (style.clipPath === 'inset(50%)' || style.opacity === '0') return undefined;
      const [wide, tall] = [across && beyondSides(line, edges), down && beyondEnds(line, edges)];
      if (wide && /hidden|clip/.test(style.overflowX))
        return style.textOverflow === 'ellipsis' ? 'shortened' : 'clipped';
      if (tall && /hidden|clip/.test(style.overflowY))
        return style.webkitLineClamp === 'none' ? 'clipped' : 'shortened';
      if ((wide || tall) && box.matches('button, .button, .tile, .badge')) return 'spilt';
      across &&= !/auto|scroll/.test(style.overflowX);
      down &&= !/auto|scroll/.test(style.overflowY);
      if (style.position === 'fixed') break;
    }
    return across && beyondSides(line, { left: 0, right: innerWidth }) ? 'clipped' : undefined;
  }

  // Each of these is the start of something that a press opens.
  const ABRIDGED = '.caption:has(> button), .fold-note, .item > h3';
  const pen = new OffscreenCanvas(1, 1).getContext('2d');
  const range = new Range();
  for (const element of document.querySelectorAll('html, body *')) {
    if (!element.checkVisibility({ visibilityProperty: true })) continue;
    const where = element.closest('[class]')?.classList[0];
    const panes = 'html, dialog, .controls, .prompt-fields, .scrollback, .summary-pane';
    if (element.matches(panes) && element.scrollWidth > element.clientWidth + SLACK)
      cuts.push({ text: element.localName, how: 'too wide', where });

    if (element.matches('select, input:placeholder-shown:not([placeholder^=http])')) {
      const text = element.placeholder ?? element.selectedOptions[0]?.text ?? '';
      const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } =
        getComputedStyle(element);
      pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
      const room = element.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
      // A list's choice wraps, so only a word of it can be too long.
      const parts = element.localName === 'select' ? (text.match(/\p{sc=Latin}+/gu) ?? []) : [text];
      if (parts.some((part) => pen.measureText(part).width > room + SLACK))
        cuts.push({ text, how: 'shortened', where });
    }
    for (const node of element.childNodes) {
      if (!(node instanceof Text) || !node.data.trim()) continue;
      range.selectNode(node);
      const how = [...range.getClientRects()].map((line) => cutOf(line, element)).find(Boolean);
      if (how && !(how === 'shortened' && element.closest(ABRIDGED)))
        cuts.push({ text: node.data, how, where });
    }
  }

  const canvas = document.querySelector('.stage canvas');
  // A map that is wider than the canvas is dragged to bring its labels in.
  const visit = (piece, isOnMap = false) => {
    if (!piece.visible || piece.alpha === 0) return;
    for (const child of piece.children) visit(child, isOnMap || piece.label === 'map labels');
    const { text } = piece;
    if (typeof text !== 'string') return;
    if (text.includes('…')) cuts.push({ text, how: 'shortened', where: 'canvas' });
    const { left, right } = piece.getBounds();
    const astride = (edge) => left < edge - 3 && right > edge + 3;
    if (!isOnMap && (astride(0) || astride(canvas.clientWidth)))
      cuts.push({ text, how: 'clipped', where: 'canvas' });
  };
  if (canvas?.checkVisibility() && canvas.clientHeight > 0)
    visit(window.pixiRenderer.lastObjectRendered);
  return cuts;
}
