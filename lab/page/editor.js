// The problem's file, edited in place, with a mistake marked at its line.
/* global byId, element, View, Saving */
/* exported Editor */
'use strict';

const Editor = (() => {
  const LONGEST = 100_000; // characters; a text area with more is slow
  const PAUSE = 300; // milliseconds without typing, before the file is run
  const area = byId('file');
  const numbers = byId('line-numbers');
  let whole = '';
  let mistakenLine = 0;
  let timer = null;

  function showNumbers() {
    const lines = Array.from(area.value.split('\n'), (_, i) => `${i + 1}\n`);
    const marked = lines[mistakenLine - 1] ? [element('mark', {}, lines[mistakenLine - 1])] : [];
    const before = marked.length ? mistakenLine - 1 : 0;
    numbers.replaceChildren(lines.slice(0, before).join(''), ...marked, lines.slice(before + marked.length).join(''), '\n\n');
    numbers.scrollTop = area.scrollTop;
  }

  function toggle(isOpen) {
    byId('editor').hidden = !isOpen;
    byId('edit').ariaExpanded = String(isOpen);
    byId('edit').textContent = isOpen ? 'Close the file' : 'Edit its file';
  }

  function show(text) {
    if (timer === null && text !== whole) {
      whole = text;
      area.readOnly = text.length > LONGEST;
      area.value = area.readOnly ? '# This file is too long to edit here.\n# Save it, change it, and open it again.' : text;
      showNumbers();
    }
  }

  // Takes an answer's mistake, if it has one, and shows it if it is in this file.
  function showMistake(mistake) {
    const {file, line, words} = mistake ?? {};
    mistakenLine = file === View.current.problem && !area.readOnly ? Number(line) : 0;
    byId('mistake').textContent = mistakenLine ? `Line ${line}: ${words}` : '';
    byId('go-to-mistake').hidden = !mistakenLine;
    area.ariaInvalid = String(mistakenLine > 0);
    showNumbers();
    if (mistakenLine) {
      toggle(true);
    }
  }

  function goToMistake() {
    const lines = area.value.split('\n');
    const end = lines.slice(0, mistakenLine).join('\n').length;
    area.focus();
    area.setSelectionRange(end - (lines[mistakenLine - 1]?.length ?? 0), end);
    area.scrollTop = area.scrollHeight * mistakenLine / lines.length - area.clientHeight / 2;
  }

  area.oninput = () => {
    whole = area.value;
    showNumbers();
    clearTimeout(timer);
    timer = setTimeout(() => {
      timer = null;
      View.rewrite(whole);
    }, PAUSE);
  };
  area.onscroll = () => (numbers.scrollTop = area.scrollTop);
  byId('edit').onclick = () => toggle(byId('editor').hidden);
  byId('go-to-mistake').onclick = goToMistake;
  byId('save-problem').onclick = () => {
    const {problem} = View.current;
    Saving.save(View.texts.has(problem) ? problem : `${problem}.yaml`, whole);
  };

  return {show, showMistake};
})();
