'use strict';
const pages = [...document.querySelectorAll('.page')], score = document.querySelector('.score');
const questions = pages.filter(page => page.matches('.question'));
let unaided = 0;

// A later page may give the answer away, so none is shown beyond the first open question.
function unfold() {
  const open = pages.findIndex(page => page.matches('.question:not(.done)'));
  pages.forEach((page, index) => page.classList.toggle('ahead', open >= 0 && index > open));
  const figures = [unaided, questions.length];
  score.textContent = open < 0 && questions.length ? score.dataset.words.replace(/@/g, () => figures.shift()) : '';
}

function bringToLife(page) {
  const one = selector => page.querySelector(selector);
  const board = one('svg'), key = one('details'), hintButton = one('.more');
  const [size, left, top, cells] = ['size', 'left', 'top', 'cells'].map(name => Number(board.dataset[name]));
  const taken = key.dataset.taken.split(' ');
  let aided = false;

  function play(column, row) {
    const name = String.fromCharCode(97 + column) + (row + 1);
    if (page.matches('.done') || !(column >= 0 && column < size && row >= 0 && row < size) || taken.includes(name)) return;
    const reply = key.querySelector(`[data-point="${name}"]`), right = Boolean(reply && reply.matches('.right'));
    const stone = board.appendChild(one(right ? '.stencil.right' : '.stencil.wrong').cloneNode(true));
    const cell = board.viewBox.baseVal.width / cells;
    stone.classList.remove('stencil');
    stone.setAttribute('transform', `translate(${column * cell} ${-row * cell})`);
    one('.verdict').textContent = reply ? reply.textContent : key.dataset.other.replace('@', name);
    if (right && !aided) unaided++;
    aided = true;
    page.classList.toggle('done', right);
    unfold();
  }

  function playNamed(text) {
    const name = text.normalize('NFKC').trim().toLowerCase();
    if (/^[a-z]\d+$/.test(name)) play(name.charCodeAt(0) - 97, Number(name.slice(1)) - 1);
  }

  board.addEventListener('click', event => {
    const box = board.getBoundingClientRect(), cell = box.width / cells;
    play(Math.round(left + (event.clientX - box.left) / cell), Math.round(top - (event.clientY - box.top) / cell));
  });
  one('input').addEventListener('change', event => {
    playNamed(event.target.value);
    event.target.value = '';
  });
  hintButton.disabled = !one('.hint');
  hintButton.addEventListener('click', () => {
    aided = true;
    one('.hint:not(.given)').classList.add('given');
    hintButton.disabled = !one('.hint:not(.given)');
  });
  one('.reveal').addEventListener('click', () => {
    if (page.matches('.done')) return;
    aided = true;
    playNamed(one('.reveal').dataset.point);
    one('.verdict').textContent = one('.reveal').dataset.words;
  });
}

questions.forEach(bringToLife);
document.body.classList.add('live');
unfold();
