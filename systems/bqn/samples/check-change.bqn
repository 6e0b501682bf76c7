hits ↩ @
