// The bar above the curves: pinned cases, other options of the figure, and what to plot.
/* global byId, element, chip, say, View, Answers */
/* exported Comparison */
'use strict';

const Comparison = (() => {
  let labels = new Map(); // the engine's name for each case, as the figure has it
  const boxes = () => [...byId('plots').querySelectorAll('input')];

  function plotted() {
    const argv = Answers.command();
    return argv[argv.indexOf('--plot') + 1].split(',');
  }

  function choosePlot({target}) {
    const others = plotted().filter(name => name !== target.value);
    const names = target.checked ? [...others, target.value] : others;
    const drawing = View.drawing.filter(([option]) => option !== 'plot');
    View.change({drawing: names.length ? [...drawing, ['plot', names.join(',')]] : drawing});
  }

  function build() {
    byId('plots').querySelector('div').append(...View.catalogue.plots.map(name =>
      element('label', {}, element('input', {type: 'checkbox', value: name, onchange: choosePlot}), name)));
    byId('pin').onclick = () => {
      const {pinned, current} = View.comparison();
      if (View.pins.length + 1 === View.catalogue.most_curves) {
        say('The figure is full. Remove a pinned curve first.');
      } else if (pinned.includes(current)) {
        say('This curve is pinned. Change a setting to compare.');
      } else {
        View.pin();
        say('Pinned. Now change a setting.');
      }
    };
  }

  function remover(list, item, words) {
    return chip(words, () => {
      View.change({[list]: View[list].filter(other => other !== item)});
      byId('pin').focus();
    });
  }

  function show() {
    byId('comparison').hidden = View.tab !== 'run';
    if (View.tab === 'run') {
      const {pinned, current} = View.comparison();
      byId('pins').replaceChildren(
        ...View.pins.map((pin, i) => remover('pins', pin, `Pinned: ${pinned[i] === current ? 'this curve' : labels.get(pinned[i]) ?? pinned[i]}`)),
        ...View.drawing.filter(([option]) => option !== 'plot').map(own => remover('drawing', own, `--${own.join(' ')}`)),
        ...[...View.current.keys].map(([key, value]) => chip(`${key}: ${value}`, () => View.setKey(key, undefined))),
      );
      boxes().forEach(box => (box.checked = plotted().includes(box.value)));
    }
  }

  function name(points = []) {
    labels = new Map(points.map(point => [point.values.case, point.label]));
    show();
  }

  return {build, show, name};
})();
