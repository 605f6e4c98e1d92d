'use strict';
// A node's number is its place among the moves, among the stones and among the overlays.
function bringToLife(game) {
  const all = selector => [...game.querySelectorAll(selector)];
  const moves = all('.move'), stones = all('.stone'), overlays = all('.over');
  const parents = moves.map(move => Number(move.dataset.parent));
  const children = moves.map(() => []);
  parents.forEach((parent, node) => parent >= 0 && children[parent].push(node));
  const graph = game.querySelector('.graph'), panel = game.querySelector('.now');
  let current = 0;

  function pathTo(node) {
    const path = [];
    for (; node >= 0; node = parents[node]) path.push(node);
    return path.reverse();
  }

  function endOf(node) {
    while (children[node].length) node = children[node][0];
    return node;
  }

  const mainLine = pathTo(endOf(0));
  const plyOf = node => pathTo(node).filter((step, ply) => step === mainLine[ply]).length - 1;
  const isFault = node => moves[node].classList.contains('fault');

  const steps = {
    start: () => 0,
    back: () => Math.max(0, parents[current]),
    forward: () => children[current][0],
    end: () => endOf(current),
    nextFault: () => mainLine.slice(plyOf(current) + 1).find(isFault),
    previousFault: () => mainLine.slice(0, plyOf(parents[current]) + 1).reverse().find(isFault)
  };

  function choices(className, nodes) {
    const row = document.createElement('div');
    row.className = className;
    for (const node of nodes) {
      const button = row.appendChild(moves[node].cloneNode(true));
      button.classList.remove('move');
    }
    return row;
  }

  function show(node) {
    if (node === undefined) return;
    current = node;
    all('.on').forEach(part => part.classList.remove('on'));
    pathTo(node).forEach(step => stones[step].classList.add('on'));
    overlays[node].classList.add('on');
    moves[node].classList.add('on');
    const notes = moves[node].nextElementSibling;
    panel.replaceChildren(choices('choices', node ? children[parents[node]] : [0]));
    if (children[node].length > 1) panel.firstChild.append(choices('next', children[node]));
    if (notes && notes.matches('.notes')) panel.append(notes.cloneNode(true));
    if (graph) {
      const {left, right, plies} = graph.dataset;
      const shift = Math.min(plyOf(node), plies) * (right - left) / plies;
      graph.querySelector('.cursor').setAttribute('transform', `translate(${shift})`);
    }
  }

  function followPointer(event) {
    if (!event.buttons) return;
    const {left, right, plies} = graph.dataset, box = graph.getBoundingClientRect();
    const x = (event.clientX - box.left) * graph.viewBox.baseVal.width / box.width;
    show(mainLine[Math.max(0, Math.min(plies, Math.round(plies * (x - left) / (right - left))))]);
  }

  game.addEventListener('click', event => {
    const button = event.target.closest('button');
    if (!button) return;
    show(button.dataset.step ? steps[button.dataset.step]() : Number(button.dataset.go));
    game.querySelector('.viewer').scrollIntoView({block: 'nearest'});
  });
  if (graph) ['pointerdown', 'pointermove'].forEach(type => graph.addEventListener(type, followPointer));
  game.classList.add('live');
  show(endOf(0));
  return step => show(steps[step]());
}

const KEYS = {ArrowLeft: 'back', ArrowRight: 'forward', Home: 'start', End: 'end'};
const games = [...document.querySelectorAll('article')].map(game => ({game, step: bringToLife(game)}));
document.addEventListener('keydown', event => {
  const inSight = games.find(({game}) => game.getBoundingClientRect().bottom > innerHeight / 3);
  if (inSight && KEYS[event.key] && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    inSight.step(KEYS[event.key]);
  }
});
