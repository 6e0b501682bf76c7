"""The items of an XQuery result as rows."""

import json
import re
from collections.abc import Mapping
from typing import Any

from . import xsd
from .cells import Pairs

Rows = tuple[list[str], list[list[object]]]  # the columns' names, and the rows

# The engine runs this on the result, off the clock. It gives JSON in which each item is an array that starts with its
# kind, because the engine's own JSON would round numbers and lose types.
ENCODER = """
declare namespace array = "http://www.w3.org/2005/xpath-functions/array";
declare namespace map = "http://www.w3.org/2005/xpath-functions/map";
declare variable $items external;

declare function local:datatype($value) {
  typeswitch ($value)
    case xs:integer return "integer"
    case xs:decimal return "decimal"
    case xs:double return "double"
    case xs:float return "float"
    case xs:boolean return "boolean"
    case xs:dateTime return "dateTime"
    case xs:date return "date"
    case xs:time return "time"
    case xs:duration return "duration"
    case xs:hexBinary return "hexBinary"
    case xs:base64Binary return "base64Binary"
    default return "string"
};

declare function local:node($node) {
  if ($node[* or @*]) then serialize($node, map { "method": "xml", "indent": false(), "omit-xml-declaration": true() })
  else string($node)
};

declare function local:cell($items) {
  array {
    for $item in $items
    return typeswitch ($item)
      case map(*) return ["map", array { map:keys($item) ! [local:cell(.), local:cell($item(.))] }]
      case array(*) return ["array", array:for-each($item, local:cell#1)]
      case node() return ["string", local:node($item)]
      default return [local:datatype($item), string($item)]
  }
};

declare function local:row($element) {
  let $parts := ($element/@*, $element/*, $element/text()[normalize-space()])
  return [
    "element",
    array { $parts ! (if (self::*) then name() else if (self::text()) then "text()" else "@" || name()) },
    array { $parts ! (if (@encoding = "hex" and not(@*[2] or *)) then [string()] else local:node(.)) },
    name($element[self::row]/parent::*)
  ]
};

serialize(
  array {
    for $item in $items
    return typeswitch ($item)
      case element() return
        if ($item[self::row or * or @*]) then local:row($item) else ["element", [name($item)], [string($item)], ""]
      default return local:cell($item)(1)
  },
  map { "method": "json", "indent": false(), "normalization-form": "none" }
)
"""


def _cell(items: list[Any]) -> object:
    """The empty sequence is NULL, and one of several items is an array."""
    values = [_item(*item) for item in items]
    return values if len(values) > 1 else next(iter(values), None)


def _item(kind: str, content: Any) -> object:
    if kind == "array":
        return list(map(_cell, content))
    if kind == "map":
        pairs = Pairs((_cell(key), _cell(value)) for key, value in content)
        return dict(pairs) if all(isinstance(key, str) for key, _ in pairs) else pairs
    return _typed(kind, content)


def _typed(datatype: str, lexical: str) -> object:
    value = xsd.value_of(datatype, lexical)
    return lexical if value is None else value


def _element(names: list[str], texts: list[Any], datatypes: Mapping[str, str]) -> dict[str, object]:
    found: dict[str, list[object]] = {name: [] for name in datatypes}
    for name, text in zip(names, texts, strict=True):
        value = _typed(datatypes.get(name, "string"), text) if isinstance(text, str) else _from_hex(text[0])
        found.setdefault(name, []).append(value)
    return {name: values if len(values) > 1 else next(iter(values), None) for name, values in found.items()}


def _from_hex(text: str) -> str:
    try:
        return bytes.fromhex(text).decode()
    except ValueError:
        return text


def item_rows(encoded: str, tables: Mapping[str, Mapping[str, str]], query: str = "") -> Rows:
    """A map has no order, so its keys become columns in the order in which `query` last quotes them."""
    quoted = {found[1]: found.start() for found in re.finditer(r"""(?=["']([^"'\n]*)["'])""", query)}
    names: dict[str, None] = {}
    rows: list[dict[str, object]] = []
    for kind, *content in json.loads(encoded, strict=False):
        if kind == "element":
            row = _element(content[0], content[1], tables.get(content[2], {}))
        elif isinstance(value := _item(kind, *content), dict) and value:
            row = {key: value[key] for key in sorted(value, key=lambda key: quoted.get(key, len(query)))}
        elif kind == "array" and isinstance(value, list) and value:
            row = {str(place): member for place, member in enumerate(value, 1)}
        else:
            row = {"value": value}
        names.update(dict.fromkeys(row))
        rows.append(row)
    if rows and not names:
        return ["value"], [[None] for _ in rows]
    return list(names), [list(map(row.get, names)) for row in rows]
