// The view: all that the user has chosen, which is one command and the files that it reads.
/* exported View */
'use strict';

const View = (() => {
  const TABS = ['run', 'analyze', 'ablate', 'check'];
  const DRAWING = ['plot', 'band', 'title', 'vary']; // options that only the curves take

  const view = Object.assign(new EventTarget(), {
    catalogue: null, // the answer of `triad list`
    tab: 'run', // or 'working', or 'typed' for a command that no tab stands for
    typed: [],
    // A case is a problem, its settings and the keys of its file that are replaced. A setting of null is given bare.
    current: {problem: 'baird', settings: new Map(), keys: new Map()},
    pins: [], // earlier cases
    drawing: [], // [option, value]
    texts: new Map(), // problem files and their tables, which travel in the address
    dropped: new Map(), // saved weights and logs, which do not
  });

  const settingNamed = name => view.catalogue.settings.find(setting => setting.name === name);
  const copyOf = ({problem, settings, keys}) => ({problem, settings: new Map(settings), keys: new Map(keys)});
  const optionOf = ([name, value]) => (value === null ? [`--${name}`] : [`--${name}`, value]);

  function halves(text) {
    const at = text.indexOf('=');
    return at < 0 ? [text.trim(), null] : [text.slice(0, at).trim(), text.slice(at + 1).trim()];
  }

  // ---- From the view to a command ----

  function argumentsOf({problem, settings, keys}, command) {
    const taken = [...settings].filter(([name]) => settingNamed(name).commands.includes(command));
    return [
      problem,
      ...taken.flatMap(([name, value]) => (value !== null && settingNamed(name).bare ? [`--${name}=${value}`] : optionOf([name, value]))),
      ...[...keys].flatMap(([key, value]) => ['--set', `${key}=${value}`]),
    ];
  }

  // What sets a case apart from the given one, as --vary case takes it.
  function caseText(own, shared) {
    const settings = view.catalogue.settings.filter(({name}) => own.settings.has(name) && !shared.settings.has(name));
    return [
      ...(own.problem === shared.problem ? [] : [`problem=${own.problem}`]),
      ...settings.map(({name, bare}) => `${name}=${own.settings.get(name) ?? bare}`),
      ...[...own.keys].filter(([key]) => !shared.keys.has(key)).map(([key, value]) => `${key}=${value}`),
    ].join(' & ') || 'default';
  }

  function sharedBy(cases) {
    const common = part => new Map([...view.current[part]].filter(([name, value]) => cases.every(own => own[part].get(name) === value)));
    return {problem: view.current.problem, settings: common('settings'), keys: common('keys')};
  }

  // Each pin with its text, and the text of the current case.
  function comparison() {
    const shared = sharedBy(view.pins);
    return {shared, pinned: view.pins.map(pin => caseText(pin, shared)), current: caseText(view.current, shared)};
  }

  function curves() {
    const {shared, pinned, current} = comparison();
    const cases = [...pinned.filter(text => text !== current), current];
    const drawing = view.drawing.flatMap(optionOf);
    if (cases.length === 1) {
      return ['run', ...argumentsOf(view.current, 'run'), ...drawing];
    }
    return ['run', ...argumentsOf(shared, 'run'), '--vary', `case=${cases.join('; ')}`, ...drawing];
  }

  function command() {
    switch (view.tab) {
      case 'typed':
        return view.typed;
      case 'run':
        return curves();
      case 'working':
        return ['analyze', ...argumentsOf(view.current, 'analyze'), '--matrices'];
      case 'check':
        return ['check', view.current.problem, ...view.dropped.keys(), ...argumentsOf(view.current, 'check').slice(1)];
      default:
        return [view.tab, ...argumentsOf(view.current, view.tab)];
    }
  }

  // ---- From a command to the view ----

  function assign(own, name, value) {
    if (name === 'problem') {
      own.problem = value;
    } else {
      own[settingNamed(name) ? 'settings' : 'keys'].set(name, value);
    }
  }

  function casesOf(text, shared) {
    return text.split(';').map(part => {
      const own = copyOf(shared);
      const assignments = part.trim() === 'default' ? [] : part.split('&').map(halves);
      assignments.forEach(([name, value]) => assign(own, name, value));
      return assignments.some(([, value]) => !value) ? null : own;
    });
  }

  function optionsOf(words) {
    const options = [];
    for (const word of words) {
      if (word.startsWith('--')) {
        options.push(halves(word.slice(2)));
      } else if (options.at(-1)?.[1] === null) {
        options.at(-1)[1] = word;
      } else {
        return null;
      }
    }
    return options;
  }

  // Returns false if no control stands for the option.
  function readOption(state, [name, value]) {
    const {tab, current} = state;
    const setting = settingNamed(name);
    const [first, second] = halves(value ?? '');
    if (setting?.commands.includes(tab) && !current.settings.has(name) && (value ?? setting.bare)) {
      current.settings.set(name, value);
    } else if (name === 'set' && second) {
      current.keys.set(first, second);
    } else if (name === 'features' && value) {
      current.keys.set(name, value);
    } else if (tab === 'run' && DRAWING.includes(name) && value) {
      state.drawing.push([name, value]);
    } else {
      return tab === 'analyze' && name === 'matrices' && value === null;
    }
    return true;
  }

  // The last case becomes the current one, and the others are pinned.
  function readCases(state) {
    const axis = state.drawing.find(([option, value]) => option === 'vary' && value.startsWith('case='));
    const cases = axis ? casesOf(halves(axis[1])[1], state.current) : [null];
    if (!cases.includes(null) && cases.length <= view.catalogue.most_curves) {
      Object.assign(state, {current: cases.pop(), pins: cases, drawing: state.drawing.filter(option => option !== axis)});
    }
  }

  // A command that the controls cannot say in full is run as it was typed, and they show what they can of it.
  function read(argv) {
    const [tab, problem, ...rest] = argv;
    const typed = {tab: 'typed', typed: argv};
    const files = tab === 'check' ? rest.splice(0, [...rest, '--'].findIndex(word => word.startsWith('--'))) : [];
    const options = optionsOf(rest);
    if (!problem || problem.startsWith('-') || !options || ![...TABS, 'sweep', 'show'].includes(tab)) {
      return typed;
    }
    const state = {tab, current: {problem, settings: new Map(), keys: new Map()}, pins: [], drawing: []};
    const unread = options.filter(option => !readOption(state, option));
    const namesOthers = files.length && view.dropped.size && String(files) !== String([...view.dropped.keys()]);
    if (unread.length || namesOthers || !TABS.includes(tab)) {
      return {...state, ...typed};
    }
    readCases(state);
    return options.some(([name]) => name === 'matrices') ? {...state, tab: 'working'} : state;
  }

  // ---- Changes ----

  function change(state = {}) {
    Object.assign(view, state).dispatchEvent(new Event('change'));
  }

  // A control that is touched while a typed command shows brings the curves back.
  const changeCase = () => change(view.tab === 'typed' ? {tab: 'run'} : {});

  // A value of undefined gives the default back.
  function set(name, value) {
    const {settings} = view.current;
    settings.set(name, value);
    if (value === undefined) {
      settings.delete(name);
    }
    view.drawing = view.drawing.filter(([option, axis]) => option !== 'vary' || halves(axis)[0] !== name);
    changeCase();
  }

  function setKey(key, value) {
    view.current.keys.set(key, value);
    if (value === undefined) {
      view.current.keys.delete(key);
    }
    changeCase();
  }

  // Each problem brings its own defaults.
  function choose(problem) {
    view.current = {problem, settings: new Map(), keys: new Map()};
    changeCase();
  }

  function unusedName(stem) {
    let name = `${stem}.yaml`;
    for (let number = 2; view.texts.has(name); number++) {
      name = `${stem}-${number}.yaml`;
    }
    return name;
  }

  // The text has the replaced keys written into it. A built-in or pinned problem is left as it is, and copied.
  function rewrite(text) {
    const {problem} = view.current;
    if (!view.texts.has(problem) || view.pins.some(pin => pin.problem === problem)) {
      view.current.problem = unusedName('mine');
    }
    view.texts.set(view.current.problem, text);
    view.current.keys.clear();
    changeCase();
  }

  // Does the text name this file, and not just one whose name ends or begins the same?
  function mentions(text, name) {
    const parts = text.split(name);
    return parts.some((before, i) => i + 1 < parts.length && !/[\w.-]$/.test(before) && !/^[\w.-]/.test(parts[i + 1]));
  }

  // The files that the view's problems may read.
  function ownFiles() {
    const words = [...command(), view.current.problem];
    const named = [...view.texts].filter(([name]) => words.some(word => mentions(word, name)));
    return new Map([...named, ...[...view.texts].filter(([name]) => named.some(([, text]) => mentions(text, name)))]);
  }

  return Object.assign(view, {
    settingNamed, argumentsOf, comparison, command, change, set, setKey, choose, rewrite, mentions, ownFiles,
    open: argv => change(read(argv)),
    pin: () => change({pins: [...view.pins, copyOf(view.current)]}),
  });
})();
