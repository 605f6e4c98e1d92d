import { copyOf, data, find, findAll } from './elements.js';

/**
 * A node's number is its place among the moves, among the stones and among the overlays.
 * @param {HTMLElement} game
 * @returns {(step: string) => void} takes a step, such as `back`
 */
function enableStepping(game) {
  const moves = findAll(game, '.move', HTMLElement);
  const stones = findAll(game, '.stone', SVGElement);
  const overlays = findAll(game, '.over', SVGElement);
  const parents = moves.map((move) => Number(data(move, 'parent')));
  /** @type {number[][]} */
  const children = moves.map(() => []);
  for (const [node, parent] of parents.entries()) children[parent]?.push(node);
  const [graph] = findAll(game, '.graph', SVGSVGElement);
  const panel = find(game, '.now', HTMLElement);
  let current = 0;

  /** @param {number} last */
  function pathTo(last) {
    const path = [];
    for (let node = last; node >= 0; node = parents[node]) path.push(node);
    return path.reverse();
  }

  /** @param {number} first */
  function endOf(first) {
    let node = first;
    while (children[node].length) node = children[node][0];
    return node;
  }

  const mainLine = pathTo(endOf(0));
  /** @param {number} node */
  const plyOf = (node) => pathTo(node).filter((step, ply) => step === mainLine[ply]).length - 1;
  /** @param {number} node */
  const isFault = (node) => moves[node].classList.contains('fault');

  /** @type {Record<string, () => number | undefined>} */
  const steps = {
    start: () => 0,
    back: () => Math.max(0, parents[current]),
    forward: () => children[current][0],
    end: () => endOf(current),
    nextFault: () => mainLine.slice(plyOf(current) + 1).find(isFault),
    previousFault: () =>
      mainLine
        .slice(0, plyOf(parents[current]) + 1)
        .reverse()
        .find(isFault),
  };

  /**
   * @param {string} className
   * @param {number[]} nodes
   */
  function choices(className, nodes) {
    const row = document.createElement('div');
    row.className = className;
    for (const node of nodes) row.appendChild(copyOf(moves[node])).classList.remove('move');
    return row;
  }

  const [left, right, plies] = ['left', 'right', 'plies'].map((name) => (graph ? Number(data(graph, name)) : 0));

  /** @param {number | undefined} node */
  function show(node) {
    if (node === undefined) return;
    current = node;
    for (const part of game.querySelectorAll('.on')) part.classList.remove('on');
    for (const step of pathTo(node)) stones[step].classList.add('on');
    overlays[node].classList.add('on');
    moves[node].classList.add('on');
    const row = choices('choices', node ? children[parents[node]] : [0]);
    if (children[node].length > 1) row.append(choices('next', children[node]));
    panel.replaceChildren(row);
    const notes = moves[node].nextElementSibling;
    if (notes?.matches('.notes')) panel.append(copyOf(notes));
    const shift = (Math.min(plyOf(node), plies) * (right - left)) / plies;
    graph?.querySelector('.cursor')?.setAttribute('transform', `translate(${shift})`);
  }

  /** @param {PointerEvent} event */
  function followPointer(event) {
    if (!event.buttons) return;
    const box = graph.getBoundingClientRect();
    const x = ((event.clientX - box.left) * graph.viewBox.baseVal.width) / box.width;
    show(mainLine[Math.max(0, Math.min(plies, Math.round((plies * (x - left)) / (right - left))))]);
  }

  game.addEventListener('click', (event) => {
    const button = event.target instanceof Element ? event.target.closest('button') : null;
    if (!button) return;
    const step = data(button, 'step');
    show(step ? steps[step]() : Number(data(button, 'go')));
    find(game, '.viewer', HTMLElement).scrollIntoView({ block: 'nearest' });
  });
  graph?.addEventListener('pointerdown', followPointer);
  graph?.addEventListener('pointermove', followPointer);
  game.classList.add('live');
  show(endOf(0));
  return (step) => show(steps[step]());
}

/** @type {Record<string, string | undefined>} */
const KEYS = { ArrowLeft: 'back', ArrowRight: 'forward', Home: 'start', End: 'end' };
const games = findAll(document, 'article', HTMLElement).map((game) => ({ game, take: enableStepping(game) }));
document.addEventListener('keydown', (event) => {
  const step = KEYS[event.key];
  const inSight = games.find(({ game }) => game.getBoundingClientRect().bottom > innerHeight / 3);
  if (inSight && step && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    inSight.take(step);
  }
});
