// The panel of settings: the three ingredients, the few settings that matter first, and the rest folded by group.
/* global byId, element, View, Fields, Problem */
/* exported Controls */
'use strict';

const Controls = (() => {
  const GROUPS = {
    stabilisers: 'Stabilisers', rule: 'More about the rule', problem: 'More about the problem', runs: 'The runs', output: 'The curves',
  };
  const fields = [];
  const switches = [];

  function defaultOf({key}) {
    const {facts} = Problem;
    return String(facts?.defaults[key] ?? facts?.[key] ?? '');
  }

  function valueOf(setting) {
    const {settings} = View.current;
    const value = settings.has(setting.name) ? settings.get(setting.name) ?? setting.bare : defaultOf(setting);
    return setting.kind === 'text' ? value.toLowerCase().replace(/(?<=[a-z]{2})-/g, '_') : value; // as the menus spell it
  }

  const ruleNamed = name => View.catalogue.rules.find(rule => rule.name === name);

  function choose(setting, value) {
    if (setting.name === 'rule') { // it would refuse the settings that it does not take
      const {settings} = View.current;
      [...settings.keys()].filter(name => !ruleNamed(value).settings.includes(name)).forEach(name => settings.delete(name));
    }
    const isBare = setting.bare && value === setting.bare;
    if (value === '' || value === defaultOf(setting)) {
      View.set(setting.name, undefined);
    } else {
      View.set(setting.name, isBare ? null : value);
    }
  }

  function addSwitch({name, without, setting: option, off}) {
    const setting = View.settingNamed(option);
    const input = element('input', {type: 'checkbox', role: 'switch', onchange: () => choose(setting, input.checked ? String(setting.default) : off)});
    byId('ingredients').append(element('label', {}, input, element('span', {}, name, element('small', {}, `Off: ${without}`))));
    switches.push({input, setting, off});
  }

  function fieldOf(setting) {
    fields.push(Fields.make(setting, value => choose(setting, value)));
    return fields.at(-1).row;
  }

  function build() {
    const {ingredients, leading, settings} = View.catalogue;
    ingredients.forEach(addSwitch);
    byId('leading').append(...leading.map(View.settingNamed).map(fieldOf));
    const rest = settings.filter(({name}) => !leading.includes(name));
    for (const [group, title] of Object.entries(GROUPS)) {
      const rows = rest.filter(setting => (setting.group in GROUPS ? setting.group : 'runs') === group).map(fieldOf);
      byId('folded').append(element('details', {}, element('summary', {}, title, element('b')), ...rows));
    }
    byId('controls').inert = false;
  }

  function show() {
    const {settings} = View.current;
    const rule = ruleNamed(valueOf(View.settingNamed('rule')));
    const command = {working: 'analyze', typed: 'run'}[View.tab] ?? View.tab;
    const applies = ({name, commands}) => commands.includes(command) && (!rule || rule.settings.includes(name) || settings.has(name));
    for (const {setting, row, help, show} of fields) {
      show(valueOf(setting));
      row.hidden = !applies(setting);
      row.classList.toggle('changed', settings.has(setting.name));
      if (setting.name === 'rule') {
        help.textContent = rule?.equation ?? '';
      }
    }
    for (const {input, setting, off} of switches) {
      input.checked = valueOf(setting) !== off;
      input.disabled = !applies(setting) || View.tab === 'ablate';
    }
    byId('behaviour').disabled = fields.some(({setting}) => setting.replaces === 'behaviour' && isFinite(parseFloat(valueOf(setting))));
    for (const group of byId('folded').children) {
      const changed = group.querySelectorAll('.changed:not([hidden])').length;
      group.hidden = !group.querySelector('.control:not([hidden])');
      group.querySelector('summary b').textContent = changed ? `${changed} changed` : '';
    }
  }

  return {build, show};
})();
