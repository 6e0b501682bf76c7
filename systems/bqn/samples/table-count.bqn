total ⇐ ≠THE_TABLE •ns.Get ⊑•ns.Keys THE_TABLE
