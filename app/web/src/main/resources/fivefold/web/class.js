// The pupil's page. The host knows the rules and chooses the words; this shows what it is sent, and sends back taps.

import { BoardView } from './board.js';
import { hasSeat, leaveSeat, post, Refusal, takeSeat, typedName } from './seat.js';

/** @typedef {{id: string, label: string, detail: string, question: string}} Choice */

/**
 * @typedef {object} Page
 * @property {string} token
 * @property {string} name
 * @property {string} version
 * @property {number} seen
 * @property {string} error
 * @property {string} view
 * @property {string} heading
 * @property {string} words
 * @property {string} task
 * @property {string} tone
 * @property {string} feedback
 * @property {Choice[]} choices
 * @property {import("./board.js").Board} [board]
 * @property {{from: string, text: string}[]} chat
 */

const RETRY_MS = 1000;
const NOTICE_MS = 4000;
const MOST_JOIN_TRIES = 10;
const MAIN_CHOICES = ['next', 'more', 'again', 'retry'];

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id */
const field = (id) => /** @type {HTMLInputElement} */ (byId(id));
/** @param {string} key */
const saying = (key, detail = '') =>
  (document.getElementById(`say-${key}`)?.textContent ?? key).split('%').join(detail);
/** @param {unknown} failure */
const reasonOf = (failure) => (failure instanceof Refusal ? failure.message : 'offline');
const pause = () => new Promise((resume) => setTimeout(resume, RETRY_MS));

const board = new BoardView(byId('board'), showTools, play);
/** @type {Page | null} */
let page = null;
let waiting = new AbortController();
let sending = false;
let noticeTimer = 0;

/**
 * @param {string} tag
 * @param {string} text
 */
function element(tag, text) {
  const made = document.createElement(tag);
  made.textContent = text;
  return made;
}

/**
 * @param {string} id
 * @param {string} text
 */
function write(id, text) {
  if (byId(id).textContent !== text) {
    byId(id).textContent = text;
  }
}

/** @param {string} text */
function notify(text, briefly = false) {
  clearTimeout(noticeTimer);
  write('notice', text);
  if (briefly) {
    noticeTimer = setTimeout(() => notify(''), NOTICE_MS);
  }
}

/** @param {"entrance" | "room" | "nothing"} part */
function open(part) {
  byId('entrance').hidden = part !== 'entrance';
  byId('room').hidden = part !== 'room';
  byId('someone').hidden = part !== 'room';
}

/** @param {Page} next */
function show(next) {
  if (page !== null && next.seen < page.seen) {
    return;
  }
  const before = page;
  page = next;
  open('room');
  byId('room').className = next.view;
  byId('feedback').className = next.tone;
  write('pupil', next.name);
  write('someone', saying('someone', next.name));
  write('heading', next.heading);
  write('feedback', next.feedback);
  write('task', next.task);
  write('words', next.words);
  byId('table').hidden = !next.board;
  if (next.board) {
    board.show(next.board);
  }
  showTools();
  if (JSON.stringify(next.choices) !== JSON.stringify(before?.choices)) {
    byId('choices').replaceChildren(...next.choices.map(buttonFor));
  }
  if (next.heading !== before?.heading || next.view !== before.view) {
    scrollTo(0, 0);
  }
  const lines = next.chat.map(({ from, text }) => `${from}: ${text}`);
  byId('lines').replaceChildren(...lines.map((line) => element('li', line)));
  write('last-line', lines.pop() ?? '');
}

function showTools() {
  const button = /** @type {HTMLButtonElement} */ (byId('play'));
  button.hidden = !page?.board?.mayMove;
  button.disabled = !board.isReady();
  write('play', board.isReady() ? saying('play', board.pick) : saying('pick'));
  byId('zoom').hidden = !board.canZoom();
  write('zoom', saying(board.whole ? 'closer' : 'whole'));
}

/** @param {Choice} choice */
function buttonFor({ id, label, detail, question }) {
  const button = element('button', label);
  button.setAttribute('data-choice', id);
  button.className = detail ? 'work' : MAIN_CHOICES.includes(id) ? 'main' : '';
  if (detail) {
    button.append(element('small', detail));
  }
  button.addEventListener('click', () => {
    if (question === '' || confirm(question)) {
      void send('choose', { choice: id });
    }
  });
  return button;
}

function play() {
  if (board.isReady()) {
    void send('act', { action: board.pick }).then((taken) => taken && board.choose(''));
  }
}

/**
 * Returns whether the host has taken it. What fails is not sent again, since the pupil sees that nothing has happened.
 * @param {string} path
 * @param {Record<string, string>} fields
 */
async function send(path, fields) {
  if (sending || page === null) {
    return false;
  }
  sending = true;
  try {
    const answer = /** @type {Page} */ (await post(path, { seen: page.seen, ...fields }));
    show(answer);
    notify(answer.error, true);
    return answer.error === '';
  } catch (failure) {
    notify(saying(reasonOf(failure)), true);
    return false;
  } finally {
    sending = false;
  }
}

/** Asks for news until the host knows this seat no more. */
async function follow() {
  let version = '';
  for (;;) {
    waiting = new AbortController();
    try {
      const next = /** @type {Page} */ (await post('page', { version }, waiting));
      if (version === '') {
        notify('');
      }
      version = next.version;
      show(next);
    } catch (failure) {
      const reason = reasonOf(failure);
      if (reason !== 'offline' && reason !== 'flood') {
        return reason;
      }
      if (reason === 'offline' && version === '') {
        notify(saying(reason));
      }
      if (reason === 'flood' || version === '') {
        await pause();
      }
      version = '';
    }
  }
}

async function attend() {
  const reason = hasSeat() ? await follow() : 'code';
  page = null;
  notify(reason === 'code' ? '' : saying(reason));
  open(reason === 'code' ? 'entrance' : 'nothing');
  field('name').value = typedName();
}

/** After a wrong code the host makes an address wait, which may be a whole school's. */
async function join() {
  const name = field('name').value.trim();
  for (let tries = 1; name !== ''; tries++) {
    try {
      takeSeat(name, /** @type {Page} */ (await post('join', { name, code: field('code').value })).token);
      void attend();
      return;
    } catch (failure) {
      const reason = reasonOf(failure);
      if (reason !== 'flood' || tries === MOST_JOIN_TRIES) {
        notify(saying(reason));
        byId('code-field').hidden &&= reason !== 'code';
        return;
      }
      await pause();
    }
  }
}

const query = new URLSearchParams(location.search);
field('code').value = query.get('code') ?? '';
byId('code-field').hidden = field('code').value !== '';
byId('entrance').addEventListener('submit', async (event) => {
  event.preventDefault();
  byId('join').toggleAttribute('disabled', true);
  await join();
  byId('join').toggleAttribute('disabled', false);
});
byId('talk').addEventListener('submit', async (event) => {
  event.preventDefault();
  if (field('line').value.trim() !== '' && (await send('chat', { text: field('line').value }))) {
    field('line').value = '';
  }
});
byId('play').addEventListener('click', play);
byId('zoom').addEventListener('click', () => {
  board.toggleZoom();
  showTools();
});
byId('someone').addEventListener('click', () => {
  leaveSeat();
  location.reload();
});
byId('language').addEventListener('click', () => {
  query.set('lang', document.documentElement.lang === 'zh' ? 'en' : 'zh');
  location.search = query.toString();
});
// A request that was open while the phone slept may never be answered.
document.addEventListener('visibilitychange', () => document.hidden || waiting.abort());
addEventListener('online', () => waiting.abort());
void attend();
