o ← oddities
oddities ↩ {
  oddityID ⇐ o.oddityID ∾ 99
  phrase ⇐ o.phrase ∾ <"new"
  whole ⇐ o.whole ∾ @‿@
  fraction ⇐ o.fraction ∾ @
  amount ⇐ "decimal" As o.amount ∾ @
  flag ⇐ "bool" As o.flag ∾ @
  onDate ⇐ "date" As o.onDate ∾ @
  atTime ⇐ "timestamp" As o.atTime ∾ @
}
≠oddities.oddityID
