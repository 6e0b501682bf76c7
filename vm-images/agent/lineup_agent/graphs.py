"""Nodes and relationships as the columns and cells of a result. An engine's own ids are left out."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from .adapter import Result

# For a label, the properties that its nodes have even where they are NULL, in order.
Layout = Callable[[str], Iterable[str]]


@dataclass(frozen=True)
class Node:
    labels: Sequence[str]
    properties: Mapping[str, Any]


@dataclass(frozen=True)
class Relationship:
    type: str
    properties: Mapping[str, Any]


_NESTED = frozenset((Node, Relationship, list, dict))


def path(nodes: Sequence[Any], relationships: Sequence[Any]) -> dict[str, Any]:
    return {"nodes": list(nodes), "relationships": list(relationships)}


def _present(properties: Mapping[str, Any]) -> dict[str, Any]:
    return {name: _cell(properties[name]) for name in sorted(properties) if properties[name] is not None}


def _cell(value: Any) -> Any:
    match value:
        case Node():
            return {"labels": sorted(value.labels), "properties": _present(value.properties)}
        case Relationship():
            return {"type": value.type, "properties": _present(value.properties)}
        case dict():
            return {key: _cell(item) for key, item in value.items()}
        case list():
            return list(map(_cell, value))
    return value


def _spread(nodes: Sequence[Node | None], layout: Layout) -> list[tuple[str, list[Any]]]:
    """A column for each property, and one of labels unless all nodes have the same single one."""
    kinds = {tuple(node.labels) for node in nodes if node}
    labels = sorted({label for kind in kinds for label in kind})
    properties = [node.properties if node else {} for node in nodes]
    names = dict.fromkeys([*(name for label in labels for name in layout(label)), *sorted(set().union(*properties))])
    columns = [(name, [of_node.get(name) for of_node in properties]) for name in names]
    if len(kinds) > 1 or len(labels) != 1 or not columns:
        columns.append(("labels", [node and sorted(node.labels) for node in nodes]))
    return columns


def tabulate(
    names: Sequence[str], rows: Sequence[Sequence[Any]], layout: Layout, types: Sequence[str | None] | None = None
) -> Result:
    """A column of nodes is spread over several. Anywhere else, a node or a relationship is a struct."""
    known = types or [None] * len(names)
    if not rows:
        return Result.of_values(names, rows, 0, known)
    columns: list[tuple[str, Sequence[Any], str | None]] = []
    for name, values, kind in zip(names, zip(*rows, strict=True), known, strict=True):
        classes = set(map(type, values)) - {type(None)}
        if classes == {Node}:
            prefix = f"{name}." if len(names) > 1 else ""
            columns += [(prefix + key, cells, None) for key, cells in _spread(values, layout)]
        else:
            columns.append((name, list(map(_cell, values)) if classes & _NESTED else values, kind))
    titles, cells, kinds = zip(*columns, strict=True)
    return Result.of_values(titles, list(zip(*cells, strict=True)), 0, kinds)
