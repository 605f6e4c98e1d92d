import { data, find, findAll } from './elements.js';
import { enableQuestion } from './lesson-question.js';
import { isUnaided, randomHomeId, resultsCode, resultsFile } from './lesson-results.js';
import {
  changePupil,
  homeId,
  isAllSaved,
  knownPupils,
  loadAttempt,
  presentPupil,
  saveAttempt,
} from './lesson-storage.js';

/** @import { Work } from './lesson-results.js' */

const results = find(document, '.results', HTMLElement);
const code = find(results, '.code', HTMLElement);
const copied = find(results, '.copied', HTMLElement);

/**
 * A later page may give the answer away, so none is shown beyond the first open question.
 * @param {Work} work
 */
function showProgress(work) {
  const pages = findAll(document, '.page', HTMLElement);
  const open = pages.findIndex((page) => page.matches('.question:not(.done)'));
  for (const [index, page] of pages.entries()) page.classList.toggle('ahead', open >= 0 && index > open);
  const score = find(results, '.score', HTMLElement);
  const unaided = work.questions.filter(({ attempt }) => isUnaided(attempt)).length;
  score.textContent = open < 0 ? data(score, 'words', unaided, work.questions.length) : '';
  results.hidden = !work.questions.some(({ attempt }) => attempt.when);
  find(results, 'details', HTMLDetailsElement).open ||= open < 0;
  code.textContent = resultsCode(work, data(results, 'id'));
  copied.hidden = true;
  find(document, '.unsaved', HTMLElement).hidden = isAllSaved();
}

/** @param {Work} work */
function download(work) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([resultsFile(work)], { type: 'application/json' }));
  link.download = `${work.pupil} - ${work.lesson}.json`;
  link.click();
}

async function copyCode() {
  // Where a page may not use the clipboard, the code is at least selected.
  getSelection()?.selectAllChildren(code);
  copied.hidden = !(await navigator.clipboard?.writeText(code.textContent).then(
    () => true,
    () => false,
  ));
}

/** @param {string} pupil */
function begin(pupil) {
  changePupil(pupil);
  /** @type {Work} */
  const work = { pupil, home: homeId(randomHomeId), lesson: data(results, 'lesson'), questions: [] };
  for (const page of findAll(document, '.question', HTMLElement)) {
    const key = data(page, 'key');
    const repeats = work.questions.filter((earlier) => earlier.key === key).length;
    const place = [pupil, work.lesson, key, String(repeats)];
    const attempt = loadAttempt(place);
    work.questions.push({ key, title: find(page, 'h2', HTMLElement).textContent, attempt });
    enableQuestion(page, attempt, () => {
      saveAttempt(place, attempt);
      showProgress(work);
    });
  }
  find(document, '.pupil b', HTMLElement).textContent = pupil;
  find(results, '.save', HTMLElement).addEventListener('click', () => download(work));
  document.body.classList.add('named');
  showProgress(work);
}

function askName() {
  const form = find(document, '.who', HTMLFormElement);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    const typed = find(form, 'input', HTMLInputElement).value.normalize('NFKC').replace(/\s+/g, ' ').trim();
    if (typed) begin(knownPupils().find((name) => name.toLowerCase() === typed.toLowerCase()) ?? typed);
  });
  for (const name of knownPupils()) {
    const button = find(form, '.known', HTMLElement).appendChild(document.createElement('button'));
    button.type = 'button';
    button.textContent = name;
    button.addEventListener('click', () => begin(name));
  }
}

find(results, '.copy', HTMLElement).addEventListener('click', copyCode);
find(document, '.pupil button', HTMLElement).addEventListener('click', () => {
  changePupil('');
  location.reload();
});
document.body.classList.add('live');
if (presentPupil()) begin(presentPupil());
else askName();
