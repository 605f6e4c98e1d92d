import { copyOf, data, find } from './elements.js';

/**
 * The column and the row of a point such as `h8`, from 0.
 * @param {string} point
 */
export function placeOf(point) {
  return [point.charCodeAt(0) - 97, Number(point.slice(1)) - 1];
}

/** A question's board, which is drawn already and may be cropped. */
export class QuestionBoard {
  /** @param {SVGSVGElement} svg */
  constructor(svg) {
    this.svg = svg;
    this.cells = Number(data(svg, 'cells'));
  }

  /** @param {string} point */
  isFree(point) {
    const size = Number(data(this.svg, 'size'));
    return (
      /^[a-z][1-9]\d?$/.test(point) &&
      placeOf(point).every((line) => line < size) &&
      !data(this.svg, 'taken').split(' ').includes(point)
    );
  }

  /**
   * The nearest point that is in the picture, whose margin is one line wide.
   * @param {MouseEvent} event
   */
  pointAt(event) {
    const box = this.svg.getBoundingClientRect();
    const cell = box.width / this.cells;
    /** @type {(offset: number, length: number) => number} */
    const lines = (offset, length) => Math.max(1, Math.min(Math.round(length / cell) - 1, Math.round(offset / cell)));
    const column = Number(data(this.svg, 'left')) + lines(event.clientX - box.left, box.width);
    const row = Number(data(this.svg, 'top')) - lines(event.clientY - box.top, box.height);
    return String.fromCharCode(97 + column) + (row + 1);
  }

  /**
   * Puts these stones on the board, in place of the earlier ones.
   * @param {{point: string, look: 'right' | 'wrong' | 'aimed'}[]} stones
   */
  show(stones) {
    for (const old of this.svg.querySelectorAll('.tried')) old.remove();
    const cell = this.svg.viewBox.baseVal.width / this.cells;
    for (const { point, look } of stones) {
      const [column, row] = placeOf(point);
      const stone = this.svg.appendChild(copyOf(find(this.svg, `.stencil.${look}`, SVGElement)));
      stone.classList.replace('stencil', 'tried');
      stone.setAttribute('transform', `translate(${column * cell} ${-row * cell})`);
    }
  }
}
