// Shows the host's picture of the board, cropped to the action, and lets a finger or the arrow keys pick a point.

/**
 * @typedef {object} Board
 * @property {number} size
 * @property {string} svg
 * @property {string} stones
 * @property {string} used the points on which there is something to see
 * @property {string} own this pupil's answer
 * @property {string} toMove
 * @property {boolean} mayMove
 */

/** @typedef {{x: number, y: number}} Cell counted from the top left point */
/** @typedef {{x: number, y: number, lines: number}} Crop */

const SVG = 'http://www.w3.org/2000/svg';
const FIRST_LETTER = 'a'.charCodeAt(0);
const FREE_LINES = 2;
const FEWEST_LINES = 9;

/** @type {Record<string, Cell | undefined>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {string} [text]
 */
function shape(tag, attributes, text = '') {
  const made = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) {
    made.setAttribute(name, String(value));
  }
  made.textContent = text;
  return made;
}

/**
 * @param {string} point
 * @param {number} size
 * @returns {Cell}
 */
function cellOf(point, size) {
  return { x: point.charCodeAt(0) - FIRST_LETTER, y: size - Number(point.slice(1)) };
}

/**
 * @param {Cell} cell
 * @param {number} size
 */
function pointOf(cell, size) {
  return String.fromCharCode(FIRST_LETTER + cell.x) + (size - cell.y);
}

/**
 * A square with free lines around all that there is to see. One that still fits is kept, so that the board does not jump.
 * @param {Board} board
 * @param {Crop | null} before
 * @returns {Crop}
 */
function cropOf({ used, own, size }, before) {
  const cells = (`${used} ${own}`.match(/\S+/g) ?? []).map((point) => cellOf(point, size));
  /** @param {number[]} values */
  const span = (values) => ({
    low: Math.max(0, Math.min(...values) - FREE_LINES),
    high: Math.min(size - 1, Math.max(...values) + FREE_LINES),
  });
  const across = span(cells.map((cell) => cell.x));
  const down = span(cells.map((cell) => cell.y));
  const lines = Math.max(FEWEST_LINES, across.high - across.low + 1, down.high - down.low + 1);
  if (cells.length === 0 || lines >= size - 1) {
    return { x: 0, y: 0, lines: size };
  }
  if (
    before !== null &&
    before.lines <= lines + 1 &&
    Math.min(across.low - before.x, down.low - before.y) >= 0 &&
    Math.max(across.high - before.x, down.high - before.y) < before.lines
  ) {
    return before;
  }
  /** @param {{low: number, high: number}} range */
  const first = ({ low, high }) => Math.max(0, Math.min(size - lines, Math.round((low + high + 1 - lines) / 2)));
  return { x: first(across), y: first(down), lines };
}

/**
 * The letters and numbers, on strips that cover the stones beyond the crop.
 * @param {Crop} crop
 * @param {number} size
 */
function coordinates({ x, y, lines }, size) {
  const parts = [
    shape('rect', { class: 'edge', x: x - 1.3, y: y - 1, width: 0.75, height: lines + 2 }),
    shape('rect', { class: 'edge', x: x - 1.3, y: y + lines - 0.45, width: lines + 2, height: 0.9 }),
  ];
  for (let line = 0; line < lines; line++) {
    parts.push(
      shape('text', { x: x + line, y: y + lines + 0.02 }, String.fromCharCode(FIRST_LETTER + x + line)),
      shape('text', { x: x - 0.88, y: y + line + 0.15 }, String(size - y - line)),
    );
  }
  return parts;
}

