import { data, find, findAll } from './elements.js';
import { QuestionBoard } from './lesson-board.js';

/** @import { Attempt } from './lesson-storage.js' */

/**
 * Makes a question's page work, from where an attempt has got to.
 * @param {HTMLElement} page
 * @param {Attempt} attempt is changed as the pupil goes on
 * @param {() => void} changed
 */
export function enableQuestion(page, attempt, changed) {
  const board = new QuestionBoard(find(page, 'svg', SVGSVGElement));
  const key = find(page, 'details', HTMLElement);
  const hints = findAll(page, '.hint', HTMLElement);
  const field = find(page, 'input', HTMLInputElement);
  const [confirm, more, reveal] = ['.confirm', '.more', '.reveal'].map((name) => find(page, name, HTMLButtonElement));
  /** @param {string} point */
  const replyTo = (point) => findAll(key, 'p', HTMLElement).find((reply) => data(reply, 'point') === point);
  /** @param {string} point */
  const isRight = (point) => replyTo(point)?.matches('.right') ?? false;
  let aimed = '';
  let byFinger = false;

  function verdict() {
    const point = attempt.answer || attempt.wrong[attempt.wrong.length - 1];
    if (attempt.shown) return data(reveal, 'words');
    return point ? (replyTo(point)?.textContent ?? data(key, 'other', point)) : '';
  }

  function draw() {
    /** @type {Parameters<QuestionBoard['show']>[0]} */
    const stones = attempt.wrong.map((point) => ({ point, look: 'wrong' }));
    if (attempt.answer) stones.push({ point: attempt.answer, look: 'right' });
    if (aimed) stones.push({ point: aimed, look: 'aimed' });
    board.show(stones);
    find(page, '.verdict', HTMLElement).textContent = verdict();
    for (const [index, hint] of hints.entries()) hint.classList.toggle('given', index < attempt.hints);
    more.disabled = attempt.hints >= hints.length;
    confirm.hidden = !aimed;
    confirm.textContent = data(confirm, 'words', aimed);
    page.classList.toggle('done', attempt.answer !== '');
    page.classList.toggle('shown', attempt.shown);
  }

  /** @param {Partial<Attempt>} change */
  function update(change) {
    Object.assign(attempt, change, { when: new Date().toISOString().replace(/\.\d+/, '') });
    aimed = '';
    draw();
    changed();
  }

  /** @param {string} point */
  function play(point) {
    if (attempt.answer || !board.isFree(point)) return;
    update(isRight(point) ? { answer: point } : { wrong: [...attempt.wrong.filter((old) => old !== point), point] });
  }

  board.svg.addEventListener('pointerdown', (event) => {
    byFinger = event.pointerType === 'touch';
  });
  board.svg.addEventListener('click', (event) => {
    const point = board.pointAt(event);
    // A finger covers several points, so its first tap only shows which one it hit.
    if (!byFinger || point === aimed) {
      play(point);
    } else if (!attempt.answer && board.isFree(point)) {
      aimed = point;
      draw();
    }
  });
  confirm.addEventListener('click', () => play(aimed));
  field.addEventListener('change', () => {
    play(field.value.normalize('NFKC').trim().toLowerCase());
    field.value = '';
  });
  more.addEventListener('click', () => update({ hints: attempt.hints + 1 }));
  reveal.addEventListener('click', () => update({ answer: data(reveal, 'point'), shown: true }));

  // The author may have changed or turned the question since it was answered.
  if (!isRight(attempt.answer)) Object.assign(attempt, { answer: '', shown: false });
  attempt.wrong = attempt.wrong.filter((point) => board.isFree(point) && !isRight(point));
  draw();
}
