// Evaluates queries with mongosh's own shell API and evaluator, as Compass does. See commandline.py.
'use strict';
const fs = require('fs');
const readline = require('readline');
const util = require('util');
const vm = require('vm');
const { NodeDriverServiceProvider } = require('@mongosh/service-provider-node-driver');
const { ShellInstanceState, getShellApiType, toShellResult } = require('@mongosh/shell-api');
const { ShellEvaluator } = require('@mongosh/shell-evaluator');
const { tabulate } = require('./mongosh_rows.js');

const [uri, queryFile, replyFile] = process.argv.slice(2);
const END_OF_REPLY = '\0end of reply\0\n';
const CURSORS = ['Cursor', 'AggregationCursor', 'RunCommandCursor'];
// Replies that change data have no rows, as in SQL, and are shown as mongosh prints them.
const NOT_ROWS = /^(BulkWrite|ClientBulkWrite|Delete|InsertMany|InsertOne|Update)Result$|^Help$/;

const show = (value) => (typeof value === 'string' ? value : util.inspect(value, { depth: 20 }));
const print = (line) => process.stdout.write(line + '\n');

// V8's generator would be the same in every clone of a snapshot. The kernel's is not.
let entropy = Buffer.alloc(0);
const urandom = fs.openSync('/dev/urandom');
Math.random = () => {
  if (entropy.length < 6) fs.readSync(urandom, (entropy = Buffer.alloc(6 * 1024)));
  const bits = entropy.readUIntLE(0, 6);
  entropy = entropy.subarray(6);
  return bits / 2 ** 48;
};

async function fetch(cursor, limit) {
  const documents = [];
  for await (const document of cursor) if (documents.push(document) >= limit) break;
  return documents;
}

async function answer(evaluator, limit) {
  // The clock starts once mongosh has rewritten the text to await its calls, which is no work of the database.
  let started = performance.now();
  const run = (code) => {
    started = performance.now();
    return vm.runInThisContext(code, { filename: 'query', breakOnSigint: true, displayErrors: false });
  };
  let value = await evaluator.innerEval(run, fs.readFileSync(queryFile, 'utf8'), globalThis, 'query');
  const type = getShellApiType(value);
  value = CURSORS.includes(type) ? await fetch(value, limit) : (await toShellResult(value)).printable;
  const seconds = (performance.now() - started) / 1000;
  if (NOT_ROWS.test(type)) {
    print(show(value));
    value = undefined;
  }
  return { seconds, ...tabulate(value === undefined ? [] : Array.isArray(value) ? value.slice(0, limit) : [value]) };
}

function describe(error) {
  if (!(error instanceof Error) && !util.types.isNativeError(error)) return `Uncaught ${show(error)}`;
  return `${error.name}${error.codeName ? `[${error.codeName}]` : ''}: ${error.message}`;
}

async function main() {
  // `nodb` gives a plain driver client, which connects on first use and skips mongosh's TLS and login set-up.
  const state = new ShellInstanceState(await NodeDriverServiceProvider.connect(uri, {}, { nodb: true }));
  state.setEvaluationListener({
    onPrint: (values) => print(values.map((value) => show(value.printable)).join(' ')),
    onExit: (status) => process.exit(status),
  });
  state.setCtx(globalThis);
  const evaluator = new ShellEvaluator(state);

  let interrupt = () => {};
  process.on('SIGINT', () => interrupt());
  process.on('unhandledRejection', () => {}); // what an interrupted query left behind
  for await (const line of readline.createInterface({ input: process.stdin })) {
    state.interrupted.reset();
    entropy = Buffer.alloc(0);
    const interrupted = new Promise((_, reject) => {
      interrupt = () => state.interrupted.set().then(() => reject(new Error('Interrupted')));
    });
    const { rows = '', ...head } = await Promise.race([answer(evaluator, Number(line)), interrupted]).catch((error) => ({
      error: describe(error),
    }));
    interrupt = () => {};
    fs.writeFileSync(replyFile, JSON.stringify(head) + '\n' + rows);
    process.stdout.write(END_OF_REPLY);
  }
}

main().catch((error) => {
  print(error.stack);
  process.exit(1);
});
