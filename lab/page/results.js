// Shows what a command wrote. Captions, settings and tables are taken from its own index.html, which escapes users' text.
/* global element, button, say, textOf, Saving, Work */
/* exported Results */
'use strict';

const Results = (() => {
  const LONGEST_TEXT = 100_000; // characters; more would make the page slow
  const LONGEST_PAGE = 3_000_000;
  const MOST_GROWTH = 1.15; // of a picture, beside the page's text

  const fileOf = (answer, name) => answer.files[answer.folder + name];

  // The command's LaTeX names a PDF, which this page cannot draw. A PNG has no size of its own to be scaled from.
  const withPng = latex => latex.replace(/(\\includegraphics.*)\.pdf\}/, '$1.png}')
    .replace(/(\\includegraphics\[)scale=[\d.]+/, '$1width=\\linewidth,height=0.6\\textheight,keepaspectratio');

  function saver(answer, name, words = name) {
    const file = fileOf(answer, name);
    return button(words, () => Saving.save(name, name.endsWith('.tex') ? withPng(textOf(file)) : file));
  }

  function listing(text) {
    if (text.length <= LONGEST_TEXT) {
      return element('pre', {tabIndex: 0}, text);
    }
    const rest = element('p', {className: 'tools'}, button('Save all of this text', () => Saving.save('triad.txt', text)));
    return element('div', {}, element('pre', {tabIndex: 0}, `${text.slice(0, LONGEST_TEXT)}…`), rest);
  }

  // A phone shows its own layout, but saves the one that is cited.
  async function citable(answer, figure) {
    if (!answer.request.narrow) {
      return figure.svg;
    }
    const again = await Work.run(answer.request.command, {
      files: answer.request.files, narrow: false, draw: ({name}) => name === figure.name,
    });
    return again.figures[0]?.svg ?? say(again.message || 'The figure was not saved.');
  }

  function pictureSavers(answer, figure) {
    return Object.entries({svg: svg => svg, png: Saving.pngOf}).map(([ending, convert]) => button(`.${ending}`, async () => {
      const svg = await citable(answer, figure);
      if (svg) {
        Saving.save(`${figure.name}.${ending}`, await convert(svg));
      }
    }));
  }

  // A figure or table of the command's page, with buttons that work here.
  function adopt(answer, item, name) {
    item.removeAttribute('id');
    item.dataset.name = name;
    item.querySelector('.number').remove();
    for (const copier of item.querySelectorAll('[data-copy]')) {
      copier.onclick = () => Saving.copy(withPng(copier.dataset.copy), copier.textContent);
    }
    const settings = item.querySelector('figcaption > .settings');
    if (settings) { // the controls show them
      const fold = element('details', {}, element('summary', {}, 'Settings'));
      settings.replaceWith(fold);
      fold.append(settings);
    }
    const links = [...item.querySelectorAll('a[download]')];
    links.at(-1).after(' ', saver(answer, 'references.bib', '.bib'));
    links.forEach(link => link.replaceWith(saver(answer, link.getAttribute('href'), link.textContent)));
    return document.adoptNode(item);
  }

  async function pictured(answer, figure, item) {
    const image = await Saving.imageOf(figure.svg);
    image.alt = figure.title;
    image.style.width = `${MOST_GROWTH * image.width / 16}rem`;
    item.prepend(element('div', {className: 'picture'}, image));
    item.querySelector('.tools > :last-child > button').before(...pictureSavers(answer, figure).flatMap(made => [made, ' ']));
    return item;
  }

  // The figures that were drawn, all the tables, and the opening words.
  async function itemsOf(answer) {
    const html = answer.manifest && fileOf(answer, 'index.html');
    if (!html || html.length > LONGEST_PAGE) {
      return {figures: [], tables: [], words: html ? 'Its figures and tables are too large for this page; the installed command writes them.' : ''};
    }
    const page = new DOMParser().parseFromString(textOf(html).replace(/<style>[^]*?<\/style>/, ''), 'text/html');
    const item = (kind, {name}) => adopt(answer, page.getElementById(`${kind}-${name}`), name);
    return {
      figures: await Promise.all(answer.figures.map(figure => pictured(answer, figure, item('figure', figure)))),
      tables: answer.manifest.tables.map(table => item('table', table)),
      words: [...page.querySelectorAll('main > p')].map(paragraph => paragraph.textContent).join(' '),
    };
  }

  function attachments(answer) {
    const names = answer.manifest?.attachments ?? [];
    return names.length ? [element('p', {className: 'tools'}, 'Save', ...names.map(name => saver(answer, name)))] : [];
  }

  // Frees the pictures that it replaces.
  function place(holder, parts) {
    holder.querySelectorAll('img').forEach(image => URL.revokeObjectURL(image.src));
    holder.replaceChildren(...parts);
  }

  return {fileOf, listing, itemsOf, attachments, place};
})();
