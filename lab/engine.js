// Runs `triad` commands, and draws their figures, without blocking the page.
//
//     await TriadEngine.run({command: 'run mine.yaml --json --out o', files: {'mine.yaml': text}, channel: 'figure'})
//
// A request has:
//     command, files   a line, quoted as for a shell, or an array of words; its input files, as text or bytes
//     channel          it replaces the earlier requests of its channel; stop(channel) ends them, and stop() all
//     draw, narrow     a filter on the figures of --out; whether to lay them out for a phone
//     onProgress       called with the share that is done, by work that knows it
// A result has:
//     outcome, message                done, refused (a status other than 0), stopped, superseded, out of memory or failed
//     mistake                         the file, line and words of a message that names a line
//     status, stdout, stderr, files   as from a process; the files are the new ones, as bytes
//     folder, manifest, figures       with --out: its result.json, and the figures that were drawn, each with its svg
//     isLatest                        whether no newer request waits in its channel
/* exported TriadEngine */
'use strict';

const TriadEngine = (() => {
  const MODULES = new URL('modules/', document.currentScript.src);
  const GRACE = 400; // milliseconds: a newer request waits for one that is younger, so a moving slider gets answers
  const MOST_IDLE = 3; // workers of each program
  const OUT_OF_MEMORY = 'The browser ran out of memory. Try a smaller problem or fewer runs, or use the triad command.';

  // ---- Command lines ----

  // As a shell would, with its quotation marks and backslashes, but expanding nothing.
  function split(line) {
    const piece = /(\s+|\\\n)|'([^']*)'|"((?:\\[^]|[^"\\])*)"|\\([^])|([^\s'"\\]+)/y;
    const words = [];
    let isInWord = false;
    for (let at = 0; at < line.length; at = piece.lastIndex) {
      const match = piece.exec(line);
      if (!match) {
        throw new SyntaxError('A quotation mark is not closed, or the line ends with a backslash.');
      }
      const [, space, single, double, escaped, plain] = match;
      if (!space) {
        const text = double ? double.replace(/\\(["\\$`])/g, '$1') : single || escaped || plain || '';
        words.push(isInWord ? words.pop() + text : text);
      }
      isInWord = !space;
    }
    return words[0] === 'triad' ? words.slice(1) : words;
  }

  function join(argv) {
    return argv.map(word => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replace(/'/g, "'\\''")}'`)).join(' ');
  }

  const namesFolder = argv => argv.some(word => /^--?out(=|$)/i.test(word));

  // ---- Programs: triad, gnuplot and dot, each loaded when it is first needed ----

  const programs = new Map();

  function loadScript(name) {
    return new Promise((resolve, reject) => {
      const script = document.createElement('script');
      script.src = new URL(`${name}.js`, MODULES);
      script.onload = () => resolve(script.packed);
      script.onerror = () => reject(new Error(`modules/${name}.js could not be loaded; unpack the whole folder`));
      document.head.append(script);
    });
  }

  function bytesOf(base64) {
    const characters = atob(base64);
    const bytes = new Uint8Array(characters.length);
    for (let i = 0; i < bytes.length; i++) {
      bytes[i] = characters.charCodeAt(i);
    }
    return bytes;
  }

  async function compile(name) {
    const {source, wasm} = await loadScript(name);
    const address = URL.createObjectURL(new Blob([source], {type: 'text/javascript'}));
    return {address, code: wasm && await WebAssembly.compile(bytesOf(wasm)), idle: []};
  }

  function load(name) {
    if (!programs.has(name)) {
      programs.set(name, compile(name));
      programs.get(name).catch(() => programs.delete(name)); // so that it is tried again
    }
    return programs.get(name);
  }

  function startWorker({address, code}) {
    const worker = new Worker(address);
    if (code) {
      worker.postMessage(code);
    }
    return worker;
  }

  async function execute(name, argv, files, {signal, onProgress}) {
    const program = await load(name);
    signal.throwIfAborted();
    const worker = program.idle.pop() || startWorker(program);
    let abort;
    let isReusable = false;
    try {
      const {isLarge, ...answer} = await new Promise((resolve, reject) => {
        abort = () => reject(signal.reason);
        signal.addEventListener('abort', abort);
        worker.onerror = event => reject(new Error(event.message || 'its worker could not start'));
        worker.onmessage = ({data}) => {
          if (data.answer) {
            resolve(data.answer);
          } else if (data.error) {
            reject(new Error(data.error));
          } else if (onProgress) {
            onProgress(data.done);
          }
        };
        worker.postMessage({program: name, argv, files});
      });
      isReusable = !isLarge; // ending a worker returns its memory at once
      return answer;
    } finally {
      signal.removeEventListener('abort', abort);
      if (isReusable && program.idle.length < MOST_IDLE) {
        program.idle.push(worker);
      } else {
        worker.terminate();
      }
    }
  }

  // ---- Results and their figures ----

  const text = bytes => new TextDecoder().decode(bytes);

  async function drawFigure(figure, folder, files, isNarrow, signal) {
    const pick = (...names) => Object.fromEntries(names.map(name => [name, files[folder + name]]));
    const stem = figure.name + (isNarrow ? '.phone' : '');
    const isDiagram = figure.source === 'dot';
    const formats = isNarrow ? "formats = ''" : "formats = 'svg'; phone_formats = ''";
    const script = `${figure.name}.gp`;
    const drawn = await (isDiagram ?
      execute('dot', [`${stem}.dot`], pick(`${stem}.dot`), {signal}) :
      execute('gnuplot', ['-d', '-e', formats, `./${script}`], pick(script, `${figure.name}.csv`), {signal}));
    if (drawn.status !== 0) {
      throw new Error(`${figure.name} could not be drawn: ${drawn.stderr.trim()}`);
    }
    figure.svg = isDiagram ? drawn.stdout : text(drawn.files[`${stem}.svg`]);
    files[`${folder}${stem}.svg`] = new TextEncoder().encode(figure.svg);
  }

  // The one place that reads the command's errors, which are "triad: WORDS" or "triad: FILE:LINE: WORDS".
  function endingOf({status, stderr}) {
    const message = stderr.trim().replace(/^triad: /, '');
    if (status !== 0 && message.startsWith('out of memory')) {
      return {outcome: 'out of memory', message: OUT_OF_MEMORY};
    }
    const mistake = message.match(/^(?<file>.+?):(?<line>\d+): (?<words>[^]*)/)?.groups;
    return {outcome: status === 0 ? 'done' : 'refused', message, mistake};
  }

  async function answerTo({command, files = {}, draw = () => true, narrow = false, onProgress}, signal) {
    const argv = typeof command === 'string' ? split(command) : command;
    const answer = await execute('triad', namesFolder(argv) ? [...argv, '--no-plots'] : argv, files, {signal, onProgress});
    const path = Object.keys(answer.files).find(name => /(^|\/)result\.json$/.test(name));
    answer.figures = [];
    if (path) {
      answer.folder = path.replace(/result\.json$/, '');
      answer.manifest = JSON.parse(text(answer.files[path]));
      answer.figures = argv.includes('--no-plots') ? [] : answer.manifest.figures.filter(draw);
      await Promise.all(answer.figures.map(figure => drawFigure(figure, answer.folder, answer.files, narrow, signal)));
    }
    return {...answer, ...endingOf(answer)};
  }

  function unanswered(outcome, message = '') {
    return {outcome, message, status: null, stdout: '', stderr: '', files: {}, figures: []};
  }

  async function attempt(request, signal) {
    try {
      return await answerTo(request, signal);
    } catch (error) {
      if (signal.aborted) {
        return unanswered(signal.reason);
      }
      if (error instanceof SyntaxError) {
        return unanswered('refused', error.message);
      }
      if (/out of memory|allocat/i.test(error.message)) {
        return unanswered('out of memory', OUT_OF_MEMORY);
      }
      return unanswered('failed', `The engine failed: ${error.message}`);
    }
  }

  // ---- Channels: each has one request running, and at most one waiting ----

  const channels = new Map();

  async function serve(name, channel) {
    while (channel.waiting) {
      const {request, resolve} = channel.waiting;
      Object.assign(channel, {waiting: null, running: new AbortController(), since: performance.now()});
      const result = await attempt(request, channel.running.signal);
      clearTimeout(channel.timer);
      resolve({...result, isLatest: !channel.waiting});
    }
    channels.delete(name);
  }

  function dropWaiting(channel, outcome) {
    if (channel.waiting) {
      channel.waiting.resolve({...unanswered(outcome), isLatest: false});
      channel.waiting = null;
    }
  }

  function run(request) {
    const name = request.channel || Symbol();
    return new Promise(resolve => {
      const channel = channels.get(name);
      if (channel) {
        dropWaiting(channel, 'superseded');
        channel.waiting = {request, resolve};
        clearTimeout(channel.timer);
        channel.timer = setTimeout(() => channel.running.abort('superseded'), channel.since + GRACE - performance.now());
      } else {
        channels.set(name, {waiting: {request, resolve}});
        serve(name, channels.get(name));
      }
    });
  }

  function stop(only) {
    for (const [name, channel] of channels) {
      if (only === undefined || name === only) {
        dropWaiting(channel, 'stopped');
        channel.running.abort('stopped');
      }
    }
  }

  // Nearly every page needs these two at once. A failure is reported by the request that meets it.
  for (const name of ['triad', 'gnuplot']) {
    load(name).then(program => program.idle.push(startWorker(program)), () => {});
  }

  return {run, stop, split, join, namesFolder};
})();