export class BoardView {
  /**
   * @param {Element} element
   * @param {() => void} picked told when another point is picked
   * @param {() => void} confirmed told when the picked point is tapped again
   */
  constructor(element, picked, confirmed) {
    this.element = element;
    this.picked = picked;
    this.cursor = shape('g', { class: 'cursor' });
    /** @type {Board | null} */
    this.board = null;
    /** @type {Crop | null} */
    this.crop = null;
    this.whole = false;
    this.pick = '';
    element.addEventListener('click', ({ target }) => {
      const point = target instanceof Element ? target.getAttribute('data-point') : null;
      if (point === this.pick) {
        confirmed();
      } else if (point !== null) {
        this.choose(point);
      }
    });
    element.addEventListener('keydown', (event) => {
      const key = event instanceof KeyboardEvent ? event.key : '';
      const step = ARROWS[key];
      if (step) {
        event.preventDefault();
        this.step(step);
      } else if (key === 'Enter') {
        confirmed();
      }
    });
  }

  /** @param {Board} board */
  show(board) {
    const before = this.board;
    if (!board.mayMove || board.stones !== before?.stones || board.own !== before.own) {
      this.pick = '';
    }
    this.board = board;
    this.crop = cropOf(board, board.size === before?.size ? this.crop : null);
    // Drawing it again under a finger would lose the tap.
    if (JSON.stringify(board) !== JSON.stringify(before)) {
      this.draw();
    }
  }

  canZoom() {
    return this.crop?.lines !== this.board?.size;
  }

  toggleZoom() {
    this.whole = !this.whole;
    this.draw();
  }

  /** Whether the pick is one that can be played. */
  isReady() {
    return this.pick !== '' && !this.board?.stones.split(' ').includes(this.pick);
  }

  /** @param {string} point */
  choose(point) {
    this.pick = point;
    this.drawCursor();
    this.picked();
  }

  /** @param {Cell} step */
  step(step) {
    if (!this.board?.mayMove) {
      return;
    }
    const { size } = this.board;
    const { x, y, lines } = this.shown(size);
    const from = this.pick ? cellOf(this.pick, size) : { x: x + (lines >> 1), y: y + (lines >> 1) };
    const to = { x: from.x + step.x, y: from.y + step.y };
    if (Math.min(to.x - x, to.y - y) >= 0 && Math.max(to.x - x, to.y - y) < lines) {
      this.choose(pointOf(to, size));
    }
  }

  /** @param {number} size */
  shown(size) {
    return this.whole || this.crop === null ? { x: 0, y: 0, lines: size } : this.crop;
  }

  draw() {
    if (this.board === null) {
      return;
    }
    const { size, svg, stones, mayMove } = this.board;
    const crop = this.shown(size);
    const taken = new Set(stones.split(' '));
    const targets = [];
    for (let index = 0; mayMove && index < crop.lines ** 2; index++) {
      const cell = { x: crop.x + (index % crop.lines), y: crop.y + Math.floor(index / crop.lines) };
      const point = pointOf(cell, size);
      if (!taken.has(point)) {
        const box = { x: cell.x - 0.5, y: cell.y - 0.5, width: 1, height: 1 };
        targets.push(shape('rect', { ...box, 'data-point': point, role: 'button', 'aria-label': point }));
      }
    }
    const side = crop.lines + 0.75;
    this.element.setAttribute('viewBox', `${crop.x - 1.2} ${crop.y - 0.55} ${side} ${side}`);
    const picture = new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement;
    this.element.replaceChildren(picture, this.cursor, ...coordinates(crop, size), ...targets);
    this.drawCursor();
  }

  /** A finger hides the point under it, so the pick's lines are lit right across the board. */
  drawCursor() {
    this.cursor.replaceChildren();
    if (this.board === null) {
      return;
    }
    const { size, own, toMove } = this.board;
    if (own) {
      const { x, y } = cellOf(own, size);
      this.cursor.append(shape('circle', { class: `${toMove} own`, cx: x, cy: y, r: 0.42 }));
    }
    if (this.pick) {
      const { x, y } = cellOf(this.pick, size);
      this.cursor.append(
        shape('path', { d: `M${x} -1V${size}M-1 ${y}H${size}` }),
        shape('circle', { class: toMove, cx: x, cy: y, r: 0.46 }),
      );
    }
  }
}
