// For each tab: what to ask the engine, and how to lay out its answer.
/* global byId, element, button, reveal, say, textOf, View, Work, Results, Editor, Comparison */
/* exported Answers */
'use strict';

const Answers = (() => {
  const OUT = ['--out', 'result'];
  const UPDATES_WORKED = '5';
  const holder = byId('result');
  let asked = 0;
  let shown = 0;

  const isPlot = figure => figure.source !== 'dot';
  const ask = (argv, options) => Work.run(argv, {channel: 'answer', draw: isPlot, ...options});
  const withDropped = () => ({files: Object.fromEntries([...View.texts, ...View.dropped])});
  const heading = words => element('h2', {}, words);
  const folded = (words, parts) => (parts.length ? [element('details', {}, element('summary', {}, words), ...parts)] : []);

  function finding(answer, outcome = '') {
    const paragraphs = answer.manifest.finding.split('\n').map(line => element('p', {}, line));
    const box = element('div', {className: 'finding'}, ...paragraphs);
    box.dataset.outcome = outcome;
    return box;
  }

  // The weights and the error; but the curves of several cases share their panels only if the weights are one number.
  function plotted(argv) {
    return argv.includes('--plot') ? argv : [...argv, '--plot', argv.includes('--vary') ? 'norm,error' : 'weights,error'];
  }

  // An option in a table leads to its control.
  function linkOptions(table) {
    for (const cell of table.querySelectorAll('td')) {
      const option = cell.textContent;
      const control = option.startsWith('--') && byId(`setting-${option.slice(2)}`);
      if (control && !control.closest('[hidden]')) {
        cell.replaceChildren(Object.assign(button(`Set ${option}`, () => {
          View.change({tab: 'run'});
          reveal(control);
          say(`Stable for: ${cell.nextElementSibling.textContent}`);
        }), {className: 'option'}));
      }
    }
    return table;
  }

  // Each yields its answer, and the parts that show it, once or in stages. It is not resumed after a failure.
  const TABS = {
    async *run(argv) {
      const answer = await ask([...argv, ...OUT, '--json']);
      yield [answer, ({figures, tables}) => {
        const json = JSON.parse(answer.stdout);
        Comparison.name(json.points);
        const conclusion = finding(answer, json.conclusion?.outcome);
        figures[0]?.querySelector('.picture').after(conclusion);
        return [...(figures.length ? figures : [conclusion]), ...folded('The numbers', tables)];
      }];
    },

    async *analyze(argv) {
      const answer = await ask([...argv, ...OUT, '--json']);
      yield [answer, ({figures, tables}) => {
        const remedies = tables.filter(table => table.dataset.name.endsWith('-thresholds'));
        return [
          finding(answer, JSON.parse(answer.stdout).conclusion?.outcome),
          ...remedies.map(linkOptions), ...figures,
          ...folded('More tables', tables.filter(table => !remedies.includes(table))),
        ];
      }];
    },

    // The conclusions are quick; the figures' runs last until every stable cell has settled.
    async *ablate(argv) {
      const quick = await ask(argv);
      yield [quick, () => [Results.listing(quick.stdout)]];
      const answer = await ask([...argv, ...OUT]);
      yield [answer, ({figures, tables}) => [finding(answer), ...tables, ...figures]];
    },

    async *working(argv) {
      const one = {...View.current, settings: new Map(View.current.settings).set('runs', '1')};
      const steps = ['run', ...View.argumentsOf(one, 'run'), '--show-steps', UPDATES_WORKED];
      const updates = await ask([...steps, ...OUT], {draw: () => false});
      const name = updates.manifest?.attachments.find(file => file.endsWith('-working.txt'));
      const worked = () => [
        heading('The first updates'),
        Results.listing(name ? textOf(Results.fileOf(updates, name)) : updates.message),
        element('p', {className: 'credit'}, `From: triad ${TriadEngine.join(steps)}`), ...Results.attachments(updates),
      ];
      if (updates.outcome !== 'refused') { // a rule may have matrices but no steps to work, or the reverse
        yield [updates, worked];
      }
      const answer = await ask([...argv, ...OUT], {draw: () => false});
      const isPartial = answer.outcome === 'refused' && name;
      yield [isPartial ? updates : answer, () => [element('div', {className: 'columns'},
        element('div', {}, ...worked()),
        element('div', {}, heading('The matrices'), Results.listing(answer.manifest?.matrices ?? answer.message), ...Results.attachments(answer)),
      )]];
    },

    async *check(argv) {
      if (!View.dropped.size) {
        TriadEngine.stop('answer');
        yield [{outcome: 'done', stdout: ''}, () => []];
      } else {
        yield* TABS.typed(argv);
      }
    },

    async *typed(argv) {
      const needsFolder = !/^(list$|help$|-)/.test(argv[0]) && !TriadEngine.namesFolder(argv);
      const answer = await ask(needsFolder ? [...argv, ...OUT] : argv, withDropped());
      yield [answer, ({figures, tables}) => [
        Results.listing(answer.stdout), ...figures, ...folded('Tables to save', tables), ...Results.attachments(answer),
      ]];
    },
  };

  function showFailure(answer) {
    const words = answer.outcome === 'stopped' ? 'Stopped. Change a setting, or press Run, to start again.' : answer.message;
    byId('message').textContent = byId('headline').textContent = words;
    holder.classList.add('stale');
  }

  function showParts(answer, parts) {
    const wasOpen = holder.querySelector(':scope > details')?.open;
    Results.place(holder, parts);
    holder.querySelector(':scope > details')?.toggleAttribute('open', Boolean(wasOpen));
    holder.classList.remove('stale');
    byId('message').textContent = '';
    byId('headline').textContent = answer.figures?.[0]?.title ?? '';
  }

  const command = () => (View.tab === 'run' ? plotted(View.command()) : View.command());

  // An answer that is overtaken still shows, unless a later one has, so that a moving slider is followed.
  async function refresh() {
    const turn = ++asked;
    const {tab} = View;
    if (holder.dataset.tab !== tab) {
      holder.dataset.tab = tab;
      showParts({}, []);
    }
    holder.ariaBusy = 'true';
    for await (const [answer, layOut] of TABS[tab](command())) {
      const hasAnswer = answer.outcome === 'done' || (answer.outcome === 'refused' && answer.stdout); // a faulty program
      const items = hasAnswer && await Results.itemsOf(answer);
      if (hasAnswer && tab === View.tab && turn >= shown) {
        shown = turn;
        showParts(answer, layOut(items));
      }
      if (turn !== asked) {
        return;
      }
      Editor.showMistake(hasAnswer ? null : answer.mistake);
      if (!hasAnswer) {
        showFailure(answer);
        break;
      }
    }
    if (turn === asked) {
      holder.ariaBusy = 'false';
    }
  }

  return {command, refresh};
})();
