// Documents as typed rows in COPY's text format. Nothing is rounded.
'use strict';
const { isDate } = require('util').types;
const { EJSON } = require('bson');

const ESCAPES = { '\\': '\\\\', '\t': '\\t', '\n': '\\n', '\r': '\\r' };
const escape = (text) => text.replace(/[\\\t\n\r]/g, (character) => ESCAPES[character]);
const isDocument = (value) => Object.prototype.toString.call(value) === '[object Object]' && !value._bsontype;

// The driver reads both 32-bit integers and doubles as JavaScript numbers, so a whole one counts as an integer.
function numberCell(number) {
  if (Object.is(number, -0)) return ['float', '-0'];
  return [Number.isSafeInteger(number) ? 'int' : 'float', String(number)];
}

// Decimal128 spells 0.0000001 as 1E-7.
function decimalCell(text) {
  const parts = /^(-?)(\d+)\.?(\d*)(?:E([-+]\d+))?$/.exec(text);
  if (!parts) return ['float', text]; // NaN and the infinities
  const [, sign, whole, fraction, exponent = 0] = parts;
  const places = fraction.length - Number(exponent);
  if (places <= 0) return ['decimal', sign + BigInt(whole + fraction + '0'.repeat(-places))];
  const digits = (whole + fraction).padStart(places + 1, '0');
  return ['decimal', `${sign}${digits.slice(0, -places)}.${digits.slice(-places)}`];
}

function dateCell(date) {
  const year = date.getUTCFullYear();
  if (!(year >= 1 && year <= 9999)) return undefined;
  return ['timestamp', date.toISOString().replace('T', ' ').replace(/(\.000)?Z$/, '')];
}

// [type, text], or undefined for what only JSON can hold.
function scalarCell(value) {
  switch (value._bsontype ?? typeof value) {
    case 'string':
      return ['text', value];
    case 'boolean':
      return ['bool', String(value)];
    case 'number':
      return numberCell(value);
    case 'Double':
      return ['float', numberCell(value.valueOf())[1]];
    case 'bigint':
    case 'Int32':
    case 'Long':
      return ['int', value.toString()];
    case 'Decimal128':
      return decimalCell(value.toString());
    case 'Binary':
      return value.sub_type === 4 ? ['uuid', value.toUUID().toString()] : ['bytes', value.toString('hex')];
    case 'ObjectId':
    case 'function':
    case 'symbol':
      return ['text', value.toString()];
    default:
      return isDate(value) ? dateCell(value) : undefined;
  }
}

function cell(value) {
  if (Array.isArray(value)) return ['array', `[${Array.from(value, within).join(',')}]`];
  if (isDocument(value)) {
    const members = Object.entries(value).map(([key, item]) => `${JSON.stringify(key.replace(/^\$/, '$$$$'))}:${within(item)}`);
    return ['struct', `{${members.join(',')}}`];
  }
  return scalarCell(value) ?? ['json', EJSON.stringify(value, { relaxed: false })];
}

// In the notation of nested cells.
function within(value) {
  if (value === null || value === undefined) return 'null';
  const [type, text] = cell(value);
  if (['array', 'struct', 'bool', 'int', 'decimal'].includes(type)) return text;
  if (type === 'float' && /\d$/.test(text)) return text.includes('e') ? text : `${text}e0`;
  return JSON.stringify(type === 'text' ? text : { [`$${type}`]: text });
}

// The fields of a compound group key become columns.
function fields(document) {
  if (!isDocument(document ?? 0)) return [['value', document]];
  return Object.entries(document).flatMap(([name, value]) =>
    name === '_id' && isDocument(value ?? 0)
      ? Object.entries(value).map(([key, item]) => [Object.hasOwn(document, key) ? `_id.${key}` : key, item])
      : [[name, value]],
  );
}

function columnType(cells) {
  const types = new Set(cells.map(([type]) => type).filter(Boolean));
  const wholeDoubles = types.has('float') && cells.every(([type, text]) => type !== 'int' || Number.isSafeInteger(+text));
  if (wholeDoubles) types.delete('int');
  return types.size > 1 ? 'mixed' : ([...types][0] ?? 'untyped');
}

// A column for each field, in the order of first appearance. A missing field is NULL.
exports.tabulate = (documents) => {
  const cellsByName = new Map();
  documents.forEach((document, row) => {
    for (const [name, value] of fields(document)) {
      if (!cellsByName.has(name)) cellsByName.set(name, new Array(documents.length).fill([]));
      if (value !== null && value !== undefined) cellsByName.get(name)[row] = cell(value);
    }
  });
  const columns = [...cellsByName].map(([name, cells]) => ({ name, type: columnType(cells) }));
  const spelled = [...cellsByName.values()].map((cells, column) =>
    cells.map(([type, text]) => (!type ? '\\N' : (columns[column].type === 'mixed' ? `${type}:` : '') + escape(text))),
  );
  const lines = columns.length ? documents.map((_, row) => spelled.map((cells) => cells[row]).join('\t') + '\n') : [];
  return { columns, rows: lines.join('') };
};
